/* The squares that a grid is made of. Only grid.c handles them.
 *
 * A chunk is kept in the narrowest form that has held all its cells: a bit each while there are
 * two values, then a byte each while they are small or a nibble each while they are few, then a
 * word each. */
#pragma once

#include "base/grid.h"

enum {
    PF_CHUNK_SIDE = 64
};

typedef struct PfChunk PfChunk;

PfChunk *pf_chunk_new(PfCell fill);
/* From a word for each row, `stride` apart, whose bits choose between two cells. */
PfChunk *pf_chunk_from_bits(const uint64_t *words, size_t stride, const PfCell tones[2]);
PfChunk *pf_chunk_ref(PfChunk *chunk);
void pf_chunk_unref(PfChunk *chunk);

PfCell pf_chunk_get(const PfChunk *chunk, PfPoint at);

/* Reads `count` cells of one row. */
void pf_chunk_read(const PfChunk *chunk, PfPoint from, int32_t count, PfCell *cells);

/* What pf_grid_add_samples() works out once for all the chunks. */
typedef struct {
    PfSampler sampler;
    size_t stride; /* between rows of sums */
    uint32_t byte_weights[UINT8_MAX + 1];
} PfSampling;

void pf_chunk_add_samples(const PfChunk *chunk, PfBox samples, const PfSampling *sampling,
                          uint32_t *sums);

/* A bit for each cell of row `y` that is `cell`. */
uint64_t pf_chunk_match(const PfChunk *chunk, int32_t y, PfCell cell);

/* Writes cells of one row. Takes a reference and returns one, to a copy if the chunk was shared. */
PfChunk *pf_chunk_write(PfChunk *chunk, PfPoint from, int32_t count, const PfCell *cells);
