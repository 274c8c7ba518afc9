#include "view/bindings.h"

#include "games/games.h"
#include "view/preferences.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

static const PfBinding usual[] = {
    {"up",
     N_("Go Up"),
     PF_COMMAND_MOVE,
     PF_MOVE_UP,
     {GDK_KEY_Up, GDK_KEY_w},
     .button = PF_BUTTON_UP},
    {"down",
     N_("Go Down"),
     PF_COMMAND_MOVE,
     PF_MOVE_DOWN,
     {GDK_KEY_Down, GDK_KEY_s},
     .button = PF_BUTTON_DOWN},
    {"left",
     N_("Go Left"),
     PF_COMMAND_MOVE,
     PF_MOVE_LEFT,
     {GDK_KEY_Left, GDK_KEY_a},
     .button = PF_BUTTON_LEFT},
    {"right",
     N_("Go Right"),
     PF_COMMAND_MOVE,
     PF_MOVE_RIGHT,
     {GDK_KEY_Right, GDK_KEY_d},
     .button = PF_BUTTON_RIGHT},
    {"fire", N_("Serve"), PF_COMMAND_MOVE, PF_MOVE_FIRE, {GDK_KEY_space}, .button = PF_BUTTON_A},
    {"pause",
     N_("Pause"),
     PF_COMMAND_PAUSE,
     0,
     {GDK_KEY_p, GDK_KEY_Pause},
     .button = PF_BUTTON_START},
    {"restart", N_("Restart"), PF_COMMAND_RESTART, 0, {GDK_KEY_r}, .button = PF_BUTTON_Y},
    {"answer", N_("Answer"), PF_COMMAND_ANSWER, 0, {GDK_KEY_h}, .button = PF_BUTTON_X},
};

static void add_switches(PfBindings *bindings, const PfKind *kind)
{
    static const PfButton buttons[] = {PF_BUTTON_X, PF_BUTTON_SELECT};
    for (unsigned i = 0; i < kind->controls->n_switches; i++) {
        const PfSwitch *choice = &kind->controls->switches[i];
        const PfBinding binding = {
            choice->id,           choice->label,
            PF_COMMAND_SWITCH,    i,
            {(guint)choice->key}, i < G_N_ELEMENTS(buttons) ? buttons[i] : PF_NO_BUTTON,
            .kind = kind};
        g_array_append_val(bindings, binding);
    }
}

/* Something that has no name stands for an empty slot. */
static void read_choice(PfBinding *binding)
{
    g_auto(GStrv) names = pf_preferences_get_keys(binding->id);
    binding->is_rebound = names != NULL;
    for (size_t slot = 0; names != NULL && slot < PF_KEYS_IN_A_BINDING; slot++) {
        const guint key = slot < g_strv_length(names) ? gdk_keyval_from_name(names[slot]) : 0;
        binding->keys[slot] = key != GDK_KEY_VoidSymbol ? key : 0;
    }
}

static void store_choice(PfBinding *binding)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t slot = 0; slot < PF_KEYS_IN_A_BINDING; slot++)
        g_strv_builder_add(builder, binding->keys[slot] != 0 ? gdk_keyval_name(binding->keys[slot])
                                                             : "none");
    g_auto(GStrv) names = g_strv_builder_end(builder);
    pf_preferences_set_keys(binding->id, (const char *const *)names);
    binding->is_rebound = true;
}

PfBindings *pf_bindings_new_usual(void)
{
    PfBindings *bindings = g_array_new(FALSE, FALSE, sizeof(PfBinding));
    g_array_append_vals(bindings, usual, G_N_ELEMENTS(usual));
    for (size_t i = 0; i < pf_n_kinds; i++)
        add_switches(bindings, pf_kinds[i]);
    return bindings;
}

PfBindings *pf_bindings_load(void)
{
    PfBindings *bindings = pf_bindings_new_usual();
    for (size_t i = 0; i < bindings->len; i++)
        read_choice(pf_bindings_at(bindings, i));
    return bindings;
}

bool pf_binding_applies(const PfBinding *binding, const PfKind *kind)
{
    if (binding->command == PF_COMMAND_MOVE)
        return (kind->controls->moves & PF_MOVE_BIT(binding->which)) != 0;
    if (binding->command == PF_COMMAND_ANSWER)
        return kind->rules->answer != NULL;
    return binding->kind == NULL || binding->kind == kind;
}

/* A game may make something of a move that its rules do not take. */
static bool is_heard(const PfBinding *binding, const PfKind *kind)
{
    return binding->command == PF_COMMAND_MOVE || pf_binding_applies(binding, kind);
}

const PfBinding *pf_bindings_find_key(const PfBindings *bindings, const PfKind *kind, guint key)
{
    for (size_t i = 0; key != 0 && i < bindings->len * PF_KEYS_IN_A_BINDING; i++) {
        const PfBinding *binding = pf_bindings_at(bindings, i / PF_KEYS_IN_A_BINDING);
        if (binding->keys[i % PF_KEYS_IN_A_BINDING] == key && is_heard(binding, kind))
            return binding;
    }
    return NULL;
}

const PfBinding *pf_bindings_find_button(const PfBindings *bindings, const PfKind *kind,
                                         PfButton button)
{
    for (size_t i = 0; i < bindings->len; i++) {
        if (pf_bindings_at(bindings, i)->button == button &&
            is_heard(pf_bindings_at(bindings, i), kind))
            return pf_bindings_at(bindings, i);
    }
    return NULL;
}

void pf_bindings_assign(PfBindings *bindings, size_t index, size_t slot, guint key)
{
    for (size_t i = 0; key != 0 && i < bindings->len * PF_KEYS_IN_A_BINDING; i++) {
        PfBinding *holder = pf_bindings_at(bindings, i / PF_KEYS_IN_A_BINDING);
        if (holder->keys[i % PF_KEYS_IN_A_BINDING] == key) {
            holder->keys[i % PF_KEYS_IN_A_BINDING] = 0;
            store_choice(holder);
        }
    }
    pf_bindings_at(bindings, index)->keys[slot] = key;
    store_choice(pf_bindings_at(bindings, index));
}

char *pf_key_label(guint key)
{
    static const char *const arrows[] = {"←", "↑", "→", "↓"};
    if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        return g_strdup(arrows[key - GDK_KEY_Left]);
    return gtk_accelerator_get_label(key, 0);
}
