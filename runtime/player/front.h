/* The first page: the bundled packs, and those that were opened lately. */
#pragma once

#include <adwaita.h>

#define PF_TYPE_FRONT (pf_front_get_type())
G_DECLARE_FINAL_TYPE(PfFront, pf_front, PF, FRONT, AdwBin)

/* Brings it up to date, and takes the focus. */
void pf_front_enter(PfFront *self, const GPtrArray *bundled_packs);
