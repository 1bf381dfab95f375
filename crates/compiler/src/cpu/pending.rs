//! Stands in for the vector path's interface, whose own items shadow these.
#![allow(dead_code)]

use rosehip_code_object::Parameter;
use rosehip_llvm::{Module, TargetMachine};

pub const PIPELINE: &str = "";

pub struct Options<'a> {
    pub parameters: &'a [Parameter],
    pub block: Option<[u32; 3]>,
    pub warp_size: u32,
    pub entry_name: &'a str,
    pub machine: &'a TargetMachine,
    pub features: &'a str,
}

pub struct Compiled {
    pub stack_bytes: u64,
    pub blocks_per_call: u32,
    pub spins: bool,
    pub remarks: Vec<String>,
}

pub fn compile(_: &Module<'_>, _: &str, _: &Options<'_>) -> Result<Compiled, String> {
    Err("this build has no vectoriser".into())
}
