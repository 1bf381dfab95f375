include("${CMAKE_CURRENT_LIST_DIR}/../hip/maths-library.cmake")
rosehip_maths_library(roc::hipblas hipblas libhipblas.so.3)
