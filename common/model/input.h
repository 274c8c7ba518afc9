/* What a player does in one tick, and the keys that it is made from. */
#pragma once

#include "base/geometry.h"

typedef enum {
    PF_MOVE_NONE,
    PF_MOVE_UP,
    PF_MOVE_RIGHT,
    PF_MOVE_DOWN,
    PF_MOVE_LEFT,
    PF_MOVE_FIRE,
    PF_MOVE_POINT,
    PF_N_MOVES,
} PfMove;

#define PF_MOVE_BIT(move) (1U << (move))

typedef struct {
    PfMove move;
    int32_t x; /* with PF_MOVE_POINT, the pointer's place in px; otherwise 0 */
} PfInput;

enum {
    PF_MAX_POINTER_X = 9999
};

static inline bool pf_move_is_direction(PfMove move)
{
    return move >= PF_MOVE_UP && move <= PF_MOVE_LEFT;
}

static inline PfDirection pf_move_direction(PfMove move)
{
    return (PfDirection)(move - PF_MOVE_UP);
}

static inline PfMove pf_direction_move(PfDirection direction)
{
    return (PfMove)(PF_MOVE_UP + direction);
}

/* -1 for left, 1 for right and 0 for anything else. */
static inline int pf_move_sideways(PfMove move)
{
    return (move == PF_MOVE_RIGHT) - (move == PF_MOVE_LEFT);
}

enum {
    PF_MAX_WAITING_PRESSES = 3
};

/* What the player's hands have done since the last tick. All zero is no key down. */
typedef struct {
    uint8_t held[PF_N_MOVES]; /* how many keys for each move are down */
    PfMove presses[PF_MAX_WAITING_PRESSES];
    size_t n_presses;
    bool is_pointing; /* the pointer has moved since a key last steered */
    int32_t pointer_x;
} PfKeys;

void pf_keys_press(PfKeys *keys, PfMove move);
void pf_keys_release(PfKeys *keys, PfMove move);
void pf_keys_point(PfKeys *keys, int32_t x);

/* For games that take one press a tick: the oldest that is waiting, or PF_MOVE_NONE. */
PfMove pf_keys_take_press(PfKeys *keys);

/* For games where keys are held: left or right, and none if both. A tap between two ticks counts
 * as held for one. Fire comes first, and the pointer last. Only moves in `allowed` are given. */
PfInput pf_keys_take_held(PfKeys *keys, unsigned allowed);
