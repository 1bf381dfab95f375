#pragma once

#include <hip/hip_ext.h>
