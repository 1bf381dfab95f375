#pragma once

#include <rosehip/generated/jit.h>
