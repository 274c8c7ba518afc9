#include "ui/exchange/import-job.h"

typedef struct {
    PfImportJob job;
    PfImportJobFunc done;
    void *owner;
} Errand;

static void errand_free(void *data)
{
    PfImportJob *job = &((Errand *)data)->job;
    g_free(job->name);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_clear_pointer(&job->tallies, g_ptr_array_unref);
    g_clear_pointer(&job->choices.legend, g_array_unref);
    g_clear_pointer(&job->notes, g_ptr_array_unref);
    g_clear_error(&job->error);
    pf_pack_assign(&job->levels, NULL);
    if (job->source != NULL)
        pf_source_unref(job->source);
    g_free(data);
}

static void read_source(PfImportJob *job)
{
    job->source = job->bytes != NULL ? pf_source_read(job->bytes, job->name, &job->error)
                                     : pf_source_load(job->name, &job->error);
    job->tallies = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    if (job->source == NULL || !job->source->has_layers)
        return;
    for (size_t i = 0; i < job->source->sheets->len; i++)
        g_ptr_array_add(job->tallies,
                        pf_sheet_tally(job->source->sheets->pdata[i], PF_MOST_LEGEND_ROWS));
}

static void work(GTask *task, void *source G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    PfImportJob *job = &((Errand *)data)->job;
    if (job->source == NULL) {
        read_source(job);
    } else {
        job->notes = pf_notes_new();
        job->levels = pf_source_convert(job->source, &job->choices, job->notes, &job->error);
    }
    g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source G_GNUC_UNUSED, GAsyncResult *result,
                        void *data G_GNUC_UNUSED)
{
    const Errand *errand = g_task_get_task_data(G_TASK(result));
    if (!g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        errand->done(errand->owner, &errand->job);
}

void pf_import_job_run(const PfImportJob *job, GCancellable *cancellable, PfImportJobFunc done,
                       void *owner)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){*job, done, owner};
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_finished, NULL);
    g_task_set_task_data(task, errand, errand_free);
    g_task_run_in_thread(task, work);
}
