/* Part of a level, lifted out: what is moved, copied and stamped. It has the cells of every layer,
 * and the objects whose middle lay on them. Read-only and reference-counted. */
#pragma once

#include "base/area.h"
#include "model/level.h"

typedef const struct PfPieceData {
    PfLevel *level; /* as large as the piece, with the settings of the level that it came from */
    PfArea shape;   /* the cells of it that count */
} PfPiece;

/* Takes `shape`, which lies within the level. */
PfPiece *pf_piece_new(PfLevel *level, PfArea shape);

/* `area` is not empty. */
PfPiece *pf_piece_copy_from(PfLevel *level, const PfArea *area);
PfPiece *pf_piece_turn(PfPiece *piece, PfSymmetry symmetry);

PfPiece *pf_piece_ref(PfPiece *piece);
void pf_piece_unref(PfPiece *piece);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfPiece, pf_piece_unref)

/* Makes `slot` hold a reference to `piece`. Either may be NULL. */
void pf_piece_assign(PfPiece **slot, PfPiece *piece);

/* Where the piece's cells lie with its corner at `corner`. The piece keeps the mask. */
static inline PfArea pf_piece_area_at(PfPiece *piece, PfPoint corner)
{
    return (PfArea){pf_box_move(piece->shape.box, corner.x, corner.y), piece->shape.mask};
}

/* The piece is of the draft's game. An object of which a level has only one, such as its start, is
 * put down only if the level lacks it: so it goes with a move, but a copy does not take it away. */
void pf_draft_paste(PfDraft *draft, PfPiece *piece, PfPoint corner);

/* Takes away all that a piece of `area` would hold. */
void pf_draft_erase(PfDraft *draft, const PfArea *area);
