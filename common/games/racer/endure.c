/* Decides `survive` exactly. The car's places lie on a lattice, so all its states fit in bitmaps,
 * one for each heading. At first every state on the road is alive. Each round then removes those
 * whose three moves all lead to dead ones, so after n rounds the living can last n + 1 ticks.
 *
 * Deaths spread in thin waves, and a round looks only where the last one changed something. */
#include "games/racer/solve.h"

#include <string.h>

#define ALL_HEADINGS ((UINT64_C(1) << RACER_N_HEADINGS) - 1)

enum {
    SIDE = 64,           /* of a block, in lattice steps */
    TICKS_PER_BLOCK = 7, /* in so many, the car gets no further than the next block */
    MAX_BLOCKS = 6000,
    MAX_DEATHS = 12000000,
    SHORT_RUN = 48,
};

typedef struct Block {
    PfPoint place;
    struct Block *near[3][3]; /* by row and column; `nowhere` where there is no road */
    uint64_t due;             /* a bit for each heading that the next round must look at */
    uint64_t alive[RACER_N_HEADINGS][SIDE];
} Block;

/* Bits of one word that died in one round. Undoing them in turn leads the car along its run. */
typedef struct {
    uint64_t *word;
    uint64_t bits;
} Death;

typedef struct {
    const PfGrid *tiles;
    PfPoint origin;     /* the start, in units, which is the corner of the first block */
    GHashTable *places; /* from a place, in blocks, to its Block */
    GPtrArray *blocks;
    GPtrArray *due;
    GArray *deaths;
    GArray *round_ends; /* how many deaths there were after each round; NULL to keep none */
    Block *nowhere;
    PfPoint moves[RACER_N_HEADINGS]; /* in lattice steps */
} Lattice;

static PfPoint in_units(const Lattice *lattice, PfPoint block, PfPoint within)
{
    return (PfPoint){lattice->origin.x + (block.x * SIDE + within.x) * RACER_SPEED_UNIT,
                     lattice->origin.y + (block.y * SIDE + within.y) * RACER_SPEED_UNIT};
}

static bool find_road(const Lattice *lattice, PfPoint place, uint64_t road[SIDE])
{
    uint64_t any = 0;
    for (int32_t y = 0, tile_row = INT32_MIN; y < SIDE; y++) {
        const int32_t row = racer_tile_under(in_units(lattice, place, (PfPoint){0, y})).y;
        road[y] = row == tile_row ? road[y - 1] : 0;
        for (int32_t x = 0; x < SIDE && row != tile_row; x++)
            road[y] |=
                (uint64_t)racer_is_road(lattice->tiles,
                                        racer_tile_under(in_units(lattice, place, (PfPoint){x, y})))
                << x;
        tile_row = row;
        any |= road[y];
    }
    return any != 0;
}

static Block *block_at(Lattice *lattice, PfPoint place, bool may_add)
{
    const void *key = GUINT_TO_POINTER((guint)(place.x + 0x8000) << 16 | (guint)(place.y + 0x8000));
    Block *block = g_hash_table_lookup(lattice->places, key);
    uint64_t road[SIDE];
    if (block != NULL || !may_add || !find_road(lattice, place, road))
        return block != NULL ? block : lattice->nowhere;

    block = g_new(Block, 1);
    block->place = place;
    block->due = ALL_HEADINGS;
    for (size_t heading = 0; heading < RACER_N_HEADINGS; heading++)
        memcpy(block->alive[heading], road, sizeof road);
    g_hash_table_insert(lattice->places, (void *)key, block);
    g_ptr_array_add(lattice->blocks, block);
    g_ptr_array_add(lattice->due, block);
    return block;
}

/* Lays out every block of road that a run of `ticks` could get to. */
static bool lay_out(Lattice *lattice, int32_t ticks)
{
    block_at(lattice, (PfPoint){0, 0}, true);
    for (guint i = 0, reach = 0, ring_end = 1; i < lattice->blocks->len; i++) {
        if (i == ring_end) {
            reach++;
            ring_end = lattice->blocks->len;
        }
        Block *block = lattice->blocks->pdata[i];
        for (int near = 0; near < 9; near++)
            block->near[near / 3][near % 3] = block_at(
                lattice, (PfPoint){block->place.x + near % 3 - 1, block->place.y + near / 3 - 1},
                (int32_t)reach <= ticks / TICKS_PER_BLOCK);
        if (lattice->blocks->len > MAX_BLOCKS)
            return false;
    }
    return true;
}

