#include "cli/command.h"

#include "format/pack-schema.h"

#include <glib/gi18n.h>
#include <stdio.h>

static PfExitStatus run(char **operands G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GString) text = pf_pack_schema_to_text();
    fputs(text->str, stdout);
    return PF_EXIT_SUCCESS;
}

const PfCommand pf_schema_command = {
    .name = "schema",
    .summary = N_("Print the JSON Schema of a pack"),
    .options = (const GOptionEntry[]){G_OPTION_ENTRY_NULL},
    .run = run,
};
