# HIP as one of CMake's languages: cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(saxpy LANGUAGES C HIP)
find_package(hip REQUIRED)

add_library(saxpy STATIC ../saxpy/saxpy.hip)
target_link_libraries(saxpy PUBLIC hip::host)

add_executable(example ../saxpy/main.c)
target_link_libraries(example PRIVATE saxpy)
