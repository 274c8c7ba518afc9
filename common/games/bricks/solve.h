/* The parts of the solver of bricks: solve.c plays, and sealed.c finds what no play can break. */
#pragma once

#include "games/bricks/rules.h"

/* Adds an error for each group of bricks that certainly cannot be broken, and returns whether
 * there is one. `needs_energy` is set if some can be got at only through armour. */
bool bricks_find_sealed(PfLevel *level, PfProblems *problems, bool *needs_energy);
