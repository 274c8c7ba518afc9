#include "base/search.h"

#include <string.h>

/* Only differences in distance are ever asked for, so a label counts round and round in a byte. */
enum {
    SHUT = 0,
    OPEN = 1,
    FIRST_LABEL = 2,
    N_LABELS = UINT8_MAX - 1
};

enum {
    BORDER_ROWS = 2 /* above and below: as far as label_front() looks ahead */
};

/* Room to grow is made a whole step ahead, which keeps the innermost loop free of calls. */
typedef struct {
    uint32_t *cells;
    size_t count, capacity;
} Front;

/* A border of shut cells lies all round, so that no step needs checking. */
struct PfWave {
    PfBox bounds, goal;
    uint32_t stride;
    uint32_t farthest; /* an index of `labels` */
    Front fronts[2];   /* by turns, the cells of the last step and those of the next */
    int32_t n_steps;
    uint8_t labels[];
};

static uint32_t index_of(const PfWave *wave, PfPoint at)
{
    return (uint32_t)(at.y + BORDER_ROWS) * wave->stride + (uint32_t)(at.x + 1);
}

static int label_at(const PfWave *wave, PfPoint at)
{
    return pf_box_contains(wave->bounds, at) ? wave->labels[index_of(wave, at)] : SHUT;
}

static void empty_front(Front *front, size_t capacity)
{
    front->count = 0;
    if (front->cells == NULL || capacity > front->capacity) {
        front->capacity = 2 * capacity;
        front->cells = g_renew(uint32_t, front->cells, front->capacity);
    }
}

/* This and label_front() have no branch, which among walls would be past guessing. They are apart
 * so that this one's loads never wait for a store. */
static inline size_t list_if_open(const uint8_t *labels, uint32_t cell, uint32_t *list,
                                  size_t count)
{
    list[count] = cell;
    return count + (labels[cell] == OPEN);
}

/* Also drops the cells that are listed twice. */
static void label_front(PfWave *wave, Front *front, int label)
{
    const size_t ahead = (size_t)BORDER_ROWS * wave->stride;
    uint8_t *labels = wave->labels;
    uint32_t *cells = front->cells;
    size_t count = 0;
    for (const uint32_t *listed = cells, *end = cells + front->count; listed < end; listed++) {
        const uint32_t cell = *listed;
        count = list_if_open(labels, cell, cells, count);
        labels[cell] = (uint8_t)label;
        /* Other rows are far off in memory, and waiting for them is most of the work. */
        __builtin_prefetch(&labels[cell - ahead]);
        __builtin_prefetch(&labels[cell + ahead]);
    }
    front->count = count;
}

/* Every route into the goal crosses its rim, so the wave starts from there. */
static void reach_rim(PfWave *wave, Front *front)
{
    const PfBox goal = wave->goal;
    empty_front(front, 2 * ((size_t)goal.width + (size_t)goal.height) + 1);
    for (PfPoint at = {goal.x, goal.y}; at.y < goal.y + goal.height; at.y++) {
        const bool is_edge = at.y == goal.y || at.y == goal.y + goal.height - 1;
        for (at.x = goal.x; at.x < goal.x + goal.width;
             at.x += is_edge ? 1 : MAX(goal.width - 1, 1))
            front->count =
                list_if_open(wave->labels, index_of(wave, at), front->cells, front->count);
    }
    label_front(wave, front, FIRST_LABEL);
}

static void advance(PfWave *wave, const Front *front, int label, Front *next)
{
    empty_front(next, front->count * PF_N_DIRECTIONS);
    wave->farthest = front->cells[0];
    uint32_t *cells = next->cells;
    const uint32_t stride = wave->stride;
    size_t count = 0;
    for (const uint32_t *cell = front->cells, *end = cell + front->count; cell < end; cell++) {
        const uint32_t at = *cell;
        count = list_if_open(wave->labels, at - stride, cells, count);
        count = list_if_open(wave->labels, at + 1, cells, count);
        count = list_if_open(wave->labels, at + stride, cells, count);
        count = list_if_open(wave->labels, at - 1, cells, count);
    }
    next->count = count;
    label_front(wave, next, label);
}

/* Each bit becomes a byte of 0 or 1, the lowest first. */
static uint64_t spread_bits(uint8_t bits)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    const uint64_t one_each = bits * ones & UINT64_C(0x8040201008040201);
    return GUINT64_TO_LE((one_each + 0x7f * ones) >> 7 & ones);
}

/* A row's last eight cells may run over into the border and the next row, which are still shut. */
static PfWave *wave_over(const PfBitmask *open)
{
    const uint32_t stride = (uint32_t)open->width + 2;
    PfWave *wave =
        g_malloc0(sizeof *wave + (size_t)stride * (size_t)(open->height + 2 * BORDER_ROWS) +
                  sizeof(uint64_t));
    wave->bounds = pf_bitmask_bounds(open);
    wave->stride = stride;
    for (int32_t y = 0; y < open->height; y++) {
        const uint64_t *words = &open->words[(size_t)y * open->stride];
        uint8_t *row = &wave->labels[index_of(wave, (PfPoint){0, y})];
        for (size_t x = 0; x < stride - 2; x += 8) {
            const uint64_t eight = spread_bits((uint8_t)(words[x / 64] >> x % 64));
            memcpy(&row[x], &eight, sizeof eight);
        }
    }
    return wave;
}

static void spread(PfWave *wave, const PfPoint *until)
{
    Front *fronts = wave->fronts;
    for (int32_t step = wave->n_steps;
         fronts[step % 2].count > 0 && (until == NULL || !pf_wave_reaches(wave, *until));
         step = ++wave->n_steps)
        advance(wave, &fronts[step % 2], FIRST_LABEL + (step + 1) % N_LABELS,
                &fronts[(step + 1) % 2]);
}

PfWave *pf_wave_new(const PfBitmask *open, PfBox goal, const PfPoint *until)
{
    PfWave *wave = wave_over(open);
    wave->goal = pf_box_intersect(goal, wave->bounds);
    reach_rim(wave, &wave->fronts[0]);
    spread(wave, until);
    return wave;
}

void pf_wave_finish(PfWave *wave)
{
    spread(wave, NULL);
}

void pf_wave_free(PfWave *wave)
{
    g_free(wave->fronts[0].cells);
    g_free(wave->fronts[1].cells);
    g_free(wave);
}

bool pf_wave_reaches(const PfWave *wave, PfPoint at)
{
    return label_at(wave, at) >= FIRST_LABEL || pf_box_contains(wave->goal, at);
}

PfPoint pf_wave_farthest(const PfWave *wave)
{
    return (PfPoint){(int32_t)(wave->farthest % wave->stride) - 1,
                     (int32_t)(wave->farthest / wave->stride) - BORDER_ROWS};
}

int32_t pf_wave_gain(const PfWave *wave, PfPoint from, PfPoint to)
{
    return pf_wrap(label_at(wave, from) - label_at(wave, to) + N_LABELS / 2, N_LABELS) -
           N_LABELS / 2;
}

static bool leads_on(const PfWave *wave, PfPoint at, PfDirection way)
{
    const PfPoint next = pf_point_step(at, way, 1);
    return label_at(wave, next) >= FIRST_LABEL && pf_wave_gain(wave, at, next) == 1;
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
