/* Samples of how long something took, for benchmarks. */
#pragma once

#include <glib.h>

/* A GArray of ms. */
typedef GArray Timings;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timings, g_array_unref)

Timings *timings_new(void);

/* Adds the time since `start`, which is from g_get_monotonic_time(). */
void timings_add_since(Timings *timings, gint64 start);

double timings_percentile(Timings *timings, int percent);

/* Prints the median and a percentile, and whether that meets a target in ms, if it is not 0. */
void timings_report(Timings *timings, const char *name, int percent, double target);
