#include "base/grid.h"

#include "base/chunk.h"

#include <string.h>

/* A row of chunks. Bands are shared too, so that a copy need not list every chunk again. */
typedef struct {
    gatomicrefcount references;
    PfChunk *chunks[];
} Band;

struct PfGrid {
    PfBox bounds;
    PfCell blank;
    size_t n_columns, n_bands;
    Band *bands[];
};

static size_t chunks_to_cover(int32_t length)
{
    return ((size_t)length + PF_CHUNK_SIDE - 1) / PF_CHUNK_SIDE;
}

static PfPoint within_chunk(PfPoint at)
{
    return (PfPoint){at.x % PF_CHUNK_SIDE, at.y % PF_CHUNK_SIDE};
}

static const PfChunk *chunk_at(const PfGrid *grid, PfPoint at)
{
    return grid->bands[at.y / PF_CHUNK_SIDE]->chunks[at.x / PF_CHUNK_SIDE];
}

static Band *band_new(size_t n_columns)
{
    Band *band = g_malloc(sizeof *band + n_columns * sizeof(PfChunk *));
    g_atomic_ref_count_init(&band->references);
    return band;
}

static Band *band_ref(Band *band)
{
    g_atomic_ref_count_inc(&band->references);
    return band;
}

static void band_unref(Band *band, size_t n_columns)
{
    if (!g_atomic_ref_count_dec(&band->references))
        return;
    for (size_t i = 0; i < n_columns; i++)
        pf_chunk_unref(band->chunks[i]);
    g_free(band);
}

static Band *band_for_writing(PfGrid *grid, int32_t y)
{
    Band **slot = &grid->bands[y / PF_CHUNK_SIDE];
    if (!g_atomic_ref_count_compare(&(*slot)->references, 1)) {
        Band *copy = band_new(grid->n_columns);
        for (size_t i = 0; i < grid->n_columns; i++)
            copy->chunks[i] = pf_chunk_ref((*slot)->chunks[i]);
        band_unref(*slot, grid->n_columns);
        *slot = copy;
    }
    return *slot;
}

PfGrid *pf_grid_new(int32_t width, int32_t height, PfCell blank)
{
    g_assert(width > 0 && height > 0);
    PfGrid *grid = g_malloc(sizeof *grid + chunks_to_cover(height) * sizeof(Band *));
    grid->bounds = (PfBox){0, 0, width, height};
    grid->blank = blank;
    grid->n_columns = chunks_to_cover(width);
    grid->n_bands = chunks_to_cover(height);

    PfChunk *chunk = pf_chunk_new(blank);
    Band *band = band_new(grid->n_columns);
    for (size_t i = 0; i < grid->n_columns; i++)
        band->chunks[i] = i == 0 ? chunk : pf_chunk_ref(chunk);
    for (size_t i = 0; i < grid->n_bands; i++)
        grid->bands[i] = i == 0 ? band : band_ref(band);
    return grid;
}

PfGrid *pf_grid_copy(const PfGrid *grid)
{
    PfGrid *copy = g_memdup2(grid, sizeof *grid + grid->n_bands * sizeof(Band *));
    for (size_t i = 0; i < copy->n_bands; i++)
        band_ref(copy->bands[i]);
    return copy;
}

void pf_grid_free(PfGrid *grid)
{
    for (size_t i = 0; i < grid->n_bands; i++)
        band_unref(grid->bands[i], grid->n_columns);
    g_free(grid);
}

PfBox pf_grid_bounds(const PfGrid *grid)
{
    return grid->bounds;
}

PfCell pf_grid_get(const PfGrid *grid, PfPoint at)
{
    if (!pf_box_contains(grid->bounds, at))
        return grid->blank;
    return pf_chunk_get(chunk_at(grid, at), within_chunk(at));
}

/* How many of `count` samples, `step` apart, lie in the same chunk as the first. */
static int32_t count_in_chunk(int32_t first, int32_t step, int32_t count)
{
    return MIN(count, (PF_CHUNK_SIDE - first % PF_CHUNK_SIDE + step - 1) / step);
}

