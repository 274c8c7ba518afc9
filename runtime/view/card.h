/* A level's picture over two lines of text. It stands for a game, a pack or a level. */
#pragma once

#include "model/pack.h"

#include <gtk/gtk.h>

#define PF_TYPE_CARD (pf_card_get_type())
G_DECLARE_FINAL_TYPE(PfCard, pf_card, PF, CARD, GtkBox)

/* `level` may be NULL. An empty subtitle takes no room. */
void pf_card_show(PfCard *self, PfLevel *level, const char *title, const char *subtitle);

/* A label in the corner of the picture. It is hidden at first. */
GtkLabel *pf_card_badge(PfCard *self);

/* A new button with a card on it. */
GtkWidget *pf_card_button_new(PfLevel *level, const char *title, const char *subtitle);

/* Adds a button for each pack. Each activates `action` with the pack's index. */
void pf_card_add_packs(GtkFlowBox *shelf, const GPtrArray *packs, const char *action);
