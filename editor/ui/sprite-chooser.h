/* Buttons that give the chosen level a sprite from a picture file, or take it away. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

#define PF_TYPE_SPRITE_CHOOSER (pf_sprite_chooser_get_type())
G_DECLARE_FINAL_TYPE(PfSpriteChooser, pf_sprite_chooser, PF, SPRITE_CHOOSER, GtkBox)

/* It serves while the chosen level is of the game that it is of now. */
GtkWidget *pf_sprite_chooser_new(PfDocument *document, size_t layer);
