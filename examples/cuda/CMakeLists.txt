# PATH="$(hipconfig --path)/cuda/bin:$PATH" cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(collatz LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)

add_library(collatz STATIC collatz.cu)

add_executable(example main.cu)
target_link_libraries(example PRIVATE collatz CUDA::cudart)
