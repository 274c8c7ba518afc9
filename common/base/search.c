#include "base/search.h"

/* Only differences in distance are ever asked for, so a label counts round and round in a byte. */
enum {
    UNREACHED = 0,
    N_LABELS = UINT8_MAX
};

struct PfWave {
    PfBox bounds, goal;
    uint8_t labels[];
};

/* Room to grow is made a whole step ahead, which keeps the innermost loop free of calls. */
typedef struct {
    PfPoint *cells;
    size_t count, capacity;
} Front;

static size_t index_of(const PfWave *wave, PfPoint at)
{
    return (size_t)at.y * (size_t)wave->bounds.width + (size_t)at.x;
}

static int label_at(const PfWave *wave, PfPoint at)
{
    return pf_box_contains(wave->bounds, at) ? wave->labels[index_of(wave, at)] : UNREACHED;
}

static void empty_front(Front *front, size_t capacity)
{
    front->count = 0;
    if (capacity > front->capacity) {
        front->capacity = 2 * capacity;
        front->cells = g_renew(PfPoint, front->cells, front->capacity);
    }
}

static inline void reach(PfWave *wave, const PfBitmask *open, PfPoint at, int label, Front *front)
{
    if (pf_bitmask_get(open, at) && wave->labels[index_of(wave, at)] == UNREACHED) {
        wave->labels[index_of(wave, at)] = (uint8_t)label;
        front->cells[front->count++] = at;
    }
}

/* Every route into the goal crosses its rim, so the wave starts from there. */
static void reach_rim(PfWave *wave, const PfBitmask *open, Front *front)
{
    const PfBox goal = wave->goal;
    empty_front(front, 2 * ((size_t)goal.width + (size_t)goal.height));
    for (int32_t x = goal.x; x < goal.x + goal.width; x++) {
        reach(wave, open, (PfPoint){x, goal.y}, 1, front);
        reach(wave, open, (PfPoint){x, goal.y + goal.height - 1}, 1, front);
    }
    for (int32_t y = goal.y; y < goal.y + goal.height; y++) {
        reach(wave, open, (PfPoint){goal.x, y}, 1, front);
        reach(wave, open, (PfPoint){goal.x + goal.width - 1, y}, 1, front);
    }
}

PfWave *pf_wave_new(const PfBitmask *open, PfBox goal, const PfPoint *until)
{
    PfWave *wave = g_malloc0(sizeof *wave + (size_t)open->width * (size_t)open->height);
    wave->bounds = pf_bitmask_bounds(open);
    wave->goal = pf_box_intersect(goal, wave->bounds);

    Front fronts[2] = {{0}};
    Front *front = &fronts[0], *next = &fronts[1];
    reach_rim(wave, open, front);
    for (int label = 2; front->count > 0 && (until == NULL || !pf_wave_reaches(wave, *until));
         label = label % N_LABELS + 1) {
        empty_front(next, front->count * PF_N_DIRECTIONS);
        for (size_t i = 0; i < front->count; i++) {
            const PfPoint at = front->cells[i];
            for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++)
                reach(wave, open, pf_point_step(at, way, 1), label, next);
        }
        Front *spent = front;
        front = next;
        next = spent;
    }
    g_free(fronts[0].cells);
    g_free(fronts[1].cells);
    return wave;
}

bool pf_wave_reaches(const PfWave *wave, PfPoint at)
{
    return label_at(wave, at) != UNREACHED || pf_box_contains(wave->goal, at);
}

int32_t pf_wave_gain(const PfWave *wave, PfPoint from, PfPoint to)
{
    return pf_wrap(label_at(wave, from) - label_at(wave, to) + N_LABELS / 2, N_LABELS) -
           N_LABELS / 2;
}

static bool leads_on(const PfWave *wave, PfPoint at, PfDirection way)
{
    const PfPoint next = pf_point_step(at, way, 1);
    return label_at(wave, next) != UNREACHED && pf_wave_gain(wave, at, next) == 1;
}

PfPath *pf_wave_route(const PfWave *wave, PfPoint start)
{
    if (!pf_wave_reaches(wave, start))
        return NULL;
    PfPath *route = pf_path_new();
    pf_path_append(route, start);

    PfDirection way = PF_DOWN;
    for (PfPoint at = start; !pf_box_contains(wave->goal, at);) {
        while (!leads_on(wave, at, way))
            way = pf_direction_turn(way, 1);
        at = pf_point_step(at, way, 1);
        pf_path_extend(route, at);
    }
    return route;
}

PfPath *pf_search_route(const PfBitmask *open, PfPoint start, PfBox goal)
{
    g_autoptr(PfWave) wave = pf_bitmask_get(open, start) ? pf_wave_new(open, goal, &start) : NULL;
    return wave != NULL ? pf_wave_route(wave, start) : NULL;
}
