/* The parts of the racer's solver: solve.c drives, endure.c settles `survive` exactly, and
 * diagnose.c says what is wrong with a road. */
#pragma once

#include "games/racer/rules.h"

/* Finds a run of more than the stage's ticks, or the longest that there is. */
PfVerdict racer_endure(PfInquiry *inquiry);

/* If the arrows do not lead round, adds an error where they stop and returns true. */
bool racer_diagnose_road(const RacerCourse *course, PfProblems *problems);
