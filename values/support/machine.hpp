#pragma once

#include "values/platform/memory.hpp"
#include "values/platform/stack.hpp"
#include "values/support/text.hpp"
