//! The library's symbols.
//!
//! rustc leaves the symbols that it knows of without a version. So each of ours is a jump written in
//! assembly, which only the version script from the build script names.

/// Exports a function of the calling module, given its parameter types, which must fit the API table's.
macro_rules! export {
    ($name:ident : $($parameter:ty),* $(,)?) => {
        const _: () = assert!(
            $crate::exports::same_sizes(
                &[$(size_of::<$parameter>()),*],
                rosehip_api_table::types::parameter_sizes::$name
            ),
            concat!("the parameters of ", stringify!($name), " differ from the API table's")
        );
        $crate::exports::symbol!($name);
    };
}

macro_rules! symbol {
    ($name:ident) => {
        std::arch::global_asm!(
            ".balign 4",
            concat!(".globl ", stringify!($name)),
            concat!(".type ", stringify!($name), ", @function"),
            concat!(stringify!($name), ": ", rosehip_isa::jump!(), " {}"),
            concat!(".size ", stringify!($name), ", . - ", stringify!($name)),
            sym $name
        );
    };
}

pub(crate) use {export, symbol};

pub(crate) const fn same_sizes(ours: &[usize], table: &[usize]) -> bool {
    match (ours, table) {
        ([], []) => true,
        ([first, ours @ ..], [expected, table @ ..]) => *first == *expected && same_sizes(ours, table),
        _ => false,
    }
}

/// C's callers clean up after their own arguments, so a stub need not declare any.
macro_rules! stub {
    ($name:ident) => {
        #[allow(non_snake_case)]
        extern "C" fn $name() -> rosehip_api_table::types::hipError_t {
            crate::entry::not_implemented(stringify!($name))
        }
        symbol!($name);
    };
}

include!(concat!(env!("OUT_DIR"), "/stubs.rs"));
