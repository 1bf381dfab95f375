//! The operations that the portable form calls and each back end provides.

use rosehip_llvm::{Builder, Context, Module, Place, Type, Value};

pub const OPERATION_PREFIX: &str = "__rosehip_";

/// The operations that a target library defines, without their prefix.
#[rustfmt::skip]
pub const LIBRARY_OPERATIONS: &[&str] = &[
    "expf", "exp2f", "logf", "log2f", "rsqrtf",
    "fast_exp2f", "fast_log2f", "fast_sinf", "fast_cosf", "fast_rcpf", "fast_rsqrtf", "fast_sqrtf",
    "fast_rcp", "fast_rsqrt", "dot4_i8", "dot4_u8", "is_shared", "is_local",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shuffle {
    Idx,
    Up,
    Down,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    ThreadIdx(Axis),
    BlockIdx(Axis),
    BlockDim(Axis),
    GridDim(Axis),
    LaneId,
    Barrier,
    BarrierCount,
    ActiveMask,
    Ballot,
    Shuffle(Shuffle),
    WarpBarrier,
    GridBarrier,
    Sleep,
    Clock,
    WallClock,
    Printf,
    AssertFail,
    Malloc,
    Free,
}

const NAMES: &[(&str, Operation)] = {
    use Operation::{BlockDim, BlockIdx, GridDim, ThreadIdx};
    &[
        ("thread_idx_x", ThreadIdx(Axis::X)),
        ("thread_idx_y", ThreadIdx(Axis::Y)),
        ("thread_idx_z", ThreadIdx(Axis::Z)),
        ("block_idx_x", BlockIdx(Axis::X)),
        ("block_idx_y", BlockIdx(Axis::Y)),
        ("block_idx_z", BlockIdx(Axis::Z)),
        ("block_dim_x", BlockDim(Axis::X)),
        ("block_dim_y", BlockDim(Axis::Y)),
        ("block_dim_z", BlockDim(Axis::Z)),
        ("grid_dim_x", GridDim(Axis::X)),
        ("grid_dim_y", GridDim(Axis::Y)),
        ("grid_dim_z", GridDim(Axis::Z)),
        ("lane_id", Operation::LaneId),
        ("barrier", Operation::Barrier),
        ("barrier_count", Operation::BarrierCount),
        ("active_mask", Operation::ActiveMask),
        ("ballot", Operation::Ballot),
        ("shuffle_idx", Operation::Shuffle(Shuffle::Idx)),
        ("shuffle_up", Operation::Shuffle(Shuffle::Up)),
        ("shuffle_down", Operation::Shuffle(Shuffle::Down)),
        ("shuffle_xor", Operation::Shuffle(Shuffle::Xor)),
        ("warp_barrier", Operation::WarpBarrier),
        ("grid_barrier", Operation::GridBarrier),
        ("sleep", Operation::Sleep),
        ("clock", Operation::Clock),
        ("wall_clock", Operation::WallClock),
        ("printf", Operation::Printf),
        ("assert_fail", Operation::AssertFail),
        ("malloc", Operation::Malloc),
        ("free", Operation::Free),
    ]
};

/// Values of LLVM's `memory` attribute.
const NO_MEMORY: u64 = 0;
const ONLY_HIDDEN_MEMORY: u64 = 0b11 << 2;

impl Operation {
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.strip_prefix(OPERATION_PREFIX)?;
        NAMES.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// The operation that an instruction calls.
    pub fn of_call(instruction: Value<'_>) -> Option<Self> {
        Self::from_name(&instruction.called_function()?.name())
    }

    /// Every call of an operation in the module.
    pub fn calls<'c>(module: &Module<'c>) -> Vec<(Value<'c>, Self)> {
        let declared =
            NAMES.iter().filter_map(|&(_, operation)| Some((module.function(&operation.name())?, operation)));
        declared
            .flat_map(|(function, operation)| function.calls().into_iter().map(move |call| (call, operation)))
            .collect()
    }

    pub fn name(self) -> String {
        let (name, _) = NAMES.iter().find(|entry| entry.1 == self).expect("every operation has a name");
        format!("{OPERATION_PREFIX}{name}")
    }

    /// Whether the result is fixed for the life of a thread.
    pub fn is_coordinate(self) -> bool {
        matches!(
            self,
            Self::ThreadIdx(_) | Self::BlockIdx(_) | Self::BlockDim(_) | Self::GridDim(_) | Self::LaneId
        )
    }

    /// Whether it needs other threads of the warp or block to take part.
    pub fn is_collective(self) -> bool {
        use Operation::*;
        matches!(self, Barrier | BarrierCount | ActiveMask | Ballot | Shuffle(_) | WarpBarrier)
    }

    pub fn function_type(self, context: &Context) -> Type<'_> {
        let (void, i32, i64, ptr) = (context.void(), context.i32(), context.i64(), context.ptr());
        match self {
            Self::ThreadIdx(_) | Self::BlockIdx(_) | Self::BlockDim(_) | Self::GridDim(_) | Self::LaneId => {
                i32.function(&[])
            }
            Self::Barrier | Self::GridBarrier | Self::Sleep => void.function(&[]),
            Self::BarrierCount => i32.function(&[i32]),
            Self::ActiveMask | Self::Clock | Self::WallClock => i64.function(&[]),
            Self::Ballot => i64.function(&[i64, i32]),
            Self::Shuffle(_) => i32.function(&[i64, i32, i32, i32]),
            Self::WarpBarrier => void.function(&[i64]),
            Self::Printf => i32.function(&[ptr, ptr]),
            Self::AssertFail => void.function(&[ptr, ptr, i32, ptr]),
            Self::Malloc => ptr.function(&[i64]),
            Self::Free => void.function(&[ptr]),
        }
    }

    pub fn call<'c>(self, builder: &Builder<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let call =
            builder.call_named(&self.name(), self.function_type(builder.context()).return_type(), arguments);
        self.describe(call.callee());
        call
    }

    /// Tells the optimiser what it may do with calls of `declaration`, whatever a header said.
    pub fn describe(self, declaration: Value<'_>) {
        if self.is_coordinate() {
            return describe_pure(declaration);
        }
        declaration.remove_flag("memory");
        declaration.add_flag("nounwind");
        if self.is_collective() || self == Self::GridBarrier {
            declaration.add_flag("convergent");
        } else {
            declaration.remove_flag("convergent");
        }
        match self {
            Self::ActiveMask | Self::Ballot | Self::Shuffle(_) | Self::Clock | Self::WallClock => {
                set_memory(declaration, ONLY_HIDDEN_MEMORY);
                declaration.add_flag("willreturn");
            }
            Self::AssertFail => ["noreturn", "cold"].into_iter().for_each(|flag| declaration.add_flag(flag)),
            _ => {}
        }
    }
}

/// Says that a function's result depends on its arguments alone.
pub fn describe_pure(declaration: Value<'_>) {
    set_memory(declaration, NO_MEMORY);
    declaration.remove_flag("convergent");
    ["nounwind", "willreturn", "nosync", "speculatable"]
        .into_iter()
        .for_each(|flag| declaration.add_flag(flag));
}

fn set_memory(function: Value<'_>, effects: u64) {
    function.add_attribute(Place::Function, function.context().int_attribute("memory", effects));
}
