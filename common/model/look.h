/* How a game looks. It draws with cairo alone, and drawing changes nothing. */
#pragma once

#include "model/rules.h"

#include <cairo.h>

/* Where a level's cells lie in its world. All in the game's own px. */
typedef struct {
    double width, height;
    double left, top;
    double cell_width, cell_height;
} PfLayout;

enum {
    PF_SPARK_LIFE_MS = 600
};

/* An event that is recent enough to show. */
typedef struct {
    PfEvent event;
    int64_t ms; /* the game time when it happened */
} PfSpark;

/* One frame of a run. */
typedef struct {
    PfLevel *level;
    const void *stage;
    const void *previous, *current;             /* the states round this moment */
    const void *ghost_previous, *ghost_current; /* the same of an earlier run, or NULL */
    double blend;                               /* from 0 at `previous` to 1 at `current` */
    double ms; /* game time, which runs on a little after the end */
    const PfSpark *sparks;
    size_t n_sparks;
    const PfPath *trail;
    const PfPath *answer; /* NULL unless it was asked for */
    unsigned switches;    /* a bit for each of the game's switches that is on */
    bool is_calm;         /* the desktop has animations off: nothing may shake, flash or spin */
    double width, height; /* of the area to fill */
} PfScene;

static inline bool pf_switch_is_on(unsigned switches, size_t index)
{
    return (switches >> index & 1) != 0;
}

static inline double pf_scene_blend(const PfScene *scene, double previous, double current)
{
    return previous + (current - previous) * scene->blend;
}

enum {
    PF_MAX_READOUTS = 4
};

/* A number on the player's bar. */
typedef struct {
    const char *label; /* translated */
    int64_t value;
    int64_t total; /* shown as "value / total" unless it is 0 */
    bool is_time;  /* `value` is in ms */
} PfReadout;

/* What the player is told besides the time. Labels and signs are translated. */
typedef struct {
    PfReadout readouts[PF_MAX_READOUTS];
    size_t n_readouts;
    bool has_progress;
    double progress;  /* from 0 to 1 */
    const char *sign; /* a warning across the view, or NULL */
} PfStatus;

static inline void pf_status_add(PfStatus *status, PfReadout readout)
{
    g_assert(status->n_readouts < PF_MAX_READOUTS);
    status->readouts[status->n_readouts++] = readout;
}

typedef struct {
    PfLayout (*layout)(PfLevel *level);
    /* Draws a level at rest, in its world's px, whatever is wrong with it. Its cost follows what
     * the clip lets through, not the level's size. */
    void (*draw_level)(PfLevel *level, cairo_t *cr);
    /* Optional: draws a palette entry in a square of side 1. Without it, its colour is shown. */
    void (*draw_tile)(PfLevel *level, cairo_t *cr, size_t layer, PfCell cell);
    /* Fills the whole of the scene's area. */
    void (*draw_scene)(const PfScene *scene, cairo_t *cr);
    bool draws_ghost;
    /* What the player must do, in a translated sentence. Free it with g_free(). */
    char *(*describe_goal)(PfLevel *level);
    /* For a game that takes PF_MOVE_POINT: the px that lies at `x` in a scene of that size. */
    int32_t (*pointer_x)(PfLevel *level, double x, double width, double height);
    /* Optional: `status` comes zeroed. */
    void (*status)(const void *stage, const void *state, PfStatus *status);
} PfLook;
