/* A brick is broken only by a ball or shot that gets to a cell beside it, or by a blast. So a flood
 * from below through all that can ever be broken finds every brick that can, and perhaps more. */
#include "games/bricks/solve.h"

#include <glib/gi18n.h>

enum {
    MAX_REPORTS = 20
};

typedef struct {
    const PfGrid *tiles, *drops;
    PfBox cells;
    bool has_room_above;
    bool has_energy;
    PfBitmask *entered; /* by a ball; one row lower than the cells, under the room above them */
    PfBitmask *broken;
} Flood;

static bool can_enter(const Flood *flood, PfPoint cell)
{
    const PfCell tile = pf_grid_get(flood->tiles, cell);
    if (cell.y < 0)
        return flood->has_room_above;
    return tile != BRICK_SOLID && (tile != BRICK_ARMORED || flood->has_energy);
}

static void enter_from_below(Flood *flood)
{
    g_autoptr(PfBitmask) open = pf_bitmask_new(flood->cells.width, flood->cells.height + 2);
    for (PfPoint cell = {0, -1}; cell.y <= flood->cells.height; cell.y++) {
        for (cell.x = 0; cell.x < flood->cells.width; cell.x++)
            pf_bitmask_put(open, pf_point_step(cell, PF_DOWN, 1), can_enter(flood, cell));
    }
    g_free(flood->entered);
    flood->entered = pf_bitmask_take_region(open, (PfPoint){0, open->height - 1});
}

/* Marks a brick as broken, with all that its blast takes. Returns whether that frees energy. */
static bool break_from(const Flood *flood, PfPoint first)
{
    bool frees_energy = false;
    g_autoptr(PfPath) pending = pf_path_new();
    pf_path_append(pending, first);
    for (size_t i = 0; i < pending->len; i++) {
        const PfPoint cell = pf_path_at(pending, i);
        if (pf_bitmask_get(flood->broken, cell))
            continue;
        pf_bitmask_put(flood->broken, cell, true);
        frees_energy |= pf_grid_get(flood->drops, cell) == DROP_ENERGY;
        for (int near = 0; near < 9 && pf_grid_get(flood->tiles, cell) == BRICK_EXPLOSIVE; near++) {
            const PfPoint neighbor = {cell.x + near % 3 - 1, cell.y + near / 3 - 1};
            if (brick_is_breakable(pf_grid_get(flood->tiles, neighbor)))
                pf_path_append(pending, neighbor);
        }
    }
    return frees_energy;
}

/* Returns whether an energy ball is among their drops. */
static bool break_all_in_reach(Flood *flood)
{
    bool frees_energy = false;
    enter_from_below(flood);
    for (PfPoint cell = {0, 0}; cell.y < flood->cells.height; cell.y++) {
        for (cell.x = 0; cell.x < flood->cells.width; cell.x++) {
            if (pf_bitmask_get(flood->entered, pf_point_step(cell, PF_DOWN, 1)) &&
                pf_grid_get(flood->tiles, cell) != BRICK_NONE)
                frees_energy |= break_from(flood, cell);
        }
    }
    return frees_energy;
}

/* A new mask of the bricks that must be broken and are not. */
static PfBitmask *find_left(const Flood *flood)
{
    PfBitmask *left = pf_bitmask_new(flood->cells.width, flood->cells.height);
    for (PfPoint cell = {0, 0}; cell.y < left->height; cell.y++) {
        for (cell.x = 0; cell.x < left->width; cell.x++)
            pf_bitmask_put(left, cell,
                           brick_is_breakable(pf_grid_get(flood->tiles, cell)) &&
                               !pf_bitmask_get(flood->broken, cell));
    }
    return left;
}

static PfBitmask *find_sealed(PfLevel *level, bool *needs_energy)
{
    const PfBox cells = pf_level_bounds(level);
    g_autoptr(PfBitmask) broken = pf_bitmask_new(cells.width, cells.height);
    Flood flood = {.tiles = pf_level_layer(level, BRICKS_TILES),
                   .drops = pf_level_layer(level, BRICKS_DROPS),
                   .cells = cells,
                   .has_room_above = bricks_field(level).top > 0,
                   .broken = broken};
    flood.has_energy = break_all_in_reach(&flood);
    PfBitmask *left = find_left(&flood);
    *needs_energy = flood.has_energy && pf_bitmask_hits(left, cells);
    if (*needs_energy) {
        break_all_in_reach(&flood);
        g_free(left);
        left = find_left(&flood);
    }
    g_free(flood.entered);
    return left;
}

static void remove_sealed(PfDraft *draft, const PfProblem *problem)
{
    bool needs_energy = false;
    g_autoptr(PfBitmask) sealed = find_sealed(draft, &needs_energy);
    const PfBox place = problem->place;
    for (PfPoint cell = {place.x, place.y}; cell.y < place.y + place.height; cell.y++) {
        for (cell.x = place.x; cell.x < place.x + place.width; cell.x++) {
            if (pf_bitmask_get(sealed, cell)) {
                pf_grid_set(pf_draft_layer(draft, BRICKS_TILES), cell, BRICK_NONE);
                pf_grid_set(pf_draft_layer(draft, BRICKS_DROPS), cell, DROP_NONE);
            }
        }
    }
}

bool bricks_find_sealed(PfLevel *level, PfProblems *problems, bool *needs_energy)
{
    /* Translators: “them” is bricks that cannot be reached. */
    static const PfRepair removal = {N_("Remove Them"), remove_sealed};
    g_autoptr(PfBitmask) sealed = find_sealed(level, needs_energy);
    int n_groups = 0;
    for (PfPoint cell = {0, 0}; cell.y < sealed->height; cell.y++) {
        for (cell.x = 0; cell.x < sealed->width && n_groups < MAX_REPORTS; cell.x++) {
            if (!pf_bitmask_get(sealed, cell))
                continue;
            g_autoptr(PfBitmask) group = pf_bitmask_take_region(sealed, cell);
            pf_problems_add_error(problems, "sealed-in", _("These bricks are sealed in"),
                                  pf_bitmask_extent(group))
                ->repair = &removal;
            n_groups++;
        }
    }
    return n_groups > 0;
}
