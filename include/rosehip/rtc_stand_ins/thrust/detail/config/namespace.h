// All that CuPy's kernels take from rocThrust, for where that is not installed.
#pragma once

#define THRUST_NAMESPACE_BEGIN namespace thrust {
#define THRUST_NAMESPACE_END }
