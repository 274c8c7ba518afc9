/* Text that snapshots share: a GRefString, or NULL for no text. */
#pragma once

#include <glib.h>

static inline char *pf_text_share(char *text)
{
    return text != NULL ? g_ref_string_acquire(text) : NULL;
}

/* Replaces the text in `slot` with a copy of `value`. NULL and "" both clear it. */
static inline void pf_text_set(char **slot, const char *value)
{
    char *old = *slot;
    *slot = value != NULL && value[0] != '\0' ? g_ref_string_new(value) : NULL;
    if (old != NULL)
        g_ref_string_release(old);
}

static inline const char *pf_text_get(const char *text)
{
    return text != NULL ? text : "";
}
