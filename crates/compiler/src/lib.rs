//! Lowers clang's device code to the portable form, and that to each target.

mod cpu;
mod lower;
mod portable;
mod ptx;
