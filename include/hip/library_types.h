#pragma once

#include <rosehip/generated/data_type.h>
