//! Finds races and memory faults in kernels that run on the CPU.