/* Chunk by chunk, since going along whole rows would miss the processor's cache at each. */
void pf_grid_add_samples(const PfGrid *grid, PfBox samples, PfSampler sampler, uint32_t *sums)
{
    PfSampling sampling = {.sampler = sampler, .stride = (size_t)samples.width};
    for (PfCell cell = 0; cell <= UINT8_MAX; cell++)
        sampling.byte_weights[cell] = cell;
    sampler.weigh(sampler.data, sampling.byte_weights, UINT8_MAX + 1);

    const int32_t step = sampler.step;
    for (int32_t y = 0, n_rows; y < samples.height; y += n_rows) {
        n_rows = count_in_chunk(samples.y + y * step, step, samples.height - y);
        for (int32_t x = 0, n_columns; x < samples.width; x += n_columns) {
            const PfPoint at = {samples.x + x * step, samples.y + y * step},
                          inside = within_chunk(at);
            n_columns = count_in_chunk(at.x, step, samples.width - x);
            pf_chunk_add_samples(chunk_at(grid, at), (PfBox){inside.x, inside.y, n_columns, n_rows},
                                 &sampling, &sums[(size_t)y * sampling.stride + (size_t)x]);
        }
    }
}

static void read_span(const PfGrid *grid, PfPoint from, int32_t count, PfCell *cells)
{
    for (int32_t n; count > 0; from.x += n, cells += n, count -= n) {
        n = count_in_chunk(from.x, 1, count);
        pf_chunk_read(chunk_at(grid, from), within_chunk(from), n, cells);
    }
}

void pf_grid_read_row(const PfGrid *grid, int32_t y, PfCell *cells)
{
    read_span(grid, (PfPoint){0, y}, grid->bounds.width, cells);
}

static void write_span(PfGrid *grid, PfPoint from, int32_t count, const PfCell *cells)
{
    Band *band = band_for_writing(grid, from.y);
    while (count > 0) {
        const PfPoint inside = within_chunk(from);
        const int32_t n = MIN(count, PF_CHUNK_SIDE - inside.x);
        PfChunk **slot = &band->chunks[from.x / PF_CHUNK_SIDE];
        *slot = pf_chunk_write(*slot, inside, n, cells);
        from.x += n;
        cells += n;
        count -= n;
    }
}

void pf_grid_write_row(PfGrid *grid, int32_t y, const PfCell *cells)
{
    write_span(grid, (PfPoint){0, y}, grid->bounds.width, cells);
}

void pf_grid_set(PfGrid *grid, PfPoint at, PfCell cell)
{
    if (pf_box_contains(grid->bounds, at))
        write_span(grid, at, 1, &cell);
}

static void fill_rows(PfGrid *grid, PfBox box, PfCell cell)
{
    PfCell cells[PF_CHUNK_SIDE];
    for (int32_t x = 0; x < box.width; x++)
        cells[x] = cell;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        write_span(grid, (PfPoint){box.x, y}, box.width, cells);
}

/* Goes through the parts of `box` that lie in one chunk each. `part` is all zero at first. */
static bool next_part(PfBox box, PfBox *part)
{
    PfPoint at =
        pf_box_is_empty(*part) ? pf_box_corner(box) : (PfPoint){part->x + part->width, part->y};
    if (at.x == box.x + box.width)
        at = (PfPoint){box.x, at.y + part->height};
    const PfPoint inside = within_chunk(at);
    *part = pf_box_intersect(
        box, (PfBox){at.x, at.y, PF_CHUNK_SIDE - inside.x, PF_CHUNK_SIDE - inside.y});
    return !pf_box_is_empty(*part);
}

static bool is_whole_chunk(PfBox part)
{
    return part.width == PF_CHUNK_SIDE && part.height == PF_CHUNK_SIDE;
}

static void share_chunk(PfGrid *grid, PfPoint at, PfChunk *chunk)
{
    PfChunk **slot = &band_for_writing(grid, at.y)->chunks[at.x / PF_CHUNK_SIDE];
    PfChunk *old = *slot;
    *slot = pf_chunk_ref(chunk);
    pf_chunk_unref(old);
}

