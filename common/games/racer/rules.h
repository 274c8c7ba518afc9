/* The racer's stage and state. */
#pragma once

#include "games/racer/course.h"

/* Fifths of a pixel keep the car's moves whole, and keep it off the borders of tiles. */
enum {
    RACER_UNITS_PER_PX = 5
};

typedef struct {
    const PfGrid *tiles;
    const PfRecord *start;
    RacerGoal goal;
    int32_t laps, ticks;
    RacerCourse course; /* only under RACER_LAPS */
} RacerStage;

typedef struct {
    PfRun run;
    PfPoint at; /* in units */
    int32_t heading;
    int32_t laps_done;
    int32_t wrong_way_ticks;
    int32_t lap_began_ms, last_lap_ms, best_lap_ms; /* 0 until there is one */
    RacerLap lap;
} RacerState;

PfPoint racer_tile_under(PfPoint at);
