#include "view/chore.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <stdatomic.h>

enum {
    PATIENCE_US = 250 * 1000
};

typedef enum {
    FATE_OPEN,
    FATE_CANCELLED,
    FATE_COMMITTED,
} Fate;

typedef struct {
    const PfChorePlan *plan;
    void *job;
    GtkWidget *asker; /* weak */
    _Atomic Fate fate;
    GAsyncQueue *finished; /* gets one item when the work is done */
    GtkWindow *dialog;     /* NULL if it was short, and once the dialog has gone */
} Chore;

/* The worker and the user race to decide. Returns whether `fate` is how it came out. */
static bool seal(Chore *chore, Fate fate)
{
    Fate found = FATE_OPEN;
    return atomic_compare_exchange_strong(&chore->fate, &found, fate) || found == fate;
}

static void work(GTask *task, void *source G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    Chore *chore = data;
    chore->plan->work(chore->job);
    if (chore->plan->commit != NULL && seal(chore, FATE_COMMITTED))
        chore->plan->commit(chore->job);
    g_async_queue_push(chore->finished, chore);
    g_task_return_boolean(task, TRUE);
}

static gboolean on_close_request(Chore *chore, AdwMessageDialog *dialog)
{
    if (seal(chore, FATE_CANCELLED))
        return GDK_EVENT_PROPAGATE;
    adw_message_dialog_set_response_enabled(dialog, "close", FALSE);
    return GDK_EVENT_STOP;
}

/* Whether it is answered, is done with, or goes with its window. */
static void on_dialog_gone(Chore *chore)
{
    seal(chore, FATE_CANCELLED);
    g_signal_handlers_disconnect_by_data(chore->dialog, chore);
    chore->dialog = NULL;
}

static void on_finished(GObject *source G_GNUC_UNUSED, GAsyncResult *task G_GNUC_UNUSED, void *data)
{
    Chore *chore = data;
    if (chore->dialog != NULL) {
        gtk_window_destroy(chore->dialog);
        if (chore->asker != NULL)
            chore->plan->deliver(chore->asker, chore->job);
    }
    chore->plan->free_job(chore->job);
    g_clear_weak_pointer(&chore->asker);
    g_async_queue_unref(chore->finished);
    g_free(chore);
}

/* It is modal, so that the window is as the asker left it when the job is delivered. */
static void present_dialog(Chore *chore, const char *path)
{
    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : NULL;
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(chore->asker)),
                                               _(chore->plan->heading), name);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Cancel"));
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog),
                                       g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    g_signal_connect_swapped(dialog, "close-request", G_CALLBACK(on_close_request), chore);
    g_signal_connect_swapped(dialog, "unrealize", G_CALLBACK(on_dialog_gone), chore);
    chore->dialog = GTK_WINDOW(dialog);
    gtk_window_present(chore->dialog);
}

bool pf_chore_run(GtkWidget *asker, const PfChorePlan *plan, const char *path, void *job)
{
    Chore *chore = g_new(Chore, 1);
    *chore = (Chore){.plan = plan, .job = job, .finished = g_async_queue_new()};
    g_set_weak_pointer(&chore->asker, asker);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, chore);
    g_task_set_task_data(task, chore, NULL);
    g_task_run_in_thread(task, work);

    const bool is_short = g_async_queue_timeout_pop(chore->finished, PATIENCE_US) != NULL;
    if (is_short)
        plan->deliver(asker, job);
    else
        present_dialog(chore, path);
    return is_short;
}
