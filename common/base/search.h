/* Shortest routes across a bit mask. */
#pragma once

#include "base/bitmask.h"
#include "base/path.h"

/* A shortest route over set cells, never diagonal, from `start` to any cell in `goal`: its two
 * ends and its corners. It turns only where it must. NULL if there is no route. */
PfPath *pf_search_route(const PfBitmask *open, PfPoint start, PfBox goal);
