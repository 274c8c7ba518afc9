#include "base/block.h"

bool pf_block_next_part(PfBox box, PfBox *part)
{
    PfPoint at =
        pf_box_is_empty(*part) ? pf_box_corner(box) : (PfPoint){part->x + part->width, part->y};
    if (at.x == box.x + box.width)
        at = (PfPoint){box.x, at.y + part->height};
    *part = pf_box_intersect(box, pf_block_box(pf_block_corner(at)));
    return pf_box_contains(box, at);
}

PfBlock pf_block_of_box(PfBox box, PfPoint corner)
{
    PfBlock block = {0};
    box = pf_box_move(pf_box_intersect(box, pf_block_box(corner)), -corner.x, -corner.y);
    for (int32_t y = 0; y < box.height && box.width > 0; y++)
        block.rows[box.y + y] = UINT64_MAX >> (PF_BLOCK_SIDE - box.width) << box.x;
    return block;
}

bool pf_block_is_empty(const PfBlock *block)
{
    uint64_t in_any_row = 0;
    for (int y = 0; y < PF_BLOCK_SIDE; y++)
        in_any_row |= block->rows[y];
    return in_any_row == 0;
}

bool pf_block_is_full(const PfBlock *block)
{
    uint64_t in_each_row = UINT64_MAX;
    for (int y = 0; y < PF_BLOCK_SIDE; y++)
        in_each_row &= block->rows[y];
    return in_each_row == UINT64_MAX;
}

void pf_block_intersect(PfBlock *block, const PfBlock *other)
{
    for (int y = 0; y < PF_BLOCK_SIDE; y++)
        block->rows[y] &= other->rows[y];
}

void pf_block_subtract(PfBlock *block, const PfBlock *less)
{
    for (int y = 0; y < PF_BLOCK_SIDE; y++)
        block->rows[y] &= ~less->rows[y];
}

void pf_block_add(PfBlock *block, const PfBlock *more, PfPoint shift)
{
    const int right = MAX(shift.x, 0), left = MAX(-shift.x, 0);
    for (int32_t y = MAX(shift.y, 0); y < PF_BLOCK_SIDE + MIN(shift.y, 0); y++)
        block->rows[y] |= more->rows[y - shift.y] << right >> left;
}

/* The lower half of each group of twice `size` bits. */
static uint64_t lower_halves(int size)
{
    return UINT64_MAX / ((UINT64_C(1) << size) + 1);
}

/* Trades the two quarters that are off the diagonal, then those of each quarter, and so on. */
static void swap_axes(uint64_t rows[PF_BLOCK_SIDE])
{
    for (int size = PF_BLOCK_SIDE / 2; size > 0; size /= 2) {
        const uint64_t lower = lower_halves(size);
        for (int top = 0; top < PF_BLOCK_SIDE; top += 2 * size) {
            for (int y = top; y < top + size; y++) {
                const uint64_t differing = (rows[y] >> size ^ rows[y + size]) & lower;
                rows[y] ^= differing << size;
                rows[y + size] ^= differing;
            }
        }
    }
}

static void flip_x(uint64_t rows[PF_BLOCK_SIDE])
{
    for (int size = PF_BLOCK_SIDE / 2; size > 0; size /= 2) {
        const uint64_t lower = lower_halves(size);
        for (int y = 0; y < PF_BLOCK_SIDE; y++)
            rows[y] = (rows[y] & lower) << size | (rows[y] >> size & lower);
    }
}

static void flip_y(uint64_t rows[PF_BLOCK_SIDE])
{
    for (int top = 0, bottom = PF_BLOCK_SIDE - 1; top < bottom; top++, bottom--) {
        const uint64_t row = rows[top];
        rows[top] = rows[bottom];
        rows[bottom] = row;
    }
}

void pf_block_turn(PfBlock *block, PfSymmetry symmetry)
{
    if ((symmetry & PF_SWAP_AXES) != 0)
        swap_axes(block->rows);
    if ((symmetry & PF_FLIP_X) != 0)
        flip_x(block->rows);
    if ((symmetry & PF_FLIP_Y) != 0)
        flip_y(block->rows);
}
