/* A linker script, standing in for CUDA's runtime and driver libraries. */
INPUT(../../lib/librosehip_cudart.so)
