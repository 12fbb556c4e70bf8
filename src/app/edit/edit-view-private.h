/* Shared by the files that make up the Edit view. */
#pragma once

#include "app/edit/edit-view.h"
#include "app/edit/editor.h"
#include "app/edit/measures.h"
#include "app/edit/verdict-bar.h"
#include "app/things/thing-panel.h"

typedef enum { PM_POINTER_AWAY, PM_POINTER_MOUSE, PM_POINTER_KEYBOARD } PmPointerKind;

struct _PmEditView {
    AdwBin parent_instance;
    PmCanvas *canvas;
    PmThingPanel *panel;
    PmMeasures *measures;
    PmVerdictBar *verdict;
    GtkLabel *hint, *position;
    GSimpleActionGroup *actions;
    PmEditor editor;
    PmPointerKind pointer;
    const PmTool *asked_for; /* or NULL */
    gboolean was_pressed;    /* at the last change of the maze */
    gboolean let_go;         /* that change ended a press */
    PmVec mouse;             /* in the canvas, when it last hovered */
};

/* Brings the canvas, the labels and the actions up to date with the editor. */
void pm_edit_view_refresh(PmEditView *self);

/* edit-input.c */
void pm_edit_view_bind_input(GtkWidgetClass *widget_class);

/* edit-actions.c */
void pm_edit_view_add_actions(PmEditView *self);
void pm_edit_view_update_actions(PmEditView *self);
