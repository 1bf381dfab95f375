include("${CMAKE_CURRENT_LIST_DIR}/../hip/maths-library.cmake")
rosehip_maths_library(roc::hipblaslt hipblaslt libhipblaslt.so.1)
