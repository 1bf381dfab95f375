//! Device code: code objects, their instances on each device, and their kernels and variables.

mod children;
mod function;
mod instance;
mod launch;
mod managed;
mod program;
mod ptx;
pub mod registry;

pub use function::{Function, Preferences};
pub(crate) use instance::Instances;
pub use launch::{KernelLaunch, Shape};
pub use program::{Program, Variable};
pub use ptx::{Check, is_ptx, link};
