#include "base/program.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

/* Found from the running program, so that an installation can be moved to any prefix. */
static char *find_locale_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program == NULL)
        return g_build_filename(PF_PREFIX, PF_LOCALE_FOLDER, NULL);
    g_autofree char *folder = g_path_get_dirname(program);
    return g_build_filename(folder, "..", PF_LOCALE_FOLDER, NULL);
}

void pf_program_init(void)
{
    g_autofree char *locale_folder = find_locale_folder();
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, locale_folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    signal(SIGXFSZ, SIG_IGN);
}

void pf_program_speak_untranslated(void)
{
    setlocale(LC_MESSAGES, "C");
}
