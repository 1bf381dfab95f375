//! Kernels: where they come from, what can be asked about them, and launching them.

mod configuration;
pub mod function;
pub mod launch;
mod link;
pub mod module;
mod multi_device;
mod registration;
