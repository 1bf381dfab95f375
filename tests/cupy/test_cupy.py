import cupy as cp
import numpy as np
import pytest

SQUARE = np.arange(64, dtype=np.float32).reshape(8, 8)


def test_elementwise_and_reduction():
    got = (cp.asarray(SQUARE) * 2 + 1).sum(axis=0)
    np.testing.assert_array_equal(got.get(), (SQUARE * 2 + 1).sum(axis=0))


def test_raw_kernel_in_a_stream():
    source = """extern "C" __global__ void reverse(float* v) {
      __shared__ float tile[64];
      tile[threadIdx.x] = v[threadIdx.x];
      __syncthreads();
      v[threadIdx.x] = tile[63 - threadIdx.x];
    }"""
    with cp.cuda.Stream():
        values = cp.asarray(SQUARE)
        cp.RawKernel(source, "reverse")((1,), (64,), (values,))
        np.testing.assert_array_equal(values.get(), SQUARE[::-1, ::-1])


def test_matmul():
    values = cp.asarray(SQUARE)
    np.testing.assert_array_equal((values @ values).get(), SQUARE @ SQUARE)


def test_fft():
    np.testing.assert_allclose(cp.fft.rfft2(cp.asarray(SQUARE)).get(), np.fft.rfft2(SQUARE), atol=1e-3)


def test_random():
    draws = cp.random.RandomState(1).standard_normal(10_000).get()
    assert abs(draws.mean()) < 0.05
    assert abs(draws.std() - 1) < 0.05


def test_machine_code_for_amd_fails_by_name():
    with pytest.raises(Exception, match="(?i)no.?binary|no kernel image"):
        cp.sort(cp.asarray(SQUARE).ravel()).get()
