/* The connected pieces of a mask, flooded a word at a time. */
#include "games/maze/picture-mask.h"

/* Cells of one word that the flood has come to. */
typedef struct {
    PfPoint at; /* the word's first cell */
    uint64_t bits;
} Arrival;

enum {
    MOST_ARRIVALS_A_WORD = 8,
    MOST_PIECES = 1 << 20,
};

/* The stack is grown ahead by hand, as a GArray's calls would take most of the time. */
typedef struct {
    PfBitmask *mask;
    Arrival *pending;
    size_t count, capacity;
} Flood;

/* The whole runs of `word` that hold any of `seeds`, which are among its bits. */
static uint64_t runs_holding(uint64_t word, uint64_t seeds)
{
    uint64_t runs = (((word + seeds) ^ word) & word) | seeds; /* the carry runs upward */
    for (int distance = 1; distance < 64; distance *= 2) {
        runs |= word & runs >> distance;
        word &= word >> distance;
    }
    return runs;
}

static inline void arrive(Flood *flood, PfPoint at, uint64_t bits)
{
    if (!pf_box_contains(pf_bitmask_bounds(flood->mask), at))
        return;
    bits &= flood->mask->words[pf_bitmask_word_index(flood->mask, at)];
    flood->pending[flood->count] = (Arrival){at, bits};
    flood->count += bits != 0;
}

static void spread(Flood *flood, PfPoint at, uint64_t runs, MazeJoin join)
{
    if (flood->count + MOST_ARRIVALS_A_WORD > flood->capacity) {
        flood->capacity *= 2;
        flood->pending = g_renew(Arrival, flood->pending, flood->capacity);
    }
    const int32_t slant = join == MAZE_BY_CORNERS;
    for (int32_t y = at.y - slant; (runs << 63 | runs >> 63) != 0 && y <= at.y + slant; y++) {
        arrive(flood, (PfPoint){at.x - 64, y}, runs << 63);
        arrive(flood, (PfPoint){at.x + 64, y}, runs >> 63);
    }
    const uint64_t touched = runs | runs << slant | runs >> slant;
    arrive(flood, (PfPoint){at.x, at.y - 1}, touched);
    arrive(flood, (PfPoint){at.x, at.y + 1}, touched);
}

MazePiece maze_take_piece(PfBitmask *mask, PfPoint seed, MazeJoin join, PfBitmask *into)
{
    Flood flood = {.mask = mask, .capacity = 2 * MOST_ARRIVALS_A_WORD};
    flood.pending = g_new(Arrival, flood.capacity);
    arrive(&flood, (PfPoint){seed.x & ~63, seed.y}, UINT64_C(1) << (seed.x & 63));

    PfPoint first = seed, last = seed;
    int32_t area = 0;
    while (flood.count > 0) {
        const Arrival arrival = flood.pending[--flood.count];
        const PfPoint at = arrival.at;
        const size_t index = pf_bitmask_word_index(mask, at);
        const uint64_t runs = runs_holding(mask->words[index], arrival.bits & mask->words[index]);
        if (runs == 0)
            continue;
        mask->words[index] ^= runs;
        if (into != NULL)
            into->words[index] |= runs;
        area += __builtin_popcountll(runs);
        first = (PfPoint){MIN(first.x, at.x + __builtin_ctzll(runs)), MIN(first.y, at.y)};
        last = (PfPoint){MAX(last.x, at.x + 63 - __builtin_clzll(runs)), MAX(last.y, at.y)};
        spread(&flood, at, runs, join);
    }
    g_free(flood.pending);
    return (MazePiece){seed, pf_box_spanning(first, last), area};
}

GArray *maze_list_pieces(const PfBitmask *mask, MazeJoin join)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(MazePiece));
    g_autoptr(PfBitmask) rest = pf_bitmask_copy(mask);
    for (PfPoint at = {0, 0}; pieces->len < MOST_PIECES && maze_mask_seek(rest, &at);) {
        const MazePiece piece = maze_take_piece(rest, at, join, NULL);
        g_array_append_val(pieces, piece);
    }
    return pieces;
}
