#include "base/chunk.h"

#include <string.h>

/* Each form's value is its bits a cell. */
typedef enum {
    FORM_BITS = 1,
    FORM_BYTES = 8,
    FORM_WORDS = 32,
} Form;

struct PfChunk {
    gatomicrefcount references;
    Form form;
    PfCell tones[2]; /* what a clear and a set bit stand for; equal until a second value comes */
    _Alignas(uint64_t) uint8_t data[];
};

static size_t data_size(Form form)
{
    return (size_t)PF_CHUNK_SIDE * PF_CHUNK_SIDE * form / 8;
}

static size_t row_offset(const PfChunk *chunk, int32_t y)
{
    return (size_t)y * PF_CHUNK_SIDE * chunk->form / 8;
}

static const void *row_at(const PfChunk *chunk, int32_t y)
{
    return &chunk->data[row_offset(chunk, y)];
}

static PfChunk *allocate(Form form)
{
    PfChunk *chunk = g_malloc0(sizeof *chunk + data_size(form));
    g_atomic_ref_count_init(&chunk->references);
    chunk->form = form;
    return chunk;
}

PfChunk *pf_chunk_new(PfCell fill)
{
    PfChunk *chunk = allocate(FORM_BITS);
    chunk->tones[0] = chunk->tones[1] = fill;
    return chunk;
}

PfChunk *pf_chunk_ref(PfChunk *chunk)
{
    g_atomic_ref_count_inc(&chunk->references);
    return chunk;
}

void pf_chunk_unref(PfChunk *chunk)
{
    if (g_atomic_ref_count_dec(&chunk->references))
        g_free(chunk);
}

static inline void read_cells(const PfChunk *restrict chunk, PfPoint from, int32_t step,
                              int32_t count, PfCell *restrict cells)
{
    const void *row = row_at(chunk, from.y);
    switch (chunk->form) {
    case FORM_BITS: {
        uint64_t bits = *(const uint64_t *)row >> from.x;
        for (int32_t i = 0; i < count; i++, bits >>= step & 63)
            cells[i] = chunk->tones[bits & 1];
        break;
    }
    case FORM_BYTES:
        for (int32_t i = 0; i < count; i++)
            cells[i] = ((const uint8_t *)row)[from.x + i * step];
        break;
    case FORM_WORDS:
        for (int32_t i = 0; i < count; i++)
            cells[i] = ((const PfCell *)row)[from.x + i * step];
        break;
    }
}

PfCell pf_chunk_get(const PfChunk *chunk, PfPoint at)
{
    PfCell cell = 0;
    read_cells(chunk, at, 1, 1, &cell);
    return cell;
}

void pf_chunk_read(const PfChunk *chunk, PfPoint from, int32_t step, int32_t count, PfCell *cells)
{
    /* With constant bounds the compiler turns the usual case into vector code. */
    if (count == PF_CHUNK_SIDE)
        read_cells(chunk, (PfPoint){0, from.y}, 1, PF_CHUNK_SIDE, cells);
    else
        read_cells(chunk, from, step, count, cells);
}

static uint64_t bits_where(const PfCell cells[PF_CHUNK_SIDE], PfCell cell)
{
    uint64_t bits = 0;
    for (int i = 0; i < PF_CHUNK_SIDE; i++)
        bits |= (uint64_t)(cells[i] == cell) << i;
    return bits;
}

uint64_t pf_chunk_match(const PfChunk *chunk, int32_t y, PfCell cell)
{
    if (chunk->form == FORM_BITS) {
        const uint64_t bits = *(const uint64_t *)row_at(chunk, y);
        return (chunk->tones[0] == cell ? ~bits : 0) | (chunk->tones[1] == cell ? bits : 0);
    }
    PfCell cells[PF_CHUNK_SIDE];
    pf_chunk_read(chunk, (PfPoint){0, y}, 1, PF_CHUNK_SIDE, cells);
    return bits_where(cells, cell);
}

static void store_row(PfChunk *restrict chunk, int32_t y, const PfCell *restrict cells)
{
    void *row = &chunk->data[row_offset(chunk, y)];
    switch (chunk->form) {
    case FORM_BITS:
        *(uint64_t *)row = ~bits_where(cells, chunk->tones[0]);
        break;
    case FORM_BYTES:
        for (int i = 0; i < PF_CHUNK_SIDE; i++)
            ((uint8_t *)row)[i] = (uint8_t)cells[i];
        break;
    case FORM_WORDS:
        memcpy(row, cells, PF_CHUNK_SIDE * sizeof *cells);
        break;
    }
}

/* What the second tone must be if the chunk is to take `cells` as bits. */
static PfCell second_tone(const PfChunk *chunk, const PfCell cells[PF_CHUNK_SIDE])
{
    PfCell tone = chunk->tones[1];
    for (int i = 0; i < PF_CHUNK_SIDE && tone == chunk->tones[0]; i++)
        tone = cells[i];
    return tone;
}

static Form form_to_hold(const PfChunk *chunk, PfCell tone, const PfCell cells[PF_CHUNK_SIDE])
{
    PfCell all_bits = chunk->tones[0] | chunk->tones[1];
    int n_others = 0;
    for (int i = 0; i < PF_CHUNK_SIDE; i++) {
        all_bits |= cells[i];
        n_others += (cells[i] != chunk->tones[0]) & (cells[i] != tone);
    }
    if (chunk->form == FORM_BITS && n_others == 0)
        return FORM_BITS;
    return chunk->form != FORM_WORDS && all_bits <= UINT8_MAX ? FORM_BYTES : FORM_WORDS;
}

static PfChunk *copy_as(const PfChunk *chunk, Form form)
{
    PfChunk *copy = allocate(form);
    memcpy(copy->tones, chunk->tones, sizeof copy->tones);
    if (form == chunk->form) {
        memcpy(copy->data, chunk->data, data_size(form));
        return copy;
    }
    for (int32_t y = 0; y < PF_CHUNK_SIDE; y++) {
        PfCell cells[PF_CHUNK_SIDE];
        pf_chunk_read(chunk, (PfPoint){0, y}, 1, PF_CHUNK_SIDE, cells);
        store_row(copy, y, cells);
    }
    return copy;
}

PfChunk *pf_chunk_write(PfChunk *chunk, PfPoint from, int32_t count, const PfCell *cells)
{
    const size_t size = (size_t)count * sizeof *cells;
    PfCell row[PF_CHUNK_SIDE];
    pf_chunk_read(chunk, (PfPoint){0, from.y}, 1, PF_CHUNK_SIDE, row);
    if (memcmp(&row[from.x], cells, size) == 0)
        return chunk;
    memcpy(&row[from.x], cells, size);

    const PfCell tone = second_tone(chunk, row);
    const Form form = form_to_hold(chunk, tone, row);
    if (form != chunk->form || !g_atomic_ref_count_compare(&chunk->references, 1)) {
        PfChunk *copy = copy_as(chunk, form);
        pf_chunk_unref(chunk);
        chunk = copy;
    }
    chunk->tones[1] = tone;
    store_row(chunk, from.y, row);
    return chunk;
}
