/* The channel format that goes with a C++ type. */
#pragma once

#include <rosehip/generated/array.h>
#include <rosehip/overloads/channel_format.h>
