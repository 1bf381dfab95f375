/* An internal name of AMD's that programs include. */
#pragma once

#include <hip/hip_fp16.h>
