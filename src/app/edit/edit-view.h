/* The Edit view: the canvas with its tools. Its actions are in the group "edit". */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_EDIT_VIEW (pm_edit_view_get_type())
G_DECLARE_FINAL_TYPE(PmEditView, pm_edit_view, PM, EDIT_VIEW, AdwBin)

PmEditView *pm_edit_view_new(PmDocument *document);
/* Takes an id from the table in session/edit/tool.c. */
void pm_edit_view_choose_tool(PmEditView *self, const char *id);
/* Chooses the tool, and emits "placed" whenever it has been used. NULL stops that. */
void pm_edit_view_ask_for(PmEditView *self, const char *id);
