/* How a designer corrects the reading of a picture. All zero leaves everything to be found. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PF_WALLS_AS_FOUND,
    PF_WALLS_DARK,
    PF_WALLS_LIGHT,
} PfWallTone;

enum {
    PF_MAX_WALL_BIAS = 100
};

typedef struct {
    PfWallTone walls;
    int32_t wall_bias; /* above 0 more pixels count as wall, and below it fewer */
    bool swaps_ends;
} PfPictureHints;
