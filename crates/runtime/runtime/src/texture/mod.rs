//! Arrays, and the texture and surface objects through which kernels read them.
//!
//! No device samples for us. An array is pitched device memory, and an object is a small descriptor in
//! device memory that the code in `include/rosehip/texture/` interprets.

mod array;
mod descriptor;
mod format;
mod storage;

pub use array::{Array, ArrayShape, Layout, Mipmap};
pub use descriptor::{AddressMode, Descriptor, Image, Sampling};
pub use format::{ChannelKind, Format};
