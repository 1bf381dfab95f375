"""Compiles a kernel with hiprtc, launches it and checks its result, all through hip-python."""

import array
import ctypes
from typing import Any

from hip import hip, hiprtc

SOURCE: bytes = b"""
extern "C" __global__ void saxpy(float a, const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}
"""
COUNT: int = 1000


def check(answer: tuple[Any, ...]) -> Any:
    """hip-python returns the status first, then the call's results."""
    status, *results = answer
    if int(status) != 0:
        raise RuntimeError(status)
    return results[0] if results else None


def compile_kernel() -> bytearray:
    properties = hip.hipDeviceProp_t()
    check(hip.hipGetDeviceProperties(properties, 0))
    options = [b"--offload-arch=" + properties.gcnArchName]
    program = check(hiprtc.hiprtcCreateProgram(SOURCE, b"saxpy", 0, [], []))
    if int(hiprtc.hiprtcCompileProgram(program, len(options), options)[0]) != 0:
        log = bytearray(check(hiprtc.hiprtcGetProgramLogSize(program)))
        check(hiprtc.hiprtcGetProgramLog(program, log))
        raise SystemExit(log.decode())
    code = bytearray(check(hiprtc.hiprtcGetCodeSize(program)))
    check(hiprtc.hiprtcGetCode(program, code))
    return code


def upload(values: "array.array[float]") -> Any:
    size = len(values) * values.itemsize
    memory = check(hip.hipMalloc(size))
    check(hip.hipMemcpy(memory, values, size, hip.hipMemcpyKind.hipMemcpyHostToDevice))
    return memory


def main() -> None:
    module = check(hip.hipModuleLoadData(compile_kernel()))
    kernel = check(hip.hipModuleGetFunction(module, b"saxpy"))
    result = array.array("f", [1.0] * COUNT)
    x, y = upload(array.array("f", range(COUNT))), upload(result)
    stream = check(hip.hipStreamCreate())
    arguments = (ctypes.c_float(2.0), x, y, ctypes.c_int(COUNT))
    check(hip.hipModuleLaunchKernel(kernel, 4, 1, 1, 256, 1, 1, 0, stream, None, arguments))
    check(hip.hipMemcpy(result, y, COUNT * result.itemsize, hip.hipMemcpyKind.hipMemcpyDeviceToHost))
    check(hip.hipModuleUnload(module))
    if list(result) != [2.0 * i + 1.0 for i in range(COUNT)]:
        raise SystemExit(f"wrong result: {list(result[:8])}...")
    print("PASSED")


if __name__ == "__main__":
    main()
