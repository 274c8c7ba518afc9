/* The packs that come with Playfield. They are built into the programs, which so need no prefix. */
#pragma once

#include "model/pack.h"

/* A new array of PfPack, in the order of their file names. */
GPtrArray *pf_bundled_packs_load(void);
