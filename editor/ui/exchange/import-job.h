/* Reading and converting a file on a worker. */
#pragma once

#include "format/import/import.h"

#include <gio/gio.h>

enum {
    PF_MOST_LEGEND_ROWS = 64
};

/* The worker reads the file unless there is a source, and otherwise converts that. */
typedef struct {
    char *name;    /* the file's path, unless there are bytes */
    GBytes *bytes; /* or NULL */

    PfSource *source;
    GPtrArray *tallies; /* from pf_sheet_tally(), for each of the source's layers */

    PfImportChoices choices; /* the job owns the legend */
    PfPack *levels;
    PfNotes *notes;

    GError *error;
} PfImportJob;

typedef void (*PfImportJobFunc)(void *owner, const PfImportJob *job);

/* Takes what `job` holds. `done` is called on this thread, unless it was cancelled by then. */
void pf_import_job_run(const PfImportJob *job, GCancellable *cancellable, PfImportJobFunc done,
                       void *owner);
