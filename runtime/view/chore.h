/* Work on a file that the user waits for. A short chore ends before the call returns, so that
 * nothing flashes by. A longer one goes on behind a dialog that can cancel it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *heading;                          /* marked with N_() */
    void (*work)(void *job);                      /* on a worker; it must change nothing else */
    void (*deliver)(GtkWidget *asker, void *job); /* then in the main loop, unless cancelled */
    GDestroyNotify free_job;                      /* on either thread */
} PfChorePlan;

/* Takes `job`. Returns whether it has been delivered already. */
bool pf_chore_run(GtkWidget *asker, const PfChorePlan *plan, const char *path, void *job);
