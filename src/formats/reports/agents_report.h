/* A live crowd's run or a whole plan, written out for people and for programs. */
#ifndef FORMATS_REPORTS_AGENTS_REPORT_H
#define FORMATS_REPORTS_AGENTS_REPORT_H

#include <stdio.h>

#include "agents/lacam/fleet.h"
#include "agents/whca/run.h"

/* Whether the run did what was asked: all came home, or roamed to the end, and none collided. */
bool crowd_report_success(const struct run *run);

void crowd_report_text(const struct run *run, FILE *stream);
void fleet_report_text(const struct room *room, const struct fleet_result *result, FILE *stream);

/* A plan's JSON has every key of a crowd's. The run must have kept its paths. */
bool crowd_report_json(const struct run *run, FILE *stream, struct error *error);
bool fleet_report_json(const struct room *room, const struct fleet_result *result, FILE *stream,
                       struct error *error);

#endif
