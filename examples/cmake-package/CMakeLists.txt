# hipcc as the C++ compiler: CXX=hipcc cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(saxpy LANGUAGES C CXX)
find_package(hip 6 REQUIRED)

add_library(saxpy SHARED ../saxpy/saxpy.hip)
set_source_files_properties(../saxpy/saxpy.hip PROPERTIES LANGUAGE CXX)
target_link_libraries(saxpy PRIVATE hip::device PUBLIC hip::host)

add_executable(example ../saxpy/main.c)
target_link_libraries(example PRIVATE saxpy)
