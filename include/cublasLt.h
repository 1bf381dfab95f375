/* cuBLASLt. */
#pragma once

#include <cublas_api.h>
#include <rosehip/generated/cublasLt.h>
