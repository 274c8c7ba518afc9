#include "base/search.h"

/* A wave spreads from the goal and labels each cell 1, 2, 3, 1, 2... by its distance. Neighbours
 * differ by one step at most, so two bits a cell are enough to find the way back down. */
typedef struct {
    PfBitmask *unreached;
    PfBitmask *low, *high;
} Wave;

static int label_at(const Wave *wave, PfPoint at)
{
    return pf_bitmask_get(wave->low, at) + 2 * pf_bitmask_get(wave->high, at);
}

static inline void reach(Wave *wave, PfPoint at, int label, PfPath *front)
{
    if (!pf_bitmask_get(wave->unreached, at))
        return;
    pf_bitmask_put(wave->unreached, at, false);
    pf_bitmask_put(wave->low, at, (label & 1) != 0);
    pf_bitmask_put(wave->high, at, (label & 2) != 0);
    pf_path_append(front, at);
}

/* Every route into the goal crosses its rim, so the inside needs no labels. */
static void reach_rim(Wave *wave, PfBox goal, PfPath *front)
{
    for (int32_t x = goal.x; x < goal.x + goal.width; x++) {
        reach(wave, (PfPoint){x, goal.y}, 1, front);
        reach(wave, (PfPoint){x, goal.y + goal.height - 1}, 1, front);
    }
    for (int32_t y = goal.y; y < goal.y + goal.height; y++) {
        reach(wave, (PfPoint){goal.x, y}, 1, front);
        reach(wave, (PfPoint){goal.x + goal.width - 1, y}, 1, front);
    }
}

static void spread(Wave *wave, PfBox goal, PfPoint until)
{
    g_autoptr(PfPath) front = pf_path_new();
    g_autoptr(PfPath) next = pf_path_new();
    reach_rim(wave, goal, front);

    for (int label = 2; front->len > 0 && label_at(wave, until) == 0; label = label % 3 + 1) {
        for (size_t i = 0; i < front->len; i++) {
            for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++)
                reach(wave, pf_point_step(pf_path_at(front, i), way, 1), label, next);
        }
        PfPath *spent = g_array_set_size(front, 0);
        front = next;
        next = spent;
    }
}

static PfPath *descend(const Wave *wave, PfPoint at, PfBox goal)
{
    PfPath *route = pf_path_new();
    pf_path_append(route, at);

    for (PfDirection way = PF_DOWN; !pf_box_contains(goal, at);) {
        const int nearer = (label_at(wave, at) + 1) % 3 + 1;
        while (label_at(wave, pf_point_step(at, way, 1)) != nearer)
            way = pf_direction_turn(way, 1);
        at = pf_point_step(at, way, 1);
        pf_path_extend(route, at);
    }
    return route;
}

PfPath *pf_search_route(const PfBitmask *open, PfPoint start, PfBox goal)
{
    if (!pf_bitmask_get(open, start))
        return NULL;

    g_autoptr(PfBitmask) unreached = pf_bitmask_copy(open);
    g_autoptr(PfBitmask) low = pf_bitmask_new(open->width, open->height);
    g_autoptr(PfBitmask) high = pf_bitmask_new(open->width, open->height);
    Wave wave = {unreached, low, high};

    goal = pf_box_intersect(goal, pf_bitmask_bounds(open));
    if (!pf_box_contains(goal, start)) {
        spread(&wave, goal, start);
        if (label_at(&wave, start) == 0)
            return NULL;
    }
    return descend(&wave, start, goal);
}
