include("${CMAKE_CURRENT_LIST_DIR}/../hip/maths-library.cmake")
rosehip_maths_library(hip::hipfft hipfft libhipfft.so.0)
