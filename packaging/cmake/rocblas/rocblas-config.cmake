include("${CMAKE_CURRENT_LIST_DIR}/../hip/maths-library.cmake")
rosehip_maths_library(roc::rocblas rocblas librocblas.so.5)
