/* Pieces of levels as text: whole, for the clipboard and for stamps, or as bare rows, for people.
 */
#pragma once

#include "model/piece.h"

GString *pf_piece_to_json(PfPiece *piece);
PfPiece *pf_piece_from_json(GBytes *text, GError **error);

/* A line for each row of the first layer, with a space for each cell that is no part of the piece.
 * A pixel is "#" if it is the first ink after the blank, and "." if not. */
char *pf_piece_to_rows(PfPiece *piece);

/* Also takes rows that were copied from a pack file, quotes and all. Errors name the place. */
PfPiece *pf_piece_from_rows(const PfKind *kind, const char *text, GError **error);
