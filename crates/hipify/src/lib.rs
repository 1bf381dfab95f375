//! Translates CUDA source to HIP.
