/* What Playfield accepts. docs/formats.md states the same figures. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    PF_MAX_GRID_SIDE = 4096,
    PF_MAX_PICTURE_SIDE = 8192,
    PF_MAX_SPRITE_SIDE = 512,
    PF_MAX_LEVELS = 10000,
    PF_MAX_FILE_MEGABYTES = 256,
    PF_MAX_FILE_BYTES = PF_MAX_FILE_MEGABYTES * 1024 * 1024,
    PF_MAX_JSON_VALUES = 500000,
    PF_MAX_JSON_DEPTH = 32,
    PF_MAX_REPLAY_TICKS = 10000000,
};

bool pf_check_picture_size(int width, int height, int max_side, GError **error);
