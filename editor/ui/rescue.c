#include "ui/rescue.h"

#include "base/signals.h"
#include "view/dialogs.h"

#include <glib/gi18n.h>

static const char orphan_key[] = "playfield-orphan";

/* Work that is open here is not to be dropped for it, so then it gets a window of its own. */
static void restore(PfEditorWindow *window, const PfOrphan *orphan)
{
    if (pf_document_is_modified(pf_editor_window_document(window)))
        window = pf_editor_window_present(gtk_window_get_application(GTK_WINDOW(window)), NULL);
    g_autoptr(GError) error = NULL;
    if (pf_recovery_restore(pf_editor_window_desk(window)->recovery, orphan, &error))
        pf_editor_window_show_workspace(window);
    else
        pf_show_error(GTK_WIDGET(window), _("The Work Cannot Be Restored"), error);
}

static void on_answered(PfEditorWindow *window, const char *response)
{
    PfOrphan *orphan = g_object_steal_data(G_OBJECT(window), orphan_key);
    if (g_str_equal(response, "restore"))
        restore(window, orphan);
    else if (g_str_equal(response, "discard"))
        pf_orphan_delete(orphan);
    if (!g_str_equal(response, "later"))
        pf_rescue_offer(window); /* before this one is let go, so that it is the next */
    pf_orphan_free(orphan);
}

static void ask(PfEditorWindow *window)
{
    const char *origin = pf_orphan_origin(g_object_get_data(G_OBJECT(window), orphan_key));
    g_autofree char *name = origin != NULL ? g_filename_display_name(origin) : NULL;
    g_autofree char *body =
        name != NULL
            /* Translators: %s is a file's path. */
            ? g_strdup_printf(_("The editor ended before changes to “%s” were saved."), name)
            : g_strdup(_("The editor ended before a new pack was saved."));
    const PfResponse responses[] = {
        {"later", _("_Later"), ADW_RESPONSE_DEFAULT},
        {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"restore", _("_Restore"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    pf_ask(GTK_WIDGET(window), _("Restore Unsaved Work?"), body, responses,
           G_CALLBACK(on_answered));
}

void pf_rescue_offer(PfEditorWindow *window)
{
    PfOrphan *orphan = pf_orphan_claim();
    if (orphan == NULL)
        return;
    g_object_set_data_full(G_OBJECT(window), orphan_key, orphan, (GDestroyNotify)pf_orphan_free);

    AdwToast *toast = adw_toast_new(_("Unsaved work was found"));
    /* Translators: a verb. It opens the question whether to restore the work. */
    adw_toast_set_button_label(toast, _("Re_view"));
    adw_toast_set_timeout(toast, 0);
    pf_follow(toast, "button-clicked", ask, window);
    pf_editor_window_show_toast(window, toast);
}
