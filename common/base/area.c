#include "base/area.h"

void pf_area_clear(PfArea *area)
{
    g_free(area->mask);
    *area = (PfArea){0};
}

PfArea pf_area_copy(const PfArea *area)
{
    return (PfArea){area->box, area->mask != NULL ? pf_bitmask_copy(area->mask) : NULL};
}

PfBlock pf_area_block(const PfArea *area, PfPoint corner)
{
    if (area->mask == NULL)
        return pf_block_of_box(area->box, corner);
    return pf_bitmask_block(area->mask, (PfPoint){corner.x - area->box.x, corner.y - area->box.y});
}

PfArea pf_area_from_mask(const PfBitmask *mask)
{
    const PfBox extent = pf_bitmask_extent(mask);
    if (pf_box_is_empty(extent))
        return (PfArea){0};
    return (PfArea){extent, pf_bitmask_reframe(mask, extent)};
}

static PfArea combine(const PfArea *first, const PfArea *second, bool adds)
{
    const PfBox frame = pf_box_union(first->box, second->box);
    g_autoptr(PfBitmask) mask = pf_bitmask_new(frame.width, frame.height);
    for (PfBox part = {0}; pf_block_next_part(pf_bitmask_bounds(mask), &part);) {
        const PfPoint corner = {frame.x + part.x, frame.y + part.y};
        PfBlock cells = pf_area_block(first, corner);
        const PfBlock others = pf_area_block(second, corner);
        if (adds)
            pf_block_add(&cells, &others, (PfPoint){0, 0});
        else
            pf_block_subtract(&cells, &others);
        pf_bitmask_put_block(mask, pf_box_corner(part), &cells);
    }
    PfArea area = pf_area_from_mask(mask);
    area.box = pf_box_move(area.box, frame.x, frame.y);
    return area;
}

PfArea pf_area_add(const PfArea *area, const PfArea *more)
{
    return pf_box_is_empty(area->box) ? pf_area_copy(more) : combine(area, more, true);
}

PfArea pf_area_subtract(const PfArea *area, const PfArea *less)
{
    return combine(area, less, false);
}

PfArea pf_area_turn(const PfArea *area, PfSymmetry symmetry)
{
    const PfBox home = {0, 0, area->box.width, area->box.height};
    PfArea turned = {pf_symmetry_box(symmetry, home, home), NULL};
    if (area->mask == NULL)
        return turned;
    turned.mask = pf_bitmask_new(turned.box.width, turned.box.height);
    for (PfBox part = {0}; pf_block_next_part(turned.box, &part);) {
        const PfBox from = pf_symmetry_box(pf_symmetry_invert(symmetry),
                                           pf_block_box(pf_box_corner(part)), turned.box);
        PfBlock cells = pf_bitmask_block(area->mask, pf_box_corner(from));
        pf_block_turn(&cells, symmetry);
        pf_bitmask_put_block(turned.mask, pf_box_corner(part), &cells);
    }
    return turned;
}
