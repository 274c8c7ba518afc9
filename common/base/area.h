/* A set of cells of any shape. A plain rectangle costs nothing, however large it is. */
#pragma once

#include "base/bitmask.h"

/* All zero is no cells. */
typedef struct {
    PfBox box;       /* the smallest round its cells; moving it moves them */
    PfBitmask *mask; /* of the box's size, or NULL for all of the box */
} PfArea;

void pf_area_clear(PfArea *area);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PfArea, pf_area_clear)

/* Each of these gives a new area, which is to be cleared. */
PfArea pf_area_copy(const PfArea *area);
PfArea pf_area_from_mask(const PfBitmask *mask);
PfArea pf_area_add(const PfArea *area, const PfArea *more);
PfArea pf_area_subtract(const PfArea *area, const PfArea *less);
/* Its box has its corner at the origin. */
PfArea pf_area_turn(const PfArea *area, PfSymmetry symmetry);

static inline bool pf_area_contains(const PfArea *area, PfPoint at)
{
    return pf_box_contains(area->box, at) &&
           (area->mask == NULL ||
            pf_bitmask_get(area->mask, (PfPoint){at.x - area->box.x, at.y - area->box.y}));
}

/* Its cells in the block at `corner`, which may be anywhere. */
PfBlock pf_area_block(const PfArea *area, PfPoint corner);
