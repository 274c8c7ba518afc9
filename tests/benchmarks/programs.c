/* The real windows: what one costs while idle, and how long the editor stalls on large packs. */
#include "support/desktop.h"
#include "support/fixtures.h"
#include "support/scenes.h"
#include "support/timings.h"

enum {
    SETTLE_MS = 3000,
    IDLE_MS = 3000,
    N_LEVELS = 2000,
    N_QUESTIONS = 10,
    QUESTION_GAP_US = 3000,
};

static void report_idle(const char *name)
{
    desktop_measure_cpu(SETTLE_MS);
    g_print("%-44s %d ms of CPU in %d ms\n", name, (int)desktop_measure_cpu(IDLE_MS), IDLE_MS);
}

static void time_idle_windows(void)
{
    g_autofree char *path = test_source_path("data/packs/classic-games.playfield.json");
    desktop_launch("PLAYFIELD_EDITOR", (const char *[]){path, NULL});
    desktop_await("Canvas");
    desktop_focus("Classic");
    report_idle("idle editor");
    desktop_quit();

    desktop_launch("PLAYFIELD_PLAYER", (const char *[]){path, "--level", "maze", NULL});
    desktop_await("*Ready");
    desktop_focus("Maze");
    report_idle("idle player, before a run");
    desktop_do("key Up p");
    desktop_await("*Paused");
    report_idle("idle player, paused");
    desktop_quit();
}

/* Each input is followed by a question, which the window answers once it has dealt with that. */
static void time_stalls(const char *name, const char *const *inputs, int n_rounds)
{
    g_autoptr(Timings) timings = timings_new();
    for (int round = 0; round < n_rounds; round++) {
        for (const char *const *input = inputs; *input != NULL; input++) {
            desktop_do("%s", *input);
            for (int i = 0; i < N_QUESTIONS; i++) {
                const double ms = desktop_measure_stall();
                g_array_append_val(timings, ms);
                g_usleep(QUESTION_GAP_US);
            }
        }
    }
    timings_report(timings, name, 100, 0);
}

static void time_editing(const char *name, PfDraft *draft)
{
    static const char *const inputs[] = {
        "mousemove 400 300 mousedown 1",
        "mousemove 500 340",
        "mousemove 600 300",
        "mouseup 1",
        "key ctrl+z",
        "key ctrl+plus",
        "click 5",
        "key ctrl+0",
        NULL,
    };
    g_autoptr(PfLevel) level = draft;
    g_autofree char *path = scene_save(level, "large.playfield.json");
    desktop_launch_editor(path);
    desktop_do("key b");
    time_stalls(name, inputs, 10);
    desktop_kill();
}

static void time_large_packs(void)
{
    time_editing("stalls in editing 4096 x 4096", scene_noise("racer", 4096, 4096, 5));
    time_editing("stalls in editing an 8192 x 8192 maze", scene_maze(8192, 0));

    g_autoptr(PfPack) sample = test_load_pack("data/packs/tour.playfield.json");
    g_autofree char *path = scene_save_many(sample, N_LEVELS, "many.playfield.json");
    g_autoptr(Timings) opening = timings_new();
    const gint64 start = g_get_monotonic_time();
    desktop_launch("PLAYFIELD_EDITOR", (const char *[]){path, NULL});
    desktop_focus("Untitled");
    timings_add_since(opening, start);
    timings_report(opening, "2,000 levels, launch to window", 100, 0);
    desktop_await("Levels");
    desktop_do("mousemove 100 300");
    time_stalls("stalls in scrolling 2,000 levels",
                (const char *[]){"click --repeat 5 --delay 1 5", NULL}, 60);
    desktop_kill();
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/programs/large-packs", time_large_packs);
    g_test_add_func("/programs/idle-windows", time_idle_windows);
    desktop_begin();
    const int status = g_test_run();
    desktop_end();
    return status;
}
