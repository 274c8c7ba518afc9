#include "ui/verdict.h"

#include "view/card.h"

#include <glib/gi18n.h>

void pf_verdict_show(GtkLabel *badge, PfJudgement *judgement)
{
    static const char *const signs[] = {
        [PF_BEATABLE] = "✓", [PF_UNBEATABLE] = "✗", [PF_UNKNOWN] = "?", [PF_INVALID] = "!"};
    g_autofree char *text =
        judgement != NULL ? g_strconcat(signs[judgement->verdict], " ",
                                        pf_verdict_label(judgement->verdict), NULL)
                          /* Translators: the program is looking for a way to win the level. */
                          : g_strdup(_("Proving…"));
    pf_badge_show(badge, text, judgement != NULL ? pf_verdict_key(judgement->verdict) : "pending");
}
