//! Arrays, textures and surfaces.

mod array;
mod array_copy;
mod driver;
mod format;
mod object;
mod reference;

pub use array::array_memory;