/* The places from which a move along `heading` leads to a living state. */
static void find_survivors(const Lattice *lattice, const Block *block, int32_t heading,
                           uint64_t *restrict survivors)
{
    const PfPoint move = lattice->moves[heading];
    const int left = move.x < 0 ? 0 : 1, shift = pf_wrap(move.x, SIDE);
    for (int32_t y = 0; y < SIDE;) {
        const int32_t source = y + move.y + SIDE, count = MIN(SIDE - source % SIDE, SIDE - y);
        const uint64_t *low = &block->near[source / SIDE][left]->alive[heading][source % SIDE];
        const uint64_t *high = &block->near[source / SIDE][left + 1]->alive[heading][source % SIDE];
        for (int32_t i = 0; i < count; i++)
            survivors[y + i] = low[i] >> shift | high[i] << 1 << (SIDE - 1 - shift);
        y += count;
    }
}

/* A set of headings, with the two beside each. */
static uint64_t with_neighbors(uint64_t headings)
{
    return (headings | headings << 1 | headings >> 1 | headings << (RACER_N_HEADINGS - 1) |
            headings >> (RACER_N_HEADINGS - 1)) &
           ALL_HEADINGS;
}

static void make_due(Lattice *lattice, Block *block, uint64_t headings)
{
    if (block == lattice->nowhere)
        return;
    if (block->due == 0)
        g_ptr_array_add(lattice->due, block);
    block->due |= headings;
}

/* Notes the deaths in one bitmap, and makes due whatever can move into them. */
static void examine(Lattice *lattice, Block *block, int32_t heading, uint64_t survivors[][SIDE])
{
    const uint64_t *to_left = survivors[pf_wrap(heading - 1, RACER_N_HEADINGS)];
    const uint64_t *to_right = survivors[pf_wrap(heading + 1, RACER_N_HEADINGS)];
    uint64_t dying[SIDE], columns = 0;
    for (size_t y = 0; y < SIDE; y++) {
        dying[y] = block->alive[heading][y] & ~(to_left[y] | survivors[heading][y] | to_right[y]);
        columns |= dying[y];
    }
    if (columns == 0)
        return;

    Death deaths[SIDE];
    guint n_deaths = 0;
    for (size_t y = 0; y < SIDE; y++) {
        deaths[n_deaths] = (Death){&block->alive[heading][y], dying[y]};
        n_deaths += dying[y] != 0;
    }
    g_array_append_vals(lattice->deaths, deaths, n_deaths);

    const PfPoint move = lattice->moves[heading];
    const int32_t top = (int32_t)(deaths[0].word - block->alive[heading]);
    const int32_t bottom = (int32_t)(deaths[n_deaths - 1].word - block->alive[heading]);
    for (int32_t row = (top - move.y + SIDE) / SIDE; row <= (bottom - move.y + SIDE) / SIDE;
         row++) {
        for (int32_t column = (__builtin_ctzll(columns) - move.x + SIDE) / SIDE;
             column <= (2 * SIDE - 1 - __builtin_clzll(columns) - move.x) / SIDE; column++)
            make_due(lattice, block->near[row][column], with_neighbors(UINT64_C(1) << heading));
    }
}

static void run_round(Lattice *lattice)
{
    const guint first_death = lattice->deaths->len, n_due = lattice->due->len;
    g_autofree uint64_t *headings = g_new(uint64_t, n_due);
    for (guint i = 0; i < n_due; i++) {
        Block *block = lattice->due->pdata[i];
        headings[i] = block->due;
        block->due = 0;
    }
    for (guint i = 0; i < n_due; i++) {
        Block *block = lattice->due->pdata[i];
        uint64_t survivors[RACER_N_HEADINGS][SIDE];
        for (uint64_t left = with_neighbors(headings[i]); left != 0; left &= left - 1)
            find_survivors(lattice, block, __builtin_ctzll(left), survivors[__builtin_ctzll(left)]);
        for (uint64_t left = headings[i]; left != 0; left &= left - 1)
            examine(lattice, block, __builtin_ctzll(left), survivors);
    }
    g_ptr_array_remove_range(lattice->due, 0, n_due);

    for (guint i = first_death; i < lattice->deaths->len; i++)
        *g_array_index(lattice->deaths, Death, i).word &=
            ~g_array_index(lattice->deaths, Death, i).bits;
    if (lattice->round_ends != NULL)
        g_array_append_val(lattice->round_ends, lattice->deaths->len);
    else
        g_array_set_size(lattice->deaths, 0);
}

/* Brings back to life whatever can last `ticks`. */
static void undo_rounds(Lattice *lattice, int32_t ticks)
{
    const guint n_rounds = MIN((guint)ticks - 1, lattice->round_ends->len);
    const guint n_kept = n_rounds > 0 ? g_array_index(lattice->round_ends, guint, n_rounds - 1) : 0;
    for (guint i = n_kept; i < lattice->deaths->len; i++)
        *g_array_index(lattice->deaths, Death, i).word |=
            g_array_index(lattice->deaths, Death, i).bits;
    g_array_set_size(lattice->deaths, n_kept);
}

