//! A gang's code to LLVM IR, in vectors that each fill one register of 32-bit lanes.

mod arithmetic;
mod assumptions;
mod atomics;
mod calls;
mod code;
mod frame;
mod gathers;
mod lanes;
mod loads;
mod probes;
mod records;
mod region;
mod rounding;
mod schedule;
mod shared_registers;
mod small_tables;
mod stores;
mod streaming;
mod tallies;
mod tally_table;
mod waits;
mod warp;

use rosehip_code_object::cpu_abi::flags;
use rosehip_llvm::{self as llvm, Module};
use rosehip_vectoriser::Program;
use rosehip_vectoriser::ir::Meeting;

use super::gang_calls::GangCall;
use super::handles::Handles;
use super::isa::Isa;
use super::{Compiled, Options};
use code::Code;

/// The registers that hold one value; its shape says what each is.
type Parts<'c> = Vec<llvm::Value<'c>>;

pub fn run<'c>(
    module: &Module<'c>,
    program: &Program,
    handles: &Handles<'c>,
    isa: &Isa,
    options: &Options<'_>,
) -> (Compiled<'c>, Vec<GangCall<'c>>) {
    let code = Code::new(module, options.entry_name, program.gang, isa);
    let frame = frame::Frame::new(&code, program, handles, options.block);
    schedule::emit(&code, &frame, program);
    let polls = program.sites.iter().any(|site| matches!(site.kind, Meeting::Poll { .. } | Meeting::Sleep));
    let flag = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
    let compiled = Compiled {
        entry: code.function,
        stack_bytes: code.stack_bytes(),
        flags: flag(polls, flags::SPINS) | flag(!program.sites.is_empty(), flags::GANGS_WAIT),
        gangs: frame.sizes,
        gang: program.gang,
        regions: program.regions.len(),
        has_scalar_accesses: code.has_scalar_accesses(),
        remarks: frame.remarks(),
    };
    (compiled, frame.gang_calls.take())
}
