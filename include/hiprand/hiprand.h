/* hipRAND's host API. */
#pragma once

#include <rosehip/hip_maths_prelude.h>
#include <rosehip/generated/hiprand.h>

#define HIPRAND_VERSION 300100
