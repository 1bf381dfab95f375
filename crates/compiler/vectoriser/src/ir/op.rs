//! The operations. A gang is the threads that share one vector: a warp, or part of one.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// The value's bits.
    Constant(u128),
    Undefined,
    /// The same for a whole launch: an argument, or the address of a variable or function.
    External {
        handle: u32,
        space: Option<Space>,
    },
    ThreadIdx(usize),
    /// The thread's linear index in its block.
    ThreadRank,
    BlockIdx(usize),
    BlockDim(usize),
    GridDim(usize),
    /// The gang's index in its block.
    Gang,
    /// How many neighbouring blocks the gang holds this time.
    Blocks,
    /// The thread's index in its gang.
    Lane,
    /// The address of a private array: the thread's own at first, and the gang's once laid out.
    PrivateArray(usize),

    Parameter,
    Copy,
    Binary(Binary, NoWrap),
    Compare(Predicate),
    Cast(Cast),
    Select,
    /// A pure function of its operands that the caller can apply to vectors. The cost is in cycles
    /// for one register.
    Elementwise {
        handle: u32,
        cost: u32,
    },
    /// Whether any lane of the operand is true.
    Any,
    /// Operands: what lanes took with them when they left a loop, and the mask of those still in it.
    /// Gives the first, or nothing in particular if no lane has left.
    Departed,

    /// Operands: address, index.
    Load(Access),
    /// Operands: address, index, value.
    Store(Access),
    /// Operands: address, index, value. Gives the old value. `counts` is a hint that it is no attempt at a lock.
    Atomic {
        handle: u32,
        counts: bool,
        access: Access,
    },
    /// Operands: address, index, expected, new. Gives the old value.
    CompareExchange(Access),
    /// Operands: address, distance. The bytes that far from each lane's address will be wanted soon.
    Prefetch,
    Fence(Fence),
    /// Runs for each active lane in turn or, if `once`, for the gang as a whole. One that `polls` reads what
    /// another thread may change at any time.
    Call {
        handle: u32,
        once: bool,
        polls: bool,
        /// If it can run for all active lanes together, what that costs for one register.
        gang_cost: Option<u32>,
        /// Its results follow from its operands, and it does nothing else.
        is_formula: bool,
    },
    /// Shows its operands to the checker, which may end the kernel.
    Probe(u32),
    /// One result of the call that is its operand.
    Result(usize),

    /// Operands: a value, and the lanes to wait for. Gives the value, which only a ballot or a shuffle may use.
    Meet(Meeting),
    /// A meeting that may need the runtime, with its [`Site`](crate::Site) and [`wait`]'s operands. In each
    /// lane, it gives what that lane has brought to this meeting, wherever it was, or else zero.
    Wait(usize),
    /// Whether the lane is in this copy of the gang. If not `changed`, it is no different from the last.
    Present {
        changed: bool,
    },
    /// The active lanes whose operand is true, as bits.
    Ballot,
    /// Operands: value, source lane. An inactive source gives zero.
    Shuffle,
    /// Lets the block's other gangs run.
    Stop(Stop),
    /// Counts the active lanes whose operand is true towards the next barrier.
    Vote,
    /// The count of the barrier that has just been passed.
    Votes,
    /// Only for speed: if the operand is false, the block's later gangs would do nothing in this region.
    MoreGangs,
    /// Keeps the operand in a slot of the gang's frame.
    Save(usize),
    Restore(usize),
}

