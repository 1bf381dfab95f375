//! What code may do at one place in a kernel and still be race-free.

use super::memory::Phase;

/// How warp functions may be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum WarpAccess {
    None,
    /// With no mask: the lanes that structured control flow brings here take part.
    LockStep,
    /// With the mask in this variable, which holds exactly the lanes that come here.
    Masked(String),
}

#[derive(Debug, Clone)]
pub(super) struct Counter {
    pub name: String,
    pub highest: i64,
    pub uniform: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Scope {
    pub depth: u32,
    /// All threads of the block that have not returned come here together. Barriers need that.
    pub uniform: bool,
    pub warp: WarpAccess,
    /// The jumps allowed, as statements. In a uniform scope, they must be taken by all threads or none.
    pub jumps: Vec<String>,
    pub may_return: bool,
    /// Of the enclosing loops. None is ever negative.
    pub counters: Vec<Counter>,
    /// For each array, how it may be used.
    pub phases: Vec<Phase>,
}

impl Scope {
    pub fn of_kernel(warp: WarpAccess) -> Self {
        Self {
            depth: 0,
            uniform: true,
            warp,
            jumps: Vec::new(),
            may_return: true,
            counters: Vec::new(),
            phases: Vec::new(),
        }
    }

    /// For code that the same threads reach.
    pub fn nested(&self) -> Self {
        Self { depth: self.depth + 1, ..self.clone() }
    }

    /// For code that only some of these threads may reach, and that no mask keeps track of.
    pub fn diverged(&self) -> Self {
        let mut scope = Self { uniform: false, ..self.nested() };
        if let WarpAccess::Masked(_) = self.warp {
            // A jump would leave the mask out of date.
            scope = Self { warp: WarpAccess::None, may_return: false, ..scope }.without_jumps();
        }
        if self.uniform { scope.without_jumps() } else { scope }
    }

    /// For code that exactly the lanes in `mask` reach.
    pub fn masked(&self, mask: &str) -> Self {
        Self { warp: WarpAccess::Masked(mask.to_owned()), ..self.diverged() }
    }

    /// For code between the steps of a protocol, which must neither leave it nor join with other threads.
    pub fn apart(&self) -> Self {
        Self { may_return: false, ..self.diverged() }.without_jumps().without_warp_functions()
    }

    pub fn without_jumps(self) -> Self {
        Self { jumps: Vec::new(), ..self }
    }

    /// For code where it is not specified which lanes run together.
    pub fn without_warp_functions(self) -> Self {
        Self { warp: WarpAccess::None, ..self }
    }

    pub fn with_jump(mut self, jump: &str) -> Self {
        self.jumps.push(jump.to_owned());
        self
    }

    pub fn with_counter(mut self, name: &str, highest: i64) -> Self {
        self.counters.push(Counter { name: name.to_owned(), highest, uniform: self.uniform });
        self
    }
}
