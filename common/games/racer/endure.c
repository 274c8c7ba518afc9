/* The car's places lie on a lattice, so a depth-first search that notes how long each dead state
 * can last visits each once, and decides `survive` exactly. */
#include "games/racer/solve.h"

#include <glib/gi18n.h>

enum {
    SPOTS = RACER_TILE_UNITS / RACER_SPEED_UNIT + 1, /* along a tile */
    MAX_STEPS = 200000000,
    MAX_TILES = 2048,
    STEPS_PER_CHECK = 1 << 16,
    N_TURNS = 3,
};

/* For each state on a tile: how many more ticks can count, or 0 if that is not known. */
typedef struct {
    uint16_t ticks[RACER_N_HEADINGS][SPOTS][SPOTS];
} TileNotes;

typedef struct {
    PfPoint at;
    int16_t heading;
    int16_t n_tried;
    int32_t longest; /* of the runs from here that have been tried */
    uint16_t *note;
} Frame;

typedef struct {
    PfBitmask *grass;
    TileNotes **notes; /* for each tile, once the car has been on it */
    GPtrArray *all_notes;
    Frame *stack;
    int32_t depth; /* the ticks that have counted */
} Search;

static const PfMove turns[N_TURNS] = {PF_MOVE_NONE, PF_MOVE_LEFT, PF_MOVE_RIGHT};

/* NULL off the road. */
static uint16_t *note_for(Search *search, PfPoint at, int32_t heading)
{
    const PfPoint tile = racer_tile_under(at);
    if (!pf_box_contains(pf_bitmask_bounds(search->grass), tile) ||
        pf_bitmask_get(search->grass, tile))
        return NULL;
    TileNotes **notes =
        &search->notes[(size_t)tile.y * (size_t)search->grass->width + (size_t)tile.x];
    if (*notes == NULL) {
        *notes = g_new0(TileNotes, 1);
        g_ptr_array_add(search->all_notes, *notes);
    }
    return &(*notes)->ticks[heading][at.y % RACER_TILE_UNITS / RACER_SPEED_UNIT]
                           [at.x % RACER_TILE_UNITS / RACER_SPEED_UNIT];
}

static void back_up(Search *search)
{
    const Frame *dead = &search->stack[search->depth--];
    *dead->note = dead->longest <= UINT16_MAX ? (uint16_t)dead->longest : 0;
    if (search->depth >= 0)
        search->stack[search->depth].longest =
            MAX(search->stack[search->depth].longest, dead->longest + 1);
}

/* A dead state is entered again only if its run, from this depth, is long enough after all. */
static void try_next_turn(Search *search, int32_t ticks_to_win)
{
    Frame *frame = &search->stack[search->depth];
    const int32_t heading =
        pf_wrap(frame->heading + pf_move_sideways(turns[frame->n_tried++]), RACER_N_HEADINGS);
    const PfPoint at = racer_drive(frame->at, heading);
    uint16_t *note = note_for(search, at, heading);
    const int32_t known = note != NULL ? *note : 0;

    if ((note == NULL || known > 0) && search->depth + 1 + known < ticks_to_win) {
        frame->longest = MAX(frame->longest, known + 1);
        return;
    }
    search->stack[++search->depth] = (Frame){at, (int16_t)heading, 0, 0, note};
}

static PfVerdict run(Search *search, const PfInquiry *inquiry, int32_t ticks_to_win)
{
    for (int32_t steps = 0; search->depth >= 0; steps++) {
        if (search->depth == ticks_to_win)
            return PF_BEATABLE;
        if (steps % STEPS_PER_CHECK == 0 &&
            (steps > MAX_STEPS || search->all_notes->len > MAX_TILES ||
             pf_is_cancelled(inquiry->cancelled)))
            return PF_UNKNOWN;
        if (search->stack[search->depth].n_tried < N_TURNS)
            try_next_turn(search, ticks_to_win);
        else
            back_up(search);
    }
    return PF_UNBEATABLE;
}

/* The last tile of the longest run, once every state is dead. */
static PfPoint follow_longest(Search *search)
{
    Frame here = search->stack[0];
    for (bool goes_on = true; goes_on;) {
        Frame best = {.longest = 0};
        for (size_t i = 0; i < N_TURNS; i++) {
            const int32_t heading =
                pf_wrap(here.heading + pf_move_sideways(turns[i]), RACER_N_HEADINGS);
            const PfPoint at = racer_drive(here.at, heading);
            const uint16_t *note = note_for(search, at, heading);
            if (note != NULL && *note > best.longest)
                best = (Frame){.at = at, .heading = (int16_t)heading, .longest = *note};
        }
        goes_on = best.longest > 0;
        here = goes_on ? best : here;
    }
    return racer_tile_under(here.at);
}

PfVerdict racer_endure(PfInquiry *inquiry)
{
    const RacerStage *stage = inquiry->stage;
    const RacerState *start = (const RacerState *)inquiry->start;
    const int32_t ticks_to_win = stage->ticks + 1;
    g_autoptr(PfBitmask) grass = pf_grid_match(stage->tiles, RACER_GRASS);
    g_autofree TileNotes **notes =
        g_new0(TileNotes *, (size_t)grass->width * (size_t)grass->height);
    g_autoptr(GPtrArray) all_notes = g_ptr_array_new_with_free_func(g_free);
    g_autofree Frame *stack = g_new(Frame, (size_t)ticks_to_win + 1);

    Search search = {grass, notes, all_notes, stack, 0};
    stack[0] = (Frame){start->at, (int16_t)start->heading, 0, 0,
                       note_for(&search, start->at, start->heading)};
    const PfVerdict verdict = run(&search, inquiry, ticks_to_win);

    for (int32_t tick = 0; verdict == PF_BEATABLE && tick < ticks_to_win; tick++)
        pf_replay_append(inquiry->proof, (PfInput){.move = turns[stack[tick].n_tried - 1]}, 1);
    if (verdict == PF_UNBEATABLE) {
        const int32_t longest = stack[0].longest;
        g_autofree char *message = g_strdup_printf(
            ngettext("The longest possible run ends here after %d tick, and %d are needed",
                     "The longest possible run ends here after %d ticks, and %d are needed",
                     (unsigned long)longest),
            longest, ticks_to_win);
        pf_problems_add_error(inquiry->problems, "run-too-short", message,
                              pf_box_square(follow_longest(&search), 1))
            ->detail = longest;
    }
    return verdict;
}
