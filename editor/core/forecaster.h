/* Works out what a click would do, so that it can be shown under the pointer first. That is done on
 * a worker, since a fill can cover the largest level.
 *
 * Signals:
 *   changed   the forecast is another */
#pragma once

#include "core/toolbox.h"

#define PF_TYPE_FORECASTER (pf_forecaster_get_type())
G_DECLARE_FINAL_TYPE(PfForecaster, pf_forecaster, PF, FORECASTER, GObject)

typedef struct {
    PfBox reach;     /* the cells that would look otherwise; empty if there is no forecast */
    PfLevel *level;  /* as it would be */
    PfArea selected; /* what a tool that selects would take */
} PfForecast;

PfForecaster *pf_forecaster_new(PfToolbox *toolbox);

/* `cell` is NULL while nothing is pointed at, and while a tool is being dragged. */
void pf_forecaster_aim(PfForecaster *self, const PfPoint *cell);

const PfForecast *pf_forecaster_forecast(PfForecaster *self);
