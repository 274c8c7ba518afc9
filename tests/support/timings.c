#include "support/timings.h"

Timings *timings_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

void timings_add_since(Timings *timings, gint64 start)
{
    const double ms = (double)(g_get_monotonic_time() - start) / 1000;
    g_array_append_val(timings, ms);
}

static int compare(const void *a, const void *b)
{
    const double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double timings_percentile(Timings *timings, int percent)
{
    g_array_sort(timings, compare);
    return g_array_index(timings, double, (timings->len - 1) * (guint)percent / 100);
}

void timings_report(Timings *timings, const char *name, int percent, double target)
{
    const double high = timings_percentile(timings, percent);
    g_print("%-44s median %7.2f ms   p%-3d %7.2f ms", name, timings_percentile(timings, 50),
            percent, high);
    if (target > 0)
        g_print("   %s %g ms", high <= target ? "meets" : "MISSES", target);
    g_print("\n");
}
