/* The parts of the racer's solver: solve.c drives, endure.c settles `survive` exactly, and
 * diagnose.c says what is wrong with a road. */
#pragma once

#include "games/racer/rules.h"

/* The ticks of the longest run. If that wins, it is cut short there and made the inquiry's proof.
 * 0 if the track is too large to tell. `expects_win` affects only how long it takes. */
int32_t racer_endure(PfInquiry *inquiry, bool expects_win);

/* If the arrows do not lead round, adds an error where they stop and returns true. */
bool racer_diagnose_road(const RacerCourse *course, PfProblems *problems);
