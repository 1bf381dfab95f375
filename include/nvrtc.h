#pragma once

#include <hip/hiprtc.h>
#include <rosehip/generated/nvrtc_names.h>