/// The positions of [`Op::Wait`]'s operands.
pub mod wait {
    pub const VALUE: usize = 0;
    pub const NAMED: usize = 1;
    /// The masks of the gang's inactive lanes that have more to do, and of those that may be waited for.
    pub const BUSY: usize = 2;
    pub const WANTED: usize = 3;
    pub const PRESENT: usize = 4;
    /// Then the iteration of each enclosing loop, the outermost first.
    pub const COUNTERS: usize = 5;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meeting {
    /// Of the lanes that lock step brings here.
    ActiveMask,
    /// Likewise, to keep their accesses to memory in order.
    Step,
    /// A shuffle or a vote. Those with the same number, which is the caller's, meet each other.
    Exchange(u32),
    WarpBarrier,
    /// Comes just before a block barrier.
    Barrier,
    Sleep,
    /// Ends an iteration of a loop that may be waiting. A `counted` one would also end by itself.
    Poll {
        counted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fence {
    /// Between two plain accesses to shared memory that a warp makes in lock step.
    LockStep,
    /// A warp barrier. Lanes in step need no instruction for it.
    Warp,
    /// A block stays on one core, so this needs none either.
    Block,
    AcquireRelease,
    SequentiallyConsistent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    Barrier,
    /// Only for speed: the gangs sweep memory together.
    Yield,
}

/// As on the scalar path, a division with no result divides by one, and a shift's amount wraps round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    /// The upper half of the unsigned product.
    MulHigh,
    Div {
        signed: bool,
    },
    Rem {
        signed: bool,
    },
    And,
    Or,
    Xor,
    Shl,
    Shr {
        signed: bool,
    },
    Min {
        signed: bool,
    },
    Max {
        signed: bool,
    },
}

/// What an operation is known not to do in active lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoWrap {
    pub signed: bool,
    pub unsigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Predicate {
    Equal,
    NotEqual,
    Less { signed: bool },
    AtMost { signed: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cast {
    Truncate,
    Extend {
        signed: bool,
    },
    /// Of a value that is not negative in active lanes, so either extension will do.
    ExtendPositive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// Or not known.
    Global,
    Shared,
    Private,
}

/// The access is at `address + index * scale`, where the index is a signed 32-bit value. Its size is
/// a power of two, up to 8 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub space: Space,
    pub alignment: u32,
    /// Zero if there is no index.
    pub scale: u32,
    /// Volatile or atomic.
    pub volatile: bool,
}

impl Op {
    pub fn floats(self) -> bool {
        matches!(
            self,
            Self::Constant(_)
                | Self::Undefined
                | Self::External { .. }
                | Self::ThreadIdx(_)
                | Self::ThreadRank
                | Self::BlockIdx(_)
                | Self::BlockDim(_)
                | Self::GridDim(_)
                | Self::Gang
                | Self::Blocks
                | Self::Lane
                | Self::PrivateArray(_)
        )
    }

    /// The result depends on the operands alone.
    pub fn is_pure(self) -> bool {
        matches!(
            self,
            Self::Copy
                | Self::Binary(..)
                | Self::Compare(_)
                | Self::Cast(_)
                | Self::Select
                | Self::Elementwise { .. }
                | Self::Any
                | Self::Departed
        )
    }

    pub fn is_removable(self) -> bool {
        match self {
            Self::Load(access) => !access.volatile,
            Self::Ballot | Self::Shuffle | Self::Votes | Self::Restore(_) | Self::Result(_) => true,
            Self::Present { changed } => !changed,
            _ => self.is_pure(),
        }
    }

    pub fn access(self) -> Option<Access> {
        let mut op = self;
        op.access_mut().copied()
    }

    pub fn access_mut(&mut self) -> Option<&mut Access> {
        match self {
            Self::Load(access)
            | Self::Store(access)
            | Self::Atomic { access, .. }
            | Self::CompareExchange(access) => Some(access),
            _ => None,
        }
    }

    /// Roughly, in cycles for one register or scalar.
    pub fn cost(self) -> u32 {
        match self {
            Self::Copy | Self::Departed | Self::Result(_) | Self::Meet(_) => 0,
            Self::Binary(Binary::Div { .. } | Binary::Rem { .. }, _) => 10,
            Self::Elementwise { cost, .. } | Self::Call { gang_cost: Some(cost), .. } => cost,
            _ => 1,
        }
    }
}

impl Binary {
    pub fn commutes(self) -> bool {
        matches!(
            self,
            Self::Add
                | Self::Mul
                | Self::MulHigh
                | Self::And
                | Self::Or
                | Self::Xor
                | Self::Min { .. }
                | Self::Max { .. }
        )
    }
}
