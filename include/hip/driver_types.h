/* The types that describe memory and copies. */
#pragma once

#include <rosehip/generated/copy.h>
#include <rosehip/overloads/makers.h>
