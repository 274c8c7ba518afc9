#include "engine/errand.h"

#include <gio/gio.h>
#include <stdbool.h>

/* Its owner holds a reference, and so does the task that runs. */
struct PfErrand {
    const PfErrandPlan *plan;
    void *owner;
    void *running, *waiting;
    atomic_bool is_recalled; /* the job that runs */
};

PfErrand *pf_errand_new(const PfErrandPlan *plan, void *owner)
{
    PfErrand *errand = g_rc_box_new0(PfErrand);
    errand->plan = plan;
    errand->owner = owner;
    return errand;
}

void pf_errand_free(PfErrand *errand)
{
    pf_errand_recall(errand);
    g_rc_box_release(errand);
}

static void work(GTask *task, void *source G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    const PfErrand *errand = data;
    errand->plan->work(errand->running, &errand->is_recalled);
    g_task_return_boolean(task, TRUE);
}

static void start_next(PfErrand *errand);

static void on_done(GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED, void *data)
{
    PfErrand *errand = data;
    if (!errand->is_recalled)
        errand->plan->deliver(errand->owner, errand->running);
    g_clear_pointer(&errand->running, errand->plan->free_job);
    start_next(errand);
    g_rc_box_release(errand);
}

static void start_next(PfErrand *errand)
{
    if (errand->running != NULL || errand->waiting == NULL)
        return;
    errand->running = g_steal_pointer(&errand->waiting);
    errand->is_recalled = false;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_done, g_rc_box_acquire(errand));
    g_task_set_task_data(task, errand, NULL);
    g_task_run_in_thread(task, work);
}

void pf_errand_send(PfErrand *errand, void *job)
{
    g_clear_pointer(&errand->waiting, errand->plan->free_job);
    errand->waiting = job;
    start_next(errand);
}

void pf_errand_recall(PfErrand *errand)
{
    g_clear_pointer(&errand->waiting, errand->plan->free_job);
    errand->is_recalled = true;
}
