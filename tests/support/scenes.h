/* Large and busy levels, for benchmarks. */
#pragma once

#include "model/level.h"

/* Every cell of every layer holds one of its first `n_kinds` tiles, at random. It can start. */
PfDraft *scene_noise(const char *kind, int32_t width, int32_t height, int32_t n_kinds);

/* Dug on the default lattice. */
PfDraft *scene_maze(int32_t side, size_t n_patrols);
