/* The registered games. meson.build beside this file lists them. */
#pragma once

#include "model/kind.h"

extern const PfKind *const pf_kinds[];
extern const size_t pf_n_kinds;

/* NULL if no game has that id. */
const PfKind *pf_kind_find(const char *id);

/* The first game that can make a level of a picture. */
const PfKind *pf_kind_for_pictures(void);
