#include "ui/verdict.h"

#include <glib/gi18n.h>

void pf_verdict_show(GtkLabel *badge, PfJudgement *judgement)
{
    static const char *const signs[] = {
        [PF_BEATABLE] = "✓", [PF_UNBEATABLE] = "✗", [PF_UNKNOWN] = "?", [PF_INVALID] = "!"};
    g_autofree char *text = judgement != NULL
                                ? g_strconcat(signs[judgement->verdict], " ",
                                              pf_verdict_label(judgement->verdict), NULL)
                                : g_strdup(_("Proving…"));
    const char *style = judgement != NULL ? pf_verdict_key(judgement->verdict) : "pending";
    gtk_label_set_text(badge, text);
    if (!gtk_widget_has_css_class(GTK_WIDGET(badge), style))
        gtk_widget_set_css_classes(GTK_WIDGET(badge), (const char *[]){"verdict", style, NULL});
    gtk_widget_set_visible(GTK_WIDGET(badge), TRUE);
}
