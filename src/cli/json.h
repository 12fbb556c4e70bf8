/* The JSON that subcommands print: one object on one line, the same in every locale. */
#pragma once

#include "geometry/shapes.h"

/* Each starts the object or adds a comma, as needed. */
void pm_json_add_key(GString *json, const char *key);
void pm_json_add_boolean(GString *json, const char *key, gboolean value);
void pm_json_add_number(GString *json, const char *key, double value);
void pm_json_add_string(GString *json, const char *key, const char *value);
/* Takes PmVec, and writes [[x,y],…]. */
void pm_json_add_points(GString *json, const char *key, const GArray *points);

void pm_json_append_string(GString *json, const char *value);
void pm_json_finish(GString *json);
