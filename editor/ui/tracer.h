/* A popover that chooses the picture to trace, and how it shows. */
#pragma once

#include "core/underlay.h"

#include <gtk/gtk.h>

#define PF_TYPE_TRACER (pf_tracer_get_type())
G_DECLARE_FINAL_TYPE(PfTracer, pf_tracer, PF, TRACER, GtkPopover)

GtkWidget *pf_tracer_new(PfUnderlay *underlay);
