/* A medal on its ribbon. */
#pragma once

#include "engine/medal.h"

#include <gtk/gtk.h>

GtkWidget *pf_medal_picture_new(PfMedal medal);
