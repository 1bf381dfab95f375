/* Compiling kernels at run time. Link with -lhiprtc. */
#pragma once

#include <rosehip/generated/rtc.h>
#include <stdlib.h>
