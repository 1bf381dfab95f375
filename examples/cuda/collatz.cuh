#pragma once

// The number of steps in which Collatz's rule takes `value` to 1.
__device__ int collatz_steps(unsigned long long value);
