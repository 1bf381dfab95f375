/* A linker script. This copy has no soname, so a program records its full path, and needs no run path. */
INPUT(../../lib/librosehip_curand.so)
