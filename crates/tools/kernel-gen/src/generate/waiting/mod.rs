//! Statements in which threads depend on each other without a barrier, and the memory that they use for it.
//!
//! Threads that wait for each other leave lock step. So a kernel that relies on lock step waits only where its
//! whole block comes, and then brings its lanes together again.

mod flags;
mod lock_step;
mod locks;
mod masks;
mod meeting;
mod polling;
mod queues;
mod script;
mod team;

use super::Generator;
use super::memory::OUTPUT_BYTES;
use super::scope::Scope;
use super::statement::Maker;
use crate::code::{Code, code};

// `harness.h` has the same size.
const SCRATCH_WORDS: u32 = 64 << 10;
const MOST_SHARED_WORDS: u32 = 3 << 10;

/// What a kernel is made of, beside arithmetic, control flow, barriers and memory accesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Kinds {
    /// Three kernels in five are plain, and the others waiting
    All,
    /// No thread waits for another, except at a barrier or a warp function
    Plain,
    /// Each kernel has one or more of the kinds below
    Waiting,
    /// Masked warp calls that meet across branches, loops and calls
    Meetings,
    /// Plain shared memory, exchanged within a warp in lock step
    LockStep,
    /// Spin locks and ticket locks
    Locks,
    /// Chains, trees, turns and hand-made barriers
    Flags,
    /// Rings, lists and work that makes more work
    Queues,
}

const MAKERS: [(Kinds, Maker, usize); 7] = [
    (Kinds::Meetings, Generator::meeting, 6),
    (Kinds::Meetings, Generator::grouped_block, 1),
    (Kinds::LockStep, Generator::lock_step_exchange, 6),
    (Kinds::Locks, Generator::critical_section, 2),
    (Kinds::Flags, Generator::flags, 3),
    (Kinds::Flags, Generator::collective_wait, 2),
    (Kinds::Queues, Generator::queue, 2),
];

/// What the generator knows of one kernel's waiting.
#[derive(Default)]
pub(super) struct Waiting {
    makers: Vec<Maker>,
    /// How many statements in a hundred are of these kinds, where the scope allows.
    share: u8,
    is_used: bool,
    pub relies_on_lock_step: bool,
    /// Waits may lie behind function pointers and recursion, which can cost the kernel its vector path.
    pub hides_waits: bool,
    pub has_returned: bool,
    /// A loop may come back to a statement that needs the whole block, so no thread returns in that loop.
    pub needs_everyone: bool,
    /// For the end of the kernel.
    pub observations: Vec<Code>,
    scratch_words: u32,
    shared_words: u32,
    locks: u32,
}

impl Waiting {
    pub fn new(kinds: Kinds, random: &mut fastrand::Rng) -> Self {
        let wanted = MAKERS.into_iter().filter(|&(kind, ..)| kinds == kind || kinds == Kinds::Waiting);
        let makers: Vec<Maker> = wanted.flat_map(|(_, maker, weight)| vec![maker; weight]).collect();
        let hides_waits = !makers.is_empty() && random.u8(..100) < 6;
        Self { makers, share: random.u8(15..55), hides_waits, ..Self::default() }
    }

    pub fn allows_return(&self) -> bool {
        !self.needs_everyone && (self.is_used || !self.is_wanted())
    }

    pub fn is_wanted(&self) -> bool {
        !self.makers.is_empty()
    }
}

impl Generator {
    pub(super) fn waiting_statement(&mut self, scope: &Scope) -> Option<Code> {
        if !self.waiting.is_wanted() || !self.chance(self.waiting.share) {
            return None;
        }
        (0..3).find_map(|_| self.try_waiting_statement(scope))
    }

    /// One for the kernel's outermost scope, if the dice have not yet given any. Until they have, no thread
    /// returns, so every kind is possible there.
    pub(super) fn missing_waiting_statement(&mut self, scope: &Scope) -> Option<Code> {
        while self.waiting.is_wanted() && !self.waiting.is_used {
            if let Some(statement) = self.try_waiting_statement(scope) {
                return Some(self.optional(statement, ""));
            }
        }
        None
    }

    fn try_waiting_statement(&mut self, scope: &Scope) -> Option<Code> {
        let statement = self.pick(&self.waiting.makers.clone())(self, scope)?;
        self.waiting.is_used = true;
        Some(statement)
    }

    fn may_wait(&self, scope: &Scope) -> bool {
        scope.uniform || !self.waiting.relies_on_lock_step
    }

    /// Closes a statement in which lanes may have waited for each other.
    fn rejoined(&mut self, statement: Code) -> Code {
        let rejoin = self.pick(&["__syncwarp();\n", "__syncwarp();\n", "__syncthreads();\n"]);
        code!("{\n$}\n$", statement, if self.waiting.relies_on_lock_step { rejoin } else { "" })
    }

    /// Often nothing. Within a scope that is `apart`, it can wait only for a lock, and so always ends.
    fn filler(&mut self, scope: &Scope) -> Code {
        if self.chance(30) { self.statement(scope) } else { Code::default() }
    }

    /// Names global memory that is zero at the launch, and that the digest leaves out.
    fn scratch(&mut self, words: u32) -> Option<String> {
        let start = self.waiting.scratch_words;
        self.waiting.scratch_words = Some(start + words).filter(|&end| end <= SCRATCH_WORDS)?;
        let name = self.fresh_name("scratch");
        self.declare(&name, code!("u32* $ = (u32*)(out + $);", &name, OUTPUT_BYTES + 4 * start));
        Some(name)
    }

    /// Names shared memory, which holds anything at first.
    fn shared_words(&mut self, words: u32) -> Option<String> {
        let end = self.waiting.shared_words + words;
        self.waiting.shared_words = Some(end).filter(|&end| end <= MOST_SHARED_WORDS)?;
        let name = self.fresh_name("words");
        self.declare(&name, code!("__shared__ u32 $[$];", &name, words));
        Some(name)
    }

    /// A pointer to the block's own memory of either kind.
    fn words_for_each_thread(&mut self, words: u32) -> Option<String> {
        let in_shared =
            self.chance(60).then(|| self.shared_words(words * self.shape.block_threads())).flatten();
        in_shared.or_else(|| self.scratch_for_each_thread(words))
    }

    fn scratch_for_each_thread(&mut self, words: u32) -> Option<String> {
        let scratch = self.scratch(words * self.shape.total_threads())?;
        Some(format!("({scratch} + {words} * block * threads)"))
    }
}
