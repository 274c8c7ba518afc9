#include "view/reading.h"

#include "format/pack-json.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
    PATIENCE_US = 250 * 1000
};

typedef struct {
    const PfFileReader *reader;
    char *path;
    GtkWidget *asker;
    GtkWindow *dialog;     /* NULL if the read was short */
    GAsyncQueue *finished; /* gets one item when the worker has set the rest */
    void *result;
    GError *error;
} Reading;

void *pf_read_pack(const char *path, GError **error)
{
    return (void *)pf_pack_load(path, error);
}

void pf_free_read_pack(void *pack)
{
    pf_pack_unref(pack);
}

static void reading_free(void *data)
{
    Reading *reading = data;
    g_free(reading->path);
    g_async_queue_unref(reading->finished);
    g_clear_pointer(&reading->result, reading->reader->free_result);
    g_clear_error(&reading->error);
    g_free(reading);
}

static void work(GTask *task, void *source G_GNUC_UNUSED, void *data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    Reading *reading = data;
    reading->result = reading->reader->read(reading->path, &reading->error);
    g_async_queue_push(reading->finished, reading);
    g_task_return_boolean(task, TRUE);
}

static void hand_over(const Reading *reading)
{
    reading->reader->take(reading->asker, reading->path, reading->result, reading->error);
}

static void on_finished(GObject *source G_GNUC_UNUSED, GAsyncResult *task, void *data)
{
    const Reading *reading = data;
    if (reading->dialog == NULL || g_task_had_error(G_TASK(task)))
        return;
    gtk_window_destroy(reading->dialog);
    hand_over(reading);
}

/* It is modal, so that the window is as the asker left it when the result comes. */
static GtkWindow *present_dialog(const Reading *reading, GCancellable *cancellable)
{
    g_autofree char *name = g_filename_display_basename(reading->path);
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(reading->asker)),
                                               _("Opening…"), name);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Cancel"));
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog),
                                       g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    /* Whether it is answered or goes with its window. */
    g_signal_connect_object(dialog, "unrealize", G_CALLBACK(g_cancellable_cancel), cancellable,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

bool pf_read_file(GtkWidget *asker, const PfFileReader *reader, const char *path)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){reader, g_strdup(path), asker, .finished = g_async_queue_new()};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_finished, reading);
    g_task_set_task_data(task, reading, reading_free);
    g_task_run_in_thread(task, work);

    const bool is_short = g_async_queue_timeout_pop(reading->finished, PATIENCE_US) != NULL;
    if (is_short)
        hand_over(reading);
    else
        reading->dialog = present_dialog(reading, cancellable);
    return is_short;
}
