//! hipcc, nvcc and hipconfig: compiler arguments in, clang and compiler jobs out.