/* The chunks that are wholly covered become one, so a large box costs what its border does. */
void pf_grid_fill(PfGrid *grid, PfBox box, PfCell cell)
{
    box = pf_box_intersect(box, grid->bounds);
    PfChunk *solid = NULL;
    for (PfBox part = {0}; next_part(box, &part);) {
        if (!is_whole_chunk(part)) {
            fill_rows(grid, part, cell);
            continue;
        }
        solid = solid != NULL ? solid : pf_chunk_new(cell);
        share_chunk(grid, pf_box_corner(part), solid);
    }
    g_clear_pointer(&solid, pf_chunk_unref);
}

void pf_grid_write_mask(PfGrid *grid, const PfBitmask *mask, const PfCell tones[2])
{
    for (PfBox part = {0}; next_part(grid->bounds, &part);) {
        const uint64_t *words = &mask->words[pf_bitmask_word_index(mask, pf_box_corner(part))];
        if (is_whole_chunk(part)) {
            PfChunk *chunk = pf_chunk_from_bits(words, mask->stride, tones);
            share_chunk(grid, pf_box_corner(part), chunk);
            pf_chunk_unref(chunk);
            continue;
        }
        for (int32_t y = 0; y < part.height; y++, words += mask->stride) {
            PfCell cells[PF_CHUNK_SIDE];
            for (int32_t x = 0; x < part.width; x++)
                cells[x] = tones[*words >> x & 1];
            write_span(grid, (PfPoint){part.x, part.y + y}, part.width, cells);
        }
    }
}

void pf_grid_blit(PfGrid *grid, PfPoint shift, const PfGrid *source, PfBox box)
{
    box = pf_box_intersect(pf_box_move(pf_box_intersect(box, source->bounds), shift.x, shift.y),
                           grid->bounds);
    const bool is_aligned = shift.x % PF_CHUNK_SIDE == 0 && shift.y % PF_CHUNK_SIDE == 0;
    for (PfBox part = {0}; next_part(box, &part);) {
        const PfPoint from = {part.x - shift.x, part.y - shift.y};
        if (is_aligned && is_whole_chunk(part)) {
            share_chunk(grid, pf_box_corner(part), (PfChunk *)chunk_at(source, from));
            continue;
        }
        for (int32_t y = 0; y < part.height; y++) {
            PfCell cells[PF_CHUNK_SIDE];
            read_span(source, (PfPoint){from.x, from.y + y}, part.width, cells);
            write_span(grid, (PfPoint){part.x, part.y + y}, part.width, cells);
        }
    }
}

PfGrid *pf_grid_reframe(const PfGrid *grid, PfBox frame)
{
    PfGrid *framed = pf_grid_new(frame.width, frame.height, grid->blank);
    pf_grid_blit(framed, (PfPoint){-frame.x, -frame.y}, grid, frame);
    return framed;
}

static void turn_part(PfGrid *turned, const PfGrid *grid, PfBox part, PfSymmetry symmetry,
                      const PfCell *tiles)
{
    const PfBox local = {0, 0, part.width, part.height};
    const PfBox first = pf_symmetry_box(symmetry, (PfBox){0, 0, 1, 1}, local);
    PfCell rows[PF_CHUNK_SIDE][PF_CHUNK_SIDE];
    for (PfPoint at = {0, 0}; at.y < part.height; at.y++) {
        PfCell cells[PF_CHUNK_SIDE];
        read_span(grid, (PfPoint){part.x, part.y + at.y}, part.width, cells);
        for (at.x = 0; at.x < part.width; at.x++) {
            const PfPoint to = pf_symmetry_vector(symmetry, at);
            rows[first.y + to.y][first.x + to.x] = tiles != NULL ? tiles[cells[at.x]] : cells[at.x];
        }
    }
    const PfBox place = pf_symmetry_box(symmetry, part, grid->bounds);
    for (int32_t y = 0; y < place.height; y++)
        write_span(turned, (PfPoint){place.x, place.y + y}, place.width, rows[y]);
}

