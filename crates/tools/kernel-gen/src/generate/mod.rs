//! Makes one kernel, with its launch shape, from a seed.

mod control;
mod expression;
mod index;
mod memory;
mod probe;
mod scope;
mod statement;
mod tree;
mod types;
mod waiting;
mod warp;

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::code::{Code, PartId, code, indent};
use memory::Array;
use scope::{Scope, WarpAccess};
use types::Type;
pub use waiting::Kinds;
use waiting::Waiting;

/// Where a kernel must give one answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Portability {
    /// It may assume that a warp runs in lock step, as on AMD's GPUs. A plain kernel may also read 0 from
    /// a lane that is not active.
    Cpu,
    /// Every warp function names its lanes, as CUDA requires.
    AnyDevice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Size {
    /// Up to ten indices with one use each, mostly in a block of several rows
    Probe,
    /// Up to five steps through shared memory, at addresses that the compiler can know
    Tree,
    /// 2 to 6 statements, which compile in a third of the time
    Small,
    /// 4 to 27 statements
    Full,
}

impl Size {
    fn choose<T>(self, small: T, full: T) -> T {
        if self == Self::Full { full } else { small }
    }
}

/// What to make of each seed.
#[derive(Debug, Clone, Copy)]
pub struct Recipe {
    pub portability: Portability,
    pub size: Size,
    pub kinds: Kinds,
}

const MOST_THREADS: u32 = 2048;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
}

impl Shape {
    fn choose(random: &mut Rng, size: Size) -> Self {
        #[rustfmt::skip]
        const USUAL_BLOCKS: [[u32; 3]; 16] = [
            [32, 1, 1], [64, 1, 1], [64, 1, 1], [128, 1, 1], [128, 1, 1], [256, 1, 1], [256, 1, 1], [1024, 1, 1],
            [16, 16, 1], [16, 16, 1], [8, 8, 1], [32, 4, 1], [64, 2, 1], [4, 4, 4], [8, 2, 8], [1, 64, 1],
        ];
        let block = match random.u8(..10) {
            0..6 if size == Size::Probe => [1 << random.u32(..6), 2 << random.u32(..4), random.u32(1..3)],
            0..6 => USUAL_BLOCKS[random.usize(..USUAL_BLOCKS.len())],
            6 | 7 => [random.u32(1..200), 1, 1],
            8 => [random.u32(1..20), random.u32(1..12), 1],
            _ => [random.u32(1..10), random.u32(1..6), random.u32(1..5)],
        };
        loop {
            let flat = block[1] * block[2] == 1 && random.u8(..4) > 0;
            // Small blocks run side by side only in a wide grid.
            let is_wide = block[0] < 32 && size != Size::Probe && random.u8(..3) == 0;
            let grid = [
                random.u32(1..6) + if is_wide { 400 / block[0] } else { 0 },
                if flat { 1 } else { random.u32(1..4) },
                if flat { 1 } else { random.u32(1..3) },
            ];
            let shape = Self { grid, block };
            if shape.total_threads() <= MOST_THREADS {
                return shape;
            }
        }
    }

    /// Waiting is slow, and a GPU has the registers for any kernel in a block of this size.
    fn suits_waiting(&self) -> bool {
        self.block_threads() <= 256 && self.total_threads() <= 1024
    }

    fn block_threads(&self) -> u32 {
        self.block.iter().product()
    }

    fn total_threads(&self) -> u32 {
        self.block_threads() * self.grid.iter().product::<u32>()
    }
}

#[derive(Debug, Clone)]
pub struct Kernel {
    pub seed: u64,
    pub(crate) shape: Shape,
    pub(crate) dynamic_shared_bytes: u32,
    pub(crate) rounds: u32,
    /// It takes the addresses of functions that wait, which affects every indirect call in its program.
    pub(crate) hides_waits: bool,
    pub(crate) body: Code,
    pub(crate) left_out: BTreeSet<PartId>,
    /// Each by the name that it declares. One is written only if something after it uses that name.
    declarations: Vec<(String, Code)>,
    restrict: bool,
}

impl Kernel {
    pub fn generate(seed: u64, Recipe { portability, size, kinds }: Recipe) -> Self {
        // These dice are apart, so that a plain kernel is the same under any kinds that allow it.
        let mut waiting_random = Rng::with_seed(!seed);
        let kinds = match kinds {
            _ if matches!(size, Size::Probe | Size::Tree) => Kinds::Plain,
            Kinds::All if waiting_random.u8(..5) < 3 => Kinds::Plain,
            Kinds::All => Kinds::Waiting,
            kinds => kinds,
        };
        let mut random = Rng::with_seed(seed);
        let mut shape = Shape::choose(&mut random, size);
        while kinds != Kinds::Plain && !shape.suits_waiting() {
            shape = Shape::choose(&mut random, size);
        }
        let mut generator = Generator {
            statements_left: random.u32(size.choose(2..7, 4..28)),
            emphasis: std::array::from_fn(|_| [0, 1, 1, 3][random.usize(..4)]),
            random,
            shape,
            portability,
            size,
            kinds,
            waiting: Waiting::new(kinds, &mut waiting_random),
            next_id: 0,
            declarations: Vec::new(),
            variables: Vec::new(),
            arrays: Vec::new(),
            dynamic_shared_bytes: 0,
        };
        let body = generator.kernel_body();
        let Generator { declarations, dynamic_shared_bytes, mut random, waiting, .. } = generator;
        Self {
            seed,
            shape,
            dynamic_shared_bytes,
            rounds: match size {
                Size::Probe => 24,
                _ if waiting.is_wanted() => 2,
                _ => 4,
            },
            hides_waits: waiting.hides_waits,
            body,
            left_out: BTreeSet::new(),
            declarations,
            // Other threads' stores break that promise.
            restrict: random.bool() && !waiting.is_wanted(),
        }
    }