static bool is_alive(Lattice *lattice, PfPoint at, int32_t heading)
{
    const PfPoint step = {(at.x - lattice->origin.x) / RACER_SPEED_UNIT,
                          (at.y - lattice->origin.y) / RACER_SPEED_UNIT};
    const Block *block = block_at(
        lattice, (PfPoint){pf_floor_divide(step.x, SIDE), pf_floor_divide(step.y, SIDE)}, false);
    return (block->alive[heading][pf_wrap(step.y, SIDE)] >> pf_wrap(step.x, SIDE) & 1) != 0;
}

/* Needs the deaths to have been kept, unless they have ceased. */
static void write_run(Lattice *lattice, int32_t heading, int32_t ticks, PfReplay *run)
{
    static const PfMove turns[] = {PF_MOVE_NONE, PF_MOVE_LEFT, PF_MOVE_RIGHT};
    PfPoint at = lattice->origin;
    size_t turn = 0;
    g_array_set_size(run, 0);
    for (int32_t left = ticks - 1; left > 0; left--) {
        if (lattice->round_ends != NULL)
            undo_rounds(lattice, left);
        int32_t next = pf_wrap(heading + pf_move_sideways(turns[turn]), RACER_N_HEADINGS);
        while (!is_alive(lattice, racer_drive(at, next), next)) {
            turn = (turn + 1) % G_N_ELEMENTS(turns);
            next = pf_wrap(heading + pf_move_sideways(turns[turn]), RACER_N_HEADINGS);
        }
        heading = next;
        at = racer_drive(at, heading);
        pf_replay_append(run, (PfInput){.move = turns[turn]}, 1);
    }
    pf_replay_append(run, (PfInput){.move = PF_MOVE_NONE}, 1);
}

/* How many ticks the start can last, up to `ticks`; or 0 if that is too much to work out. */
static int32_t run_rounds(Lattice *lattice, const PfInquiry *inquiry, int32_t ticks)
{
    for (int32_t lasted = 1; lasted < ticks && lattice->due->len > 0; lasted++) {
        if (lattice->deaths->len > MAX_DEATHS || pf_is_cancelled(inquiry->cancelled))
            return 0;
        run_round(lattice);
        if (!is_alive(lattice, lattice->origin, ((const RacerState *)inquiry->start)->heading))
            return lasted;
    }
    return ticks;
}

/* Keeping the deaths takes half as long again, so it is done only where the proof needs them. */
static int32_t endure_for(PfInquiry *inquiry, int32_t ticks, bool keeps_deaths)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) due = g_ptr_array_new();
    g_autoptr(GArray) deaths = g_array_new(FALSE, FALSE, sizeof(Death));
    g_autoptr(GArray) round_ends = keeps_deaths ? g_array_new(FALSE, FALSE, sizeof(guint)) : NULL;
    g_autofree Block *nowhere = g_new0(Block, 1);
    Lattice lattice = {.tiles = ((const RacerStage *)inquiry->stage)->tiles,
                       .origin = ((const RacerState *)inquiry->start)->at,
                       .places = places,
                       .blocks = blocks,
                       .due = due,
                       .deaths = deaths,
                       .round_ends = round_ends,
                       .nowhere = nowhere};
    for (int32_t heading = 0; heading < RACER_N_HEADINGS; heading++) {
        const PfPoint move = racer_drive((PfPoint){0, 0}, heading);
        lattice.moves[heading] = (PfPoint){move.x / RACER_SPEED_UNIT, move.y / RACER_SPEED_UNIT};
    }
    const int32_t lasted = lay_out(&lattice, ticks) ? run_rounds(&lattice, inquiry, ticks) : 0;
    if (lasted == ticks && due->len > 0 && !keeps_deaths)
        return endure_for(inquiry, ticks, true);
    if (lasted == ticks)
        write_run(&lattice, ((const RacerState *)inquiry->start)->heading, ticks, inquiry->proof);
    return lasted;
}

int32_t racer_endure(PfInquiry *inquiry, bool expects_win)
{
    const int32_t ticks = ((const RacerStage *)inquiry->stage)->ticks + 1;
    const int32_t lasted = endure_for(inquiry, ticks, expects_win);
    if (lasted > 0 || ticks <= SHORT_RUN)
        return lasted;
    /* A car that crashes at once is found out from the blocks near it, however large the track. */
    const int32_t at_first = endure_for(inquiry, SHORT_RUN, false);
    return at_first < SHORT_RUN ? at_first : 0;
}
