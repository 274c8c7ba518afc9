/* A popover that resizes the chosen level, keeping its cells at a side or in the middle. */
#pragma once

#include "core/document.h"

#include <gtk/gtk.h>

#define PF_TYPE_RESIZER (pf_resizer_get_type())
G_DECLARE_FINAL_TYPE(PfResizer, pf_resizer, PF, RESIZER, GtkPopover)

GtkWidget *pf_resizer_new(PfDocument *document);