    pub fn text(&self, name: &str) -> String {
        let mut text = String::new();
        self.body.write(&self.left_out, &mut text);
        for (declared, declaration) in self.declarations.iter().rev() {
            if text
                .split(|character: char| !character.is_alphanumeric() && character != '_')
                .any(|word| word == declared)
            {
                let mut line = String::new();
                declaration.write(&self.left_out, &mut line);
                text = format!("{line}\n{text}");
            }
        }
        let pointer = if self.restrict { "* __restrict__" } else { "*" };
        let parameters =
            format!("const u8{pointer} in, u8{pointer} out, u32 small, u32 bound, u32 edge, u64 any");
        indent(&format!("__global__ void {name}({parameters}) {{\n{text}}}"))
    }
}

#[derive(Debug, Clone)]
struct Variable {
    name: String,
    ty: Type,
    /// Equal in all threads of a block. The others often are too, which is for the compiler to find out.
    uniform: bool,
}

struct Generator {
    random: Rng,
    shape: Shape,
    portability: Portability,
    size: Size,
    kinds: Kinds,
    waiting: Waiting,
    /// Each kernel favours some kinds of statement and omits others, which finds more than an even mix does.
    emphasis: [u32; statement::KINDS],
    statements_left: u32,
    next_id: PartId,
    declarations: Vec<(String, Code)>,
    variables: Vec<Variable>,
    arrays: Vec<Array>,
    dynamic_shared_bytes: u32,
}

impl Generator {
    fn kernel_body(&mut self) -> Code {
        self.declare_coordinates();
        self.declare_outputs();
        match self.size {
            Size::Probe => return self.probes(),
            Size::Tree => return self.tree_steps(),
            Size::Small | Size::Full => {}
        }
        let warp = self.warp_access();
        self.waiting.relies_on_lock_step = warp == WarpAccess::LockStep;
        let mut scope = Scope::of_kernel(warp);
        for number in 0..self.random.usize(self.size.choose(2..4, 3..8)) {
            let (uniform, ty) = (number == 0 || self.chance(15), self.any_type());
            let name = format!("{}{number}", if uniform { "u" } else { "v" });
            let value = self.value(&scope, ty, uniform, 1);
            self.declare(&name, code!("$ $ = $;", ty, &name, value));
            self.variables.push(Variable { name, ty, uniform });
        }
        scope.phases = self.declare_arrays();

        let mut statements = Vec::new();
        while self.statements_left > 0 {
            self.waiting.needs_everyone = false;
            statements.push(self.statement(&scope));
        }
        statements.extend(self.missing_waiting_statement(&scope));
        let observed: Vec<Code> =
            self.variables.iter().map(|variable| code!("mix(hash, $);\n", &variable.name)).collect();
        let of_waiting = std::mem::take(&mut self.waiting.observations);
        for observation in observed.into_iter().chain(self.observe_arrays(&scope)).chain(of_waiting) {
            statements.push(self.optional(observation, ""));
        }
        statements.into_iter().chain([code!("result[gid] = hash;\n")]).collect()
    }

    fn warp_access(&mut self) -> WarpAccess {
        match self.random.u8(..if self.kinds == Kinds::Plain { 3 } else { 4 }) {
            _ if self.kinds == Kinds::LockStep => WarpAccess::LockStep,
            0 if self.portability == Portability::Cpu => WarpAccess::LockStep,
            2 if self.kinds == Kinds::Plain || (self.kinds != Kinds::Meetings && self.chance(60)) => {
                WarpAccess::None
            }
            _ => WarpAccess::Masked("lanes".to_owned()),
        }
    }

    fn declare_coordinates(&mut self) {
        let linear = |extent: [u32; 3], index: &str, size: &str| match extent {
            [_, 1, 1] => (format!("{index}.x"), format!("{size}.x")),
            [_, _, 1] => (format!("{index}.y * {size}.x + {index}.x"), format!("{size}.x * {size}.y")),
            _ => (
                format!("({index}.z * {size}.y + {index}.y) * {size}.x + {index}.x"),
                format!("{size}.x * {size}.y * {size}.z"),
            ),
        };
        let (tid, threads) = linear(self.shape.block, "threadIdx", "blockDim");
        let (block, blocks) = linear(self.shape.grid, "blockIdx", "gridDim");
        let integer = self.pick(&["u32", "i32"]);
        for (name, value) in [
            ("tid", tid),
            ("threads", threads),
            ("block", block),
            ("gid", "block * threads + tid".to_owned()),
            ("total", format!("{blocks} * threads")),
            ("lane", "tid % warpSize".to_owned()),
            ("column", "blockIdx.x * blockDim.x + threadIdx.x".to_owned()),
            ("row", "blockIdx.y * blockDim.y + threadIdx.y".to_owned()),
        ] {
            self.declare(name, code!("const $ $ = $;", integer, name, value));
        }
        self.declare("lanes", code!("u64 lanes = first_lanes(threads - (tid - lane));"));
        self.declare("hash", code!("u32 hash = 0;"));
    }

    fn declare(&mut self, name: &str, declaration: Code) {
        self.declarations.push((name.to_owned(), declaration));
    }

    fn optional(&mut self, full: Code, reduced: &'static str) -> Code {
        self.next_id += 1;
        Code::optional(self.next_id, full, reduced)
    }

    fn fresh_name(&mut self, stem: &str) -> String {
        self.next_id += 1;
        format!("{stem}{}", self.next_id)
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.random.u8(..100) < percent
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    fn any_type(&mut self) -> Type {
        use Type::*;
        self.pick(&[U32, U32, U32, I32, I32, I32, U8, I8, U16, I16, U64, I64, F32, F32, F64])
    }
}
