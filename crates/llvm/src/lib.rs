//! A small safe wrapper over LLVM's C API.
