#include "base/error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(playfield_error, pf_error)

bool pf_fail(GError **error, PfErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(PF_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return false;
}

void pf_error_name_file(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
}

bool pf_error_name_line(GError **error, size_t line)
{
    /* Translators: put before an error message. */
    g_prefix_error(error, _("line %zu: "), line);
    return false;
}

bool pf_error_name_place(GError **error, size_t line, size_t column)
{
    /* Translators: put before an error message. */
    g_prefix_error(error, _("line %zu, column %zu: "), line, column);
    return false;
}
