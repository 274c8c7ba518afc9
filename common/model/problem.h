/* What is wrong with a level, and where. */
#pragma once

#include "base/geometry.h"

typedef enum {
    PF_SEVERITY_WARNING, /* the level starts, but not as its designer will want */
    PF_SEVERITY_ERROR,   /* the level cannot start */
} PfSeverity;

typedef struct {
    PfSeverity severity;
    const char *code;    /* for scripts; never translated */
    const char *message; /* translated, and never freed */
    PfBox place;         /* in cells; empty if the problem has no place */
} PfProblem;

/* A GArray of PfProblem. */
typedef GArray PfProblems;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfProblems, g_array_unref)

static inline void pf_problems_add_error(PfProblems *problems, const char *code,
                                         const char *message, PfBox place)
{
    const PfProblem problem = {PF_SEVERITY_ERROR, code, message, place};
    g_array_append_val(problems, problem);
}

static inline void pf_problems_add_warning(PfProblems *problems, const char *code,
                                           const char *message, PfBox place)
{
    const PfProblem problem = {PF_SEVERITY_WARNING, code, message, place};
    g_array_append_val(problems, problem);
}
