#include "core/forecaster.h"

#include "base/signals.h"
#include "core/mirror.h"
#include "core/tools.h"
#include "engine/errand.h"

struct _PfForecaster {
    GObject parent_instance;
    PfToolbox *toolbox;
    PfErrand *errand;
    bool is_aimed;
    PfPoint cell;
    PfForecast forecast;
};

G_DEFINE_FINAL_TYPE(PfForecaster, pf_forecaster, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    const PfTool *tool;
    PfStroke stroke;
    PfPoint cell;
    PfForecast forecast; /* comes with the level as it is */
} Job;

static void forecast_clear(PfForecast *forecast)
{
    pf_level_assign(&forecast->level, NULL);
    pf_area_clear(&forecast->selected);
    forecast->reach = (PfBox){0};
}

static PfBox reach_of(const Job *job, PfLevel *level)
{
    if (job->tool->reaches_far)
        return pf_level_bounds(level);
    PfBox footprints[PF_MAX_IMAGES], reach = {0};
    pf_mirror_footprints(job->tool, level, job->stroke, job->cell, footprints);
    for (size_t i = 0; i < PF_MAX_IMAGES; i++)
        reach = pf_box_union(reach, footprints[i]);
    return reach;
}

static void foresee(void *data, const atomic_bool *recalled G_GNUC_UNUSED)
{
    Job *job = data;
    PfForecast *forecast = &job->forecast;
    if (job->tool == &pf_select_alike_tool) {
        forecast->selected = pf_cells_alike(forecast->level, job->stroke.layer, job->cell);
        forecast->reach = forecast->selected.box;
        return;
    }
    g_autoptr(PfPath) points = pf_path_new();
    pf_path_append(points, job->cell);
    PfStroke click = job->stroke;
    click.points = points;
    click.is_finished = true;

    g_autoptr(PfDraft) draft = pf_level_edit(forecast->level);
    pf_mirror_apply(job->tool, draft, &click);
    if (!pf_level_equal(draft, forecast->level))
        forecast->reach = reach_of(job, forecast->level);
    pf_level_assign(&forecast->level, draft);
}

static void take_forecast(void *owner, void *data)
{
    PfForecaster *self = owner;
    Job *job = data;
    forecast_clear(&self->forecast);
    self->forecast = job->forecast;
    job->forecast = (PfForecast){0};
    g_signal_emit(self, changed_signal, 0);
}

static void job_free(void *data)
{
    Job *job = data;
    pf_piece_assign(&job->stroke.stamp, NULL);
    forecast_clear(&job->forecast);
    g_free(job);
}

static void withdraw(PfForecaster *self)
{
    pf_errand_recall(self->errand);
    if (self->forecast.level == NULL)
        return;
    forecast_clear(&self->forecast);
    g_signal_emit(self, changed_signal, 0);
}

/* A click on the selection would move it, which is no news. */
static bool has_something_to_show(PfForecaster *self, const PfTool *tool)
{
    const PfArea *selected = pf_selection_area(pf_toolbox_selection(self->toolbox));
    return tool->apply != NULL ||
           (tool == &pf_select_alike_tool && !pf_area_contains(selected, self->cell));
}

static void ask(PfForecaster *self)
{
    PfLevel *level = pf_document_level(pf_toolbox_document(self->toolbox));
    const PfTool *tool = pf_toolbox_tool(self->toolbox);
    if (!self->is_aimed || level == NULL || !pf_box_contains(pf_level_bounds(level), self->cell) ||
        !has_something_to_show(self, tool)) {
        withdraw(self);
        return;
    }
    Job *job = g_new(Job, 1);
    *job =
        (Job){tool, pf_toolbox_stroke(self->toolbox), self->cell, {.level = pf_level_ref(level)}};
    if (job->stroke.stamp != NULL)
        pf_piece_ref(job->stroke.stamp);
    pf_errand_send(self->errand, job);
}

static void start_over(PfForecaster *self)
{
    withdraw(self);
    ask(self);
}

PfForecaster *pf_forecaster_new(PfToolbox *toolbox)
{
    static const PfErrandPlan plan = {foresee, take_forecast, job_free};
    PfForecaster *self = g_object_new(PF_TYPE_FORECASTER, NULL);
    self->toolbox = g_object_ref(toolbox);
    self->errand = pf_errand_new(&plan, self);
    pf_follow(toolbox, "changed", start_over, self);
    g_signal_connect_object(pf_toolbox_document(toolbox), "changed", G_CALLBACK(start_over), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}

void pf_forecaster_aim(PfForecaster *self, const PfPoint *cell)
{
    if (cell != NULL && self->is_aimed && pf_point_equal(*cell, self->cell))
        return;
    self->is_aimed = cell != NULL;
    if (cell != NULL)
        self->cell = *cell;
    ask(self);
}

const PfForecast *pf_forecaster_forecast(PfForecaster *self)
{
    return &self->forecast;
}

static void pf_forecaster_finalize(GObject *object)
{
    PfForecaster *self = PF_FORECASTER(object);
    pf_errand_free(self->errand);
    forecast_clear(&self->forecast);
    g_object_unref(self->toolbox);
    G_OBJECT_CLASS(pf_forecaster_parent_class)->finalize(object);
}

static void pf_forecaster_class_init(PfForecasterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pf_forecaster_finalize;
    changed_signal = pf_signal_new("changed", PF_TYPE_FORECASTER);
}

static void pf_forecaster_init(PfForecaster *self G_GNUC_UNUSED)
{
}
