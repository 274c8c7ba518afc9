#include "base/chunk.h"

#include <string.h>

/* Each form's value is its bits a cell. */
typedef enum {
    FORM_BITS = 1,
    FORM_NIBBLES = 4,
    FORM_BYTES = 8,
    FORM_WORDS = 32,
} Form;

enum {
    MAX_TONES = 1 << FORM_NIBBLES
};

/* What each bit or nibble stands for. The first two are equal until a second value comes. */
typedef struct {
    PfCell cells[MAX_TONES];
    uint8_t count;
} Tones;

struct PfChunk {
    gatomicrefcount references;
    Form form;
    Tones tones;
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
    chunk->tones = (Tones){{fill, fill}, 2};
    return chunk;
}

PfChunk *pf_chunk_from_bits(const uint64_t *words, size_t stride, const PfCell tones[2])
{
    PfChunk *chunk = pf_chunk_new(tones[0]);
    chunk->tones.cells[1] = tones[1];
    for (int32_t y = 0; y < PF_CHUNK_SIDE && tones[0] != tones[1]; y++)
        memcpy(&chunk->data[row_offset(chunk, y)], &words[(size_t)y * stride], sizeof *words);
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

static uint8_t nibble_at(const uint8_t *row, int32_t x)
{
    return row[x >> 1] >> (x & 1) * 4 & 0xf;
}

static inline void read_cells(const PfChunk *restrict chunk, PfPoint from, int32_t count,
                              PfCell *restrict cells)
{
    const void *row = row_at(chunk, from.y);
    switch (chunk->form) {
    case FORM_BITS: {
        uint64_t bits = *(const uint64_t *)row >> from.x;
        for (int32_t i = 0; i < count; i++, bits >>= 1)
            cells[i] = chunk->tones.cells[bits & 1];
        break;
    }
    case FORM_NIBBLES:
        for (int32_t i = 0; i < count; i++)
            cells[i] = chunk->tones.cells[nibble_at(row, from.x + i)];
        break;
    case FORM_BYTES:
        for (int32_t i = 0; i < count; i++)
            cells[i] = ((const uint8_t *)row)[from.x + i];
        break;
    case FORM_WORDS:
        memcpy(cells, (const PfCell *)row + from.x, (size_t)count * sizeof *cells);
        break;
    }
}

PfCell pf_chunk_get(const PfChunk *chunk, PfPoint at)
{
    PfCell cell = 0;
    read_cells(chunk, at, 1, &cell);
    return cell;
}

void pf_chunk_read(const PfChunk *chunk, PfPoint from, int32_t count, PfCell *cells)
{
    /* With constant bounds the compiler turns the usual case into vector code. */
    if (count == PF_CHUNK_SIDE)
        read_cells(chunk, (PfPoint){0, from.y}, PF_CHUNK_SIDE, cells);
    else
        read_cells(chunk, from, count, cells);
}

/* `tones` are the weights of the chunk's. Far out, a frame spends most of its time here. */
static void add_row(const PfChunk *restrict chunk, PfPoint from, int32_t count,
                    const PfSampling *sampling, const Tones *tones, uint32_t *restrict sums)
{
    const int32_t step = sampling->sampler.step;
    const void *row = row_at(chunk, from.y);
    switch (chunk->form) {
    case FORM_BITS: {
        uint64_t bits = *(const uint64_t *)row >> from.x;
#pragma GCC unroll 4
        for (int32_t i = 0; i < count; i++, bits >>= step & 63)
            sums[i] += tones->cells[bits & 1];
        break;
    }
    case FORM_NIBBLES:
        for (int32_t i = 0; i < count; i++)
            sums[i] += tones->cells[nibble_at(row, from.x + i * step)];
        break;
    case FORM_BYTES:
#pragma GCC unroll 4
        for (int32_t i = 0; i < count; i++)
            sums[i] += sampling->byte_weights[((const uint8_t *)row)[from.x + i * step]];
        break;
    case FORM_WORDS: {
        PfCell cells[PF_CHUNK_SIDE];
        for (int32_t i = 0; i < count; i++)
            cells[i] = ((const PfCell *)row)[from.x + i * step];
        sampling->sampler.weigh(sampling->sampler.data, cells, count);
        for (int32_t i = 0; i < count; i++)
            sums[i] += cells[i];
        break;
    }
    }
}

void pf_chunk_add_samples(const PfChunk *chunk, PfBox samples, const PfSampling *sampling,
                          uint32_t *sums)
{
    const PfSampler *sampler = &sampling->sampler;
    /* Each such row is a cache line, and they are too far apart for the processor to foresee. */
    for (int32_t y = 0; chunk->form >= FORM_BYTES && y < samples.height; y++)
        __builtin_prefetch(row_at(chunk, samples.y + y * sampler->step));

    Tones tones = chunk->tones;
    if (chunk->form <= FORM_NIBBLES)
        sampler->weigh(sampler->data, tones.cells, tones.count);
    for (int32_t y = 0; y < samples.height; y++, sums += sampling->stride)
        add_row(chunk, (PfPoint){samples.x, samples.y + y * sampler->step}, samples.width, sampling,
                &tones, sums);
}

static uint64_t bits_where(const PfCell cells[PF_CHUNK_SIDE], PfCell cell)
{
    uint8_t matches[PF_CHUNK_SIDE];
    for (int i = 0; i < PF_CHUNK_SIDE; i++)
        matches[i] = cells[i] == cell;

    /* The product gathers the low bits of eight bytes in its highest. */
    uint64_t bits = 0;
    for (int i = 0; i < PF_CHUNK_SIDE; i += 8) {
        uint64_t eight = 0;
        memcpy(&eight, &matches[i], sizeof eight);
        bits |= (GUINT64_FROM_LE(eight) * UINT64_C(0x0102040810204080)) >> 56 << i;
    }
    return bits;
}

uint64_t pf_chunk_match(const PfChunk *chunk, int32_t y, PfCell cell)
{
    if (chunk->form == FORM_BITS) {
        const uint64_t bits = *(const uint64_t *)row_at(chunk, y);
        return (chunk->tones.cells[0] == cell ? ~bits : 0) |
               (chunk->tones.cells[1] == cell ? bits : 0);
    }
    PfCell cells[PF_CHUNK_SIDE];
    pf_chunk_read(chunk, (PfPoint){0, y}, PF_CHUNK_SIDE, cells);
    return bits_where(cells, cell);
}

/* `count` if it is not there. */
static uint8_t find_tone(const Tones *tones, PfCell cell)
{
    uint8_t index = 0;
    while (index < tones->count && tones->cells[index] != cell)
        index++;
    return index;
}

static void store_row(PfChunk *restrict chunk, int32_t y, const PfCell *restrict cells)
{
    void *row = &chunk->data[row_offset(chunk, y)];
    switch (chunk->form) {
    case FORM_BITS:
        *(uint64_t *)row = ~bits_where(cells, chunk->tones.cells[0]);
        break;
    case FORM_NIBBLES:
        for (int i = 0; i < PF_CHUNK_SIDE; i += 2)
            ((uint8_t *)row)[i / 2] = (uint8_t)(find_tone(&chunk->tones, cells[i]) |
                                                find_tone(&chunk->tones, cells[i + 1]) << 4);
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

/* Returns whether all of `cells` have a tone now. */
static bool add_tones(Tones *tones, const PfCell cells[PF_CHUNK_SIDE])
{
    for (int i = 0; i < PF_CHUNK_SIDE; i++) {
        if (find_tone(tones, cells[i]) < tones->count)
            continue;
        if (tones->count == MAX_TONES)
            return false;
        tones->cells[tones->count++] = cells[i];
    }
    return true;
}

/* The form that a chunk of `form` and `tones` must take to hold `cells` too. Adds to `tones`. */
static Form form_to_hold(Form form, Tones *tones, const PfCell cells[PF_CHUNK_SIDE])
{
    const PfCell first = tones->cells[0];
    PfCell second = tones->cells[1];
    for (int i = 0; i < PF_CHUNK_SIDE && second == first; i++)
        second = cells[i];
    tones->cells[1] = second;

    PfCell all_bits = first | second;
    int n_others = 0;
    for (int i = 0; i < PF_CHUNK_SIDE; i++) {
        all_bits |= cells[i];
        n_others += (cells[i] != first) & (cells[i] != second);
    }
    if (form == FORM_BITS && n_others == 0)
        return FORM_BITS;
    if ((form == FORM_BITS || form == FORM_BYTES) && all_bits <= UINT8_MAX)
        return FORM_BYTES;
    return form <= FORM_NIBBLES && add_tones(tones, cells) ? FORM_NIBBLES : FORM_WORDS;
}

static PfChunk *copy_as(const PfChunk *chunk, Form form, const Tones *tones)
{
    PfChunk *copy = allocate(form);
    copy->tones = *tones;
    if (form == chunk->form) {
        memcpy(copy->data, chunk->data, data_size(form));
        return copy;
    }
    for (int32_t y = 0; y < PF_CHUNK_SIDE; y++) {
        PfCell cells[PF_CHUNK_SIDE];
        pf_chunk_read(chunk, (PfPoint){0, y}, PF_CHUNK_SIDE, cells);
        store_row(copy, y, cells);
    }
    return copy;
}

PfChunk *pf_chunk_write(PfChunk *chunk, PfPoint from, int32_t count, const PfCell *cells)
{
    const size_t size = (size_t)count * sizeof *cells;
    PfCell row[PF_CHUNK_SIDE];
    pf_chunk_read(chunk, (PfPoint){0, from.y}, PF_CHUNK_SIDE, row);
    if (memcmp(&row[from.x], cells, size) == 0)
        return chunk;
    memcpy(&row[from.x], cells, size);

    Tones tones = chunk->tones;
    const Form form = form_to_hold(chunk->form, &tones, row);
    if (form != chunk->form || !g_atomic_ref_count_compare(&chunk->references, 1)) {
        PfChunk *copy = copy_as(chunk, form, &tones);
        pf_chunk_unref(chunk);
        chunk = copy;
    }
    chunk->tones = tones;
    store_row(chunk, from.y, row);
    return chunk;
}
