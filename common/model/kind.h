/* What a game is: one constant table. Nothing outside a game's folder knows more of it than this.
 *
 * Text in the table is marked with N_() and translated where it is shown. */
#pragma once

#include "model/generator.h"
#include "model/intake.h"
#include "model/look.h"
#include "model/picture-hints.h"
#include "model/solver.h"
#include "model/tool.h"

/* A choice that is the player's, not the designer's. */
typedef struct {
    const char *id;
    const char *label;
    char key; /* a small letter */
    bool is_on_at_first;
    bool is_calming; /* it lessens motion, so it starts on where the desktop has no animations */
} PfSwitch;

typedef struct {
    unsigned moves; /* a PF_MOVE_BIT() for each that the rules take, other than none */
    const char *help;
    const PfSwitch *switches;
    size_t n_switches;
    /* Optional: makes the next tick's input. Without it, pf_keys_take_held() does. */
    PfInput (*steer)(PfKeys *keys, const void *state, unsigned switches);
    /* A run is started from a map of the level. A loss goes straight back there, and a win leads
     * on to the next level by itself. */
    bool starts_from_map;
} PfControls;

typedef struct {
    /* A level to learn from, which can be won. */
    PfDraft *(*new_starter)(void);
    PfDraft *(*new_blank)(void);
    /* Optional: makes a playable level of a picture. */
    PfDraft *(*new_from_picture)(const PfGrid *picture, const PfPictureHints *hints);
    const PfTool *const *tools;
    size_t n_tools;
    const PfRecipe *recipes;
    size_t n_recipes;
    PfIntake intake;
} PfWorkshop;

struct PfKind {
    const char *id; /* in files */
    const char *name;
    const char *summary;
    bool has_points;
    const PfSchema *schema;
    /* Adds what is wrong with a level. It runs after every edit, so it is quick. */
    void (*lint)(PfLevel *level, PfProblems *problems);
    const PfRules *rules;
    const PfLook *look;
    const PfControls *controls;
    const PfWorkshop *workshop;
    const PfSolver *solver;
    const PfGenerator *generator;
};
