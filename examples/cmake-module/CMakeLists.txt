# The older FindHIP module: cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(saxpy LANGUAGES C CXX)

execute_process(COMMAND hipconfig --path OUTPUT_VARIABLE HIP_PATH)
list(APPEND CMAKE_MODULE_PATH "${HIP_PATH}/lib/cmake/hip")
find_package(HIP MODULE REQUIRED)

hip_add_executable(example ../saxpy/main.c ../saxpy/saxpy.hip HIPCC_OPTIONS -Wall)
