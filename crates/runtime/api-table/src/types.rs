//! C's types and constants, under C's names.
//!
//! An enum is an integer with constants, because callers pass values that it does not list. An anonymous
//! union is the field `anonymous`, and the type of a nested record is `OUTER_FIELD`.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]

macro_rules! plain_data {
    ($name:ident) => {
        impl Default for $name {
            fn default() -> Self {
                // SAFETY: C's records hold only numbers, raw pointers and optional functions.
                unsafe { std::mem::zeroed() }
            }
        }
        // SAFETY: a record owns nothing, and whoever follows one of its pointers answers for that.
        unsafe impl Send for $name {}
        // SAFETY: as above.
        unsafe impl Sync for $name {}
    };
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct dim3 {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}

impl From<dim3> for [u32; 3] {
    fn from(dim3 { x, y, z }: dim3) -> Self {
        [x, y, z]
    }
}

impl From<[u32; 3]> for dim3 {
    fn from([x, y, z]: [u32; 3]) -> Self {
        Self { x, y, z }
    }
}

pub type CUoccupancyB2DSize = Option<unsafe extern "C" fn(block_size: i32) -> usize>;

include!(concat!(env!("OUT_DIR"), "/types.rs"));

/// For each function, the sizes of its parameters.
pub mod parameter_sizes {
    use super::*;

    include!(concat!(env!("OUT_DIR"), "/parameter_sizes.rs"));
}
