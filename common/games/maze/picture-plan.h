/* From ink and paint to a maze: its walls, its outline and its two ends. */
#pragma once

#include "base/grid.h"
#include "games/maze/picture-mask.h"

/* picture-gauge.c */
/* The usual widths, in px. Every other length is judged against them. */
typedef struct {
    int32_t corridor, wall;
} MazeGauge;

MazeGauge maze_measure(const PfBitmask *walls);

/* Anything narrower is a pinhole or a speck. */
static inline int32_t maze_least_width(MazeGauge gauge)
{
    return MAX((gauge.corridor + 2) / 4, 1);
}

/* picture-plan.c */
typedef struct {
    MazeGauge gauge;
    bool is_framed;
    PfBitmask *walls;
    PfBitmask *notes;     /* ink that is no wall: words, arrows and dots */
    PfBitmask *paint;     /* colour that is no wall */
    PfBitmask *site;      /* all that lies within the maze's outline */
    PfBitmask *floor;     /* of the site, less its pinholes */
    PfBitmask *corridors; /* the largest piece of the floor */
    MazePiece main_piece; /* the same, by its box and area */
} MazePlan;

/* A wall right round the others may be a frame or the maze's own, as `allows_frame` decides. */
MazePlan *maze_plan_new(const PfBitmask *ink, const PfBitmask *paint, bool allows_frame);
void maze_plan_free(MazePlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazePlan, maze_plan_free)

/* Makes the whole picture the site and all ink wall, for a maze that has no outer wall. */
void maze_plan_drop_outline(MazePlan *plan);

/* picture-gaps.c */
typedef struct {
    size_t count;     /* of `best` */
    PfBox best[2];    /* each spans its opening */
    size_t n_open;    /* all the openings that lead into the corridors */
    size_t n_blocked; /* all that lead some way, but not there */
} MazeGaps;

MazeGaps maze_find_gaps(const MazePlan *plan);

/* picture-marks.c */
typedef struct {
    size_t count;  /* of `best` */
    PfBox best[2]; /* a start comes before a goal */
    bool is_sure;  /* they are in colour, and nothing else could be meant */
} MazeMarks;

/* Looks only at the cells of `site`, or everywhere if that is NULL. */
MazeMarks maze_find_marks(const MazePlan *plan, const PfGrid *picture, const PfBitmask *site);
/* The two tips of a drawn solution, or nothing. */
MazeMarks maze_find_trail(const MazePlan *plan);

/* picture-ends.c */
typedef struct {
    double merit;   /* it means something only beside that of another reading of the picture */
    bool is_sealed; /* no room leads far, so this is no maze at all */
    bool is_plain;  /* no other reading need be tried */
} MazeLikeness;

typedef struct {
    PfBox start, goal;
    MazeLikeness likeness; /* of the plan with these ends to a maze */
} MazeEnds;

/* It may drop the plan's outline. */
MazeEnds maze_find_ends(MazePlan *plan, const PfGrid *picture);

/* picture-likeness.c */
/* `marked` is NULL unless the ends are marks that could mean nothing else. */
MazeLikeness maze_judge_likeness(const MazePlan *plan, const MazeGaps *gaps,
                                 const MazeEnds *marked);

/* picture-course.c */
/* Adds walls that keep a runner from going round the outside. */
void maze_fence_in(MazePlan *plan, const MazeEnds *ends);
/* The square that the runner starts as. */
PfBox maze_fit_runner(const MazePlan *plan, const MazeEnds *ends);
