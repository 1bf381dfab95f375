//! Generates race-free kernels from a seed, to compare the execution paths.
