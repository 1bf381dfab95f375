/* A compiler that can find this file gets CUDA's own ABI: see rosehip/dialect.h. */
