/* The control that suits a field's type. */
#pragma once

#include "model/schema.h"

#include <gtk/gtk.h>

typedef void (*PfControlChangedFunc)(GtkWidget *control, void *data);

/* `changed` is also called for pf_field_control_set(). */
GtkWidget *pf_field_control_new(const PfFieldSpec *field, PfControlChangedFunc changed, void *data);

int32_t pf_field_control_get(GtkWidget *control, const PfFieldSpec *field);
void pf_field_control_set(GtkWidget *control, const PfFieldSpec *field, int32_t value);
