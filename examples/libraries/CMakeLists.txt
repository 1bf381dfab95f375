# The maths libraries, from plain C++: cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(fit_line LANGUAGES CXX)

find_package(hipblas REQUIRED)
find_package(hiprand REQUIRED)

add_executable(example fit_line.cpp)
target_link_libraries(example roc::hipblas hip::hiprand)