PfGrid *pf_grid_turn(const PfGrid *grid, PfSymmetry symmetry, const PfCell *tiles)
{
    const PfBox bounds = pf_symmetry_box(symmetry, grid->bounds, grid->bounds);
    PfGrid *turned = pf_grid_new(bounds.width, bounds.height, grid->blank);
    for (PfBox part = {0}; next_part(grid->bounds, &part);)
        turn_part(turned, grid, part, symmetry, tiles);
    return turned;
}

/* Cells past the grid's edge are never written, so whole chunks can be compared. */
static bool chunks_equal(const PfChunk *a, const PfChunk *b)
{
    for (int32_t y = 0; a != b && y < PF_CHUNK_SIDE; y++) {
        PfCell rows[2][PF_CHUNK_SIDE];
        pf_chunk_read(a, (PfPoint){0, y}, PF_CHUNK_SIDE, rows[0]);
        pf_chunk_read(b, (PfPoint){0, y}, PF_CHUNK_SIDE, rows[1]);
        if (memcmp(rows[0], rows[1], sizeof rows[0]) != 0)
            return false;
    }
    return true;
}

bool pf_grid_equal(const PfGrid *a, const PfGrid *b)
{
    if (a->bounds.width != b->bounds.width || a->bounds.height != b->bounds.height ||
        a->blank != b->blank)
        return false;

    for (size_t band = 0; band < a->n_bands; band++) {
        for (size_t i = 0; a->bands[band] != b->bands[band] && i < a->n_columns; i++) {
            if (!chunks_equal(a->bands[band]->chunks[i], b->bands[band]->chunks[i]))
                return false;
        }
    }
    return true;
}

PfBitmask *pf_grid_match(const PfGrid *grid, PfCell cell)
{
    G_STATIC_ASSERT(PF_CHUNK_SIDE == 64); /* a chunk's row is one word of a mask */
    PfBitmask *mask = pf_bitmask_new(grid->bounds.width, grid->bounds.height);
    for (PfPoint at = {0, 0}; at.y < mask->height; at.y++) {
        for (at.x = 0; at.x < mask->width; at.x += PF_CHUNK_SIDE) {
            const uint64_t inside = UINT64_MAX >> MAX(at.x + PF_CHUNK_SIDE - mask->width, 0);
            mask->words[pf_bitmask_word_index(mask, at)] =
                pf_chunk_match(chunk_at(grid, at), within_chunk(at).y, cell) & inside;
        }
    }
    return mask;
}

PfBitmask *pf_grid_match_two_tones(const PfGrid *grid, const PfCell tones[2])
{
    g_autoptr(PfBitmask) second = pf_grid_match(grid, tones[1]);
    g_autoptr(PfBitmask) not_first = pf_grid_match(grid, tones[0]);
    pf_bitmask_invert(not_first);
    const size_t size = second->stride * (size_t)second->height * sizeof second->words[0];
    return memcmp(second->words, not_first->words, size) == 0 ? g_steal_pointer(&second) : NULL;
}

void pf_grid_flood(PfGrid *grid, PfPoint seed, PfCell cell)
{
    g_autoptr(PfBitmask) alike = pf_grid_match(grid, pf_grid_get(grid, seed));
    g_autoptr(PfBitmask) region = pf_bitmask_take_region(alike, seed);

    for (PfPoint at = {0, 0}; at.y < region->height; at.y++) {
        for (at.x = 0; at.x < region->width; at.x += PF_CHUNK_SIDE) {
            uint64_t bits = region->words[pf_bitmask_word_index(region, at)];
            if (bits == 0)
                continue;
            PfCell cells[PF_CHUNK_SIDE];
            pf_chunk_read(chunk_at(grid, at), within_chunk(at), PF_CHUNK_SIDE, cells);
            for (; bits != 0; bits &= bits - 1)
                cells[__builtin_ctzll(bits)] = cell;
            write_span(grid, at, PF_CHUNK_SIDE, cells);
        }
    }
}
