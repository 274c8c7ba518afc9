/* The widget that plays a level. The player and the editor's playtest both use it.
 *
 * Signals:
 *   phase-changed                    the play is another, or is in another phase
 *   ended (const PfPlayNews *news)   a try by the player is over
 *   next                             the player wants the next level */
#pragma once

#include "view/play.h"

#include <gtk/gtk.h>

#define PF_TYPE_PLAY_VIEW (pf_play_view_get_type())
G_DECLARE_FINAL_TYPE(PfPlayView, pf_play_view, PF, PLAY_VIEW, GtkWidget)

/* Takes `play`, and sets it up by the user's preferences. */
void pf_play_view_start(PfPlayView *self, PfPlay *play);
void pf_play_view_stop(PfPlayView *self);

/* NULL while it is stopped. */
const PfPlay *pf_play_view_play(PfPlayView *self);

void pf_play_view_pause(PfPlayView *self);
void pf_play_view_toggle_pause(PfPlayView *self);
void pf_play_view_restart(PfPlayView *self);

/* See pf_play_rewind(). */
void pf_play_view_rewind(PfPlayView *self, const PfTake *take);
