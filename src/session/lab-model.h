/* What the lab's widgets share: each lesson's scene with its undo history, the working, and how
 * much of it is on show.
 *
 * It emits "changed" after every change. Its properties, all boolean, are what the lab's switches
 * are bound to: "predict", "snap", "y-up", "running" and "playing". */
#pragma once

#include "lab/lesson.h"

#include <glib-object.h>

#define PM_TYPE_LAB_MODEL (pm_lab_model_get_type())
G_DECLARE_FINAL_TYPE(PmLabModel, pm_lab_model, PM, LAB_MODEL, GObject)

PmLabModel *pm_lab_model_new(void);

const PmScene *pm_lab_model_get_scene(PmLabModel *self);
/* Concealed while the answer is hidden. Valid until the next change. */
const PmWorking *pm_lab_model_get_working(PmLabModel *self);
PmReveal pm_lab_model_get_reveal(PmLabModel *self);
void pm_lab_model_set_reveal(PmLabModel *self, PmReveal reveal);
void pm_lab_model_set_y_up(PmLabModel *self, gboolean y_up);
void pm_lab_model_reveal_answer(PmLabModel *self);

/* How many steps are on show. Showing the last shows all, however many a drag makes them. */
int pm_lab_model_count_shown(PmLabModel *self);
void pm_lab_model_show_steps(PmLabModel *self, int count);
gboolean pm_lab_model_has_more_steps(PmLabModel *self);
/* After the last step come the hidden results, one at a time, so that a presenter's remote gets all
 * the way. */
void pm_lab_model_step_forward(PmLabModel *self);

/* Predict mode hides the answer, and hides it again whenever the scene changes. */
gboolean pm_lab_model_get_predict(PmLabModel *self);
void pm_lab_model_set_predict(PmLabModel *self, gboolean predict);

/* Each lesson's scene stays as it was left. */
void pm_lab_model_choose_lesson(PmLabModel *self, const PmLesson *lesson);

/* Shows a scene in mid-drag. A commit makes what is shown one step of undo, and a cancel goes back
 * to the last commit. Setting is both at once, and may change the lesson. */
void pm_lab_model_preview(PmLabModel *self, const PmScene *scene);
void pm_lab_model_commit(PmLabModel *self);
void pm_lab_model_cancel(PmLabModel *self);
void pm_lab_model_set_scene(PmLabModel *self, const PmScene *scene);

/* Each is one step of undo. Resetting gives the scene that the lesson opens with. `mistake` is the
 * number of one of the lesson's, or PM_NO_MISTAKE; its case is a scene that it gets wrong. */
void pm_lab_model_reset(PmLabModel *self);
void pm_lab_model_show_mistake(PmLabModel *self, int mistake);
void pm_lab_model_show_case(PmLabModel *self);

/* The Run mode previews scene after scene, which would paint over any other change. So choosing a
 * lesson, setting a scene, undo and redo all end it. */
gboolean pm_lab_model_is_running(PmLabModel *self);
void pm_lab_model_set_running(PmLabModel *self, gboolean running);

/* The time of the lesson's motion, from 0 to the scene's duration. It is no part of undo. Playing
 * from the end starts again; seeking and stepping pause. */
double pm_lab_model_get_time(PmLabModel *self);
void pm_lab_model_seek(PmLabModel *self, double time);
/* To the next or, with -1, the last whole frame. */
void pm_lab_model_step_time(PmLabModel *self, int direction);
gboolean pm_lab_model_is_playing(PmLabModel *self);
void pm_lab_model_set_playing(PmLabModel *self, gboolean playing);
/* Tells that real time has passed while playing. A whole motion takes a few seconds. */
void pm_lab_model_advance(PmLabModel *self, double seconds);

gboolean pm_lab_model_can_undo(PmLabModel *self);
gboolean pm_lab_model_can_redo(PmLabModel *self);
void pm_lab_model_undo(PmLabModel *self);
void pm_lab_model_redo(PmLabModel *self);

/* Whether dragging snaps to whole numbers. */
gboolean pm_lab_model_get_snap(PmLabModel *self);
void pm_lab_model_set_snap(PmLabModel *self, gboolean snap);

/* The height of type in pixels, for the stage and the working. */
double pm_lab_model_get_em(PmLabModel *self);
void pm_lab_model_set_em(PmLabModel *self, double em);
