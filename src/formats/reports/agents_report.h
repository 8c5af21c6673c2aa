/* Text and JSON reports on a crowd simulation, or on a plan from the fleet solver. */
#ifndef FORMATS_REPORTS_AGENTS_REPORT_H
#define FORMATS_REPORTS_AGENTS_REPORT_H

#include <stdio.h>

#include "agents/lacam/fleet.h"
#include "agents/whca/run.h"

/* True if no agents collided, and either all reached their goals or they roamed until the end. */
bool crowd_report_success(const struct run *run);

void crowd_report_text(const struct run *run, FILE *stream);
void fleet_report_text(const struct room *room, const struct fleet_result *result, FILE *stream);

/* The fleet's JSON has every key that the crowd's has. The run must have recorded its paths. */
bool crowd_report_json(const struct run *run, FILE *stream, struct error *error);
bool fleet_report_json(const struct room *room, const struct fleet_result *result, FILE *stream,
                       struct error *error);

#endif
