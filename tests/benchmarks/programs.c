/* The real programs: how long `playfield format` takes, and what a window costs while idle. */
#include "support/desktop.h"
#include "support/fixtures.h"
#include "support/scenes.h"
#include "support/timings.h"

enum {
    N_RUNS = 5,
    SETTLE_MS = 3000,
    IDLE_MS = 3000
};

static void time_format(const char *name, PfDraft *draft)
{
    g_autoptr(PfLevel) level = draft;
    g_autofree char *text = test_level_text(level);
    g_autofree char *path = test_file("large.playfield.json", text);
    g_autoptr(Timings) timings = timings_new();
    for (int i = 0; i < N_RUNS; i++) {
        const gint64 start = g_get_monotonic_time();
        g_autoptr(GSubprocess) process = g_subprocess_new(
            G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("PLAYFIELD"), "format", path, NULL);
        g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
        timings_add_since(timings, start);
    }
    timings_report(timings, name, 100, 0);
}

static void time_command(void)
{
    time_format("format, 1024 x 1024 grid", scene_noise("racer", 1024, 1024, 5));
    time_format("format, 4096 x 4096 grid", scene_noise("racer", 4096, 4096, 5));
    time_format("format, 8192 x 8192 maze", scene_maze(8192, 0));
}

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

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/programs/command", time_command);
    g_test_add_func("/programs/idle-windows", time_idle_windows);
    desktop_begin();
    const int status = g_test_run();
    desktop_end();
    return status;
}
