/* The widget that plays a level. The player and the editor's playtest both use it.
 *
 * Signals:
 *   ended (const PfPlayNews *news)   a try by the player is over
 *   next                          the player wants the next level
 */
#pragma once

#include "view/play.h"

#include <gtk/gtk.h>

#define PF_TYPE_PLAY_VIEW (pf_play_view_get_type())
G_DECLARE_FINAL_TYPE(PfPlayView, pf_play_view, PF, PLAY_VIEW, GtkWidget)

/* `last` is an earlier result to show, or NULL. */
void pf_play_view_start(PfPlayView *self, PfLevel *level, const PfRun *last, bool has_next);
void pf_play_view_watch(PfPlayView *self, PfLevel *level, PfReplay *script);
void pf_play_view_stop(PfPlayView *self);

void pf_play_view_toggle_pause(PfPlayView *self);
void pf_play_view_restart(PfPlayView *self);
