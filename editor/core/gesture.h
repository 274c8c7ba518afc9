/* One drag with the tool in hand. It is previewed as it goes, and ends as one step of history. */
#pragma once

#include "core/toolbox.h"

typedef struct PfGesture PfGesture;

/* The document has a level. */
PfGesture *pf_gesture_begin(PfToolbox *toolbox, PfPoint cell, bool is_erasing);
void pf_gesture_move(PfGesture *gesture, PfPoint cell);

/* Each frees the gesture. If the level has changed under it, finishing only cancels. */
void pf_gesture_finish(PfGesture *gesture);
void pf_gesture_cancel(PfGesture *gesture);
