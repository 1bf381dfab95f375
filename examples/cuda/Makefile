# PATH="$(hipconfig --path)/cuda/bin:$PATH" make
NVCCFLAGS = -std=c++17 -O2 -arch=sm_70 -Xcompiler -Wall,-Wextra --expt-relaxed-constexpr

example: main.o collatz.o
	nvcc $(NVCCFLAGS) $^ -lcudart -o $@

%.o: %.cu collatz.cuh
	nvcc $(NVCCFLAGS) -dc $< -o $@
