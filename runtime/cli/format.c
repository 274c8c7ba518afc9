#include "cli/command.h"

#include "format/pack-json.h"

#include <glib/gi18n.h>

static char *output_path;

static PfExitStatus run(char **operands, GError **error)
{
    g_autofree char *output = g_steal_pointer(&output_path);
    g_autoptr(PfPack) pack = pf_pack_load(operands[0], error);
    if (pack == NULL || !pf_pack_save(pack, output != NULL ? output : operands[0], error))
        return PF_EXIT_TROUBLE;
    return PF_EXIT_SUCCESS;
}

const PfCommand pf_format_command = {
    .name = "format",
    .operands = N_("PACK"),
    .n_operands = 1,
    .summary = N_("Write a pack in the standard layout"),
    .options =
        (const GOptionEntry[]){
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path,
             N_("Write to OUT and leave PACK as it is"), N_("OUT")},
            G_OPTION_ENTRY_NULL,
        },
    .run = run,
};
