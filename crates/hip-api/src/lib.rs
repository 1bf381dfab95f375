//! HIP's C API: libamdhip64.
