# make && mpirun -n 2 ./example
example: halo.hip
	OMPI_CXX=hipcc mpicxx $< -o $@
