/* hipSPARSE. */
#pragma once

#include <rosehip/hip_maths_prelude.h>
#include <rosehip/generated/hipsparse.h>

#define hipsparseVersionMajor 4
#define hipsparseVersionMinor 1
#define hipsparseVersionPatch 0
