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
mod records;
mod region;
mod schedule;
mod stores;
mod warp;

use rosehip_llvm::{self as llvm, Module};
use rosehip_vectoriser::Program;
use rosehip_vectoriser::ir::Stop;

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
) -> Compiled {
    let code = Code::new(module, options.entry_name, program.gang, isa);
    let frame = frame::Frame::new(&code, program, handles, options.block);
    schedule::emit(&code, &frame, program);
    Compiled {
        stack_bytes: code.stack_bytes(),
        spins: program.regions.iter().any(|region| region.after == Some(Stop::Spin)),
        remarks: frame.remarks(),
    }
}
