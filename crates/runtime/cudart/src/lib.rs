//! What `-lcudart` links: a library that leads the loader to `libamdhip64`.
//!
//! CUDA projects are linked by g++ with no run path, because NVIDIA's runtime is a static library. This
//! one has no soname, so a program records its full path. It is an ELF filter: the loader takes each
//! of its symbols from the `libamdhip64` beside it, and the definitions here only satisfy the linker.

macro_rules! placeholders {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() {
            std::process::abort()
        }
    )*};
}

include!(concat!(env!("OUT_DIR"), "/symbols.rs"));
