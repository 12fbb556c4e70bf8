/* Shared by the files that make up the lab's view. */
#pragma once

#include "app/lab/lab-model.h"
#include "app/lab/lab-view.h"
#include "app/lab/rain-area.h"
#include "app/lab/stage-area.h"
#include "app/lab/values.h"
#include "app/lab/working-panel.h"

struct _PmLabView {
    AdwBin parent_instance;
    GtkDropDown *lessons, *mistakes;
    GtkToggleButton *run;
    GtkWidget *mistake_switch, *mistake_bar, *verdict_card, *reveal;
    GtkLabel *summary, *mistake_title, *verdict, *wrong_verdict, *step_count;
    GtkImage *verdict_icon;
    GtkStack *stages;
    PmStageArea *stage;
    PmRainArea *rain;
    PmLabValues *values;
    PmWorkingPanel *working;

    PmLabModel *model;
    GSimpleActionGroup *actions;
    const PmLesson *lesson; /* that the controls are set up for */
    gboolean updating;      /* the controls are following the model, not the user */
    GtkCssProvider *type_size;
    gboolean presenting;
    int zoom; /* in notches */
};

/* Ends the Run mode, which would paint over any other change to the scene. */
void pm_lab_view_stop_running(PmLabView *self);

/* lab-actions.c */
void pm_lab_view_add_actions(PmLabView *self);
void pm_lab_view_update_actions(PmLabView *self);
void pm_lab_view_show_mistake(PmLabView *self, int mistake);

/* lab-files.c: what goes into and comes out of the lab. */
void pm_lab_view_add_file_actions(PmLabView *self);

/* lab-type.c */
void pm_lab_view_size_type(PmLabView *self);
