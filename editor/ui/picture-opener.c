#include "ui/picture-opener.h"

#include "base/signals.h"
#include "engine/errand.h"
#include "format/import/import.h"
#include "ui/exchange/exchange.h"
#include "ui/open-actions.h"
#include "view/dialogs.h"

#include <glib/gi18n.h>

static const char path_key[] = "playfield-picture-path";

typedef struct {
    PfEditorWindow *window; /* not for the worker */
    char *path;
    PfSource *source;
    PfPack *levels;
    GError *error;
} Reading;

/* The new reading takes the place of the first, if that is still there. */
static void take_corrected(GtkWidget *window, PfPack *levels, const PfGrid *original)
{
    PfDocument *document = pf_editor_window_document(PF_EDITOR_WINDOW(window));
    PfLevel *level = pf_pack_level(levels, 0);
    size_t index = 0;
    if (!pf_pack_find(pf_document_pack(document), pf_level_text(level, PF_LEVEL_ID), &index)) {
        pf_open_take_imported(window, levels, original);
        return;
    }
    pf_document_select(document, index);
    pf_document_commit_level(document, level, NULL);
}

static void correct(GtkWidget *window)
{
    pf_import_file(window, g_object_get_data(G_OBJECT(window), path_key), take_corrected);
}

static void offer_correction(PfEditorWindow *window, const char *path)
{
    AdwToast *toast = adw_toast_new(_("The level is shown over its picture"));
    adw_toast_set_button_label(toast, _("_Correct…"));
    adw_toast_set_timeout(toast, 10);
    g_object_set_data_full(G_OBJECT(window), path_key, g_strdup(path), g_free);
    pf_follow(toast, "button-clicked", correct, window);
    pf_editor_window_show_toast(window, toast);
}

static void read_picture(void *job, const atomic_bool *recalled)
{
    Reading *reading = job;
    g_autoptr(PfNotes) notes = pf_notes_new();
    reading->source = pf_source_load(reading->path, &reading->error);
    if (reading->source != NULL && !atomic_load(recalled))
        reading->levels =
            pf_source_convert(reading->source, &(PfImportChoices){0}, notes, &reading->error);
}

static void deliver(void *toast, void *job)
{
    const Reading *reading = job;
    adw_toast_dismiss(toast);
    if (reading->levels == NULL) {
        pf_show_error(GTK_WIDGET(reading->window), _("The File Cannot Be Opened"), reading->error);
        return;
    }
    pf_open_take_imported(GTK_WIDGET(reading->window), reading->levels, reading->source->picture);
    offer_correction(reading->window, reading->path);
}

static void reading_free(void *job)
{
    Reading *reading = job;
    g_free(reading->path);
    g_clear_pointer(&reading->source, pf_source_unref);
    pf_pack_assign(&reading->levels, NULL);
    g_clear_error(&reading->error);
    g_free(reading);
}

/* The errand lasts as long as the toast, which the window owns. */
void pf_open_picture(PfEditorWindow *window, const char *path)
{
    static const PfErrandPlan plan = {read_picture, deliver, reading_free};
    AdwToast *toast = adw_toast_new(_("Reading the picture…"));
    adw_toast_set_button_label(toast, _("_Cancel"));
    adw_toast_set_timeout(toast, 0);
    PfErrand *errand = pf_errand_new(&plan, toast);
    g_object_set_data_full(G_OBJECT(toast), "playfield-errand", errand,
                           (GDestroyNotify)pf_errand_free);
    g_signal_connect_swapped(toast, "dismissed", G_CALLBACK(pf_errand_recall), errand);
    pf_editor_window_show_toast(window, toast);

    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){.window = window, .path = g_strdup(path)};
    pf_errand_send(errand, reading);
}
