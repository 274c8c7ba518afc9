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

bool pf_area_next_part(const PfArea *area, PfBox *part)
{
    const PfBox box = area->box;
    const bool is_first = pf_box_is_empty(*part);
    if (area->mask == NULL) {
        *part = box;
        return is_first && !pf_box_is_empty(box);
    }
    const PfPoint from = {part->x + part->width - box.x, part->y - box.y};
    *part = pf_box_move(pf_bitmask_next_run(area->mask, is_first ? (PfPoint){0, 0} : from), box.x,
                        box.y);
    return !pf_box_is_empty(*part);
}

/* Puts the cells of `area` into a mask that covers `frame`. */
static void paint(PfBitmask *mask, PfBox frame, const PfArea *area,
                  void (*put)(PfBitmask *mask, PfBox box))
{
    for (PfBox part = {0}; pf_area_next_part(area, &part);)
        put(mask, pf_box_move(part, -frame.x, -frame.y));
}

PfArea pf_area_from_mask(const PfBitmask *mask)
{
    const PfBox extent = pf_bitmask_extent(mask);
    if (pf_box_is_empty(extent))
        return (PfArea){0};
    return (PfArea){extent, pf_bitmask_crop(mask, extent)};
}

static PfArea combine(const PfArea *first, const PfArea *second,
                      void (*put)(PfBitmask *mask, PfBox box))
{
    const PfBox frame = pf_box_union(first->box, second->box);
    g_autoptr(PfBitmask) mask = pf_bitmask_new(frame.width, frame.height);
    paint(mask, frame, first, pf_bitmask_fill_box);
    paint(mask, frame, second, put);
    PfArea area = pf_area_from_mask(mask);
    area.box = pf_box_move(area.box, frame.x, frame.y);
    return area;
}

PfArea pf_area_add(const PfArea *area, const PfArea *more)
{
    return pf_box_is_empty(area->box) ? pf_area_copy(more)
                                      : combine(area, more, pf_bitmask_fill_box);
}

PfArea pf_area_subtract(const PfArea *area, const PfArea *less)
{
    return combine(area, less, pf_bitmask_clear_box);
}

PfArea pf_area_turn(const PfArea *area, PfSymmetry symmetry)
{
    const PfArea home = {{0, 0, area->box.width, area->box.height}, area->mask};
    PfArea turned = {pf_symmetry_box(symmetry, home.box, home.box), NULL};
    if (area->mask == NULL)
        return turned;
    turned.mask = pf_bitmask_new(turned.box.width, turned.box.height);
    for (PfBox part = {0}; pf_area_next_part(&home, &part);)
        pf_bitmask_fill_box(turned.mask, pf_symmetry_box(symmetry, part, home.box));
    return turned;
}
