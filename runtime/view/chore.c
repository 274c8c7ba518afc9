#include "view/chore.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
    PATIENCE_US = 250 * 1000
};

typedef struct {
    const PfChorePlan *plan;
    void *job;
    GtkWidget *asker;
    GAsyncQueue *finished; /* gets one item when the work is done */
    GtkWindow *dialog;     /* NULL if it was short */
} Chore;

static void chore_free(void *data)
{
    Chore *chore = data;
    chore->plan->free_job(chore->job);
    g_async_queue_unref(chore->finished);
    g_free(chore);
}

static void work(GTask *task, void *source G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    Chore *chore = data;
    chore->plan->work(chore->job);
    g_async_queue_push(chore->finished, chore);
    g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source G_GNUC_UNUSED, GAsyncResult *task, void *data)
{
    const Chore *chore = data;
    if (chore->dialog == NULL || g_task_had_error(G_TASK(task)))
        return;
    gtk_window_destroy(chore->dialog);
    chore->plan->deliver(chore->asker, chore->job);
}

/* It is modal, so that the window is as the asker left it when the job is delivered. */
static GtkWindow *present_dialog(const Chore *chore, const char *path, GCancellable *cancellable)
{
    g_autofree char *name = g_filename_display_basename(path);
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(chore->asker)),
                                               _(chore->plan->heading), name);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Cancel"));
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog),
                                       g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    /* Whether it is answered or goes with its window. */
    g_signal_connect_object(dialog, "unrealize", G_CALLBACK(g_cancellable_cancel), cancellable,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

bool pf_chore_run(GtkWidget *asker, const PfChorePlan *plan, const char *path, void *job)
{
    Chore *chore = g_new(Chore, 1);
    *chore = (Chore){plan, job, asker, g_async_queue_new(), NULL};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_finished, chore);
    g_task_set_task_data(task, chore, chore_free);
    g_task_run_in_thread(task, work);

    const bool is_short = g_async_queue_timeout_pop(chore->finished, PATIENCE_US) != NULL;
    if (is_short)
        plan->deliver(asker, job);
    else
        chore->dialog = present_dialog(chore, path, cancellable);
    return is_short;
}
