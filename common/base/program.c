#include "base/program.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

char *pf_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program != NULL ? g_path_get_dirname(program) : g_build_filename(PF_PREFIX, "bin", NULL);
}

void pf_program_init(void)
{
    g_autofree char *folder = pf_program_folder();
    g_autofree char *locale_folder = g_build_filename(folder, "..", PF_LOCALE_FOLDER, NULL);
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
