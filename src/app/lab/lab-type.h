/* How big the lab's type is: the system's size, or a share of the screen when presenting. It keeps
 * the model's em, and the style of the view's controls, up to date. */
#pragma once

#include "session/lab-model.h"

#include <gtk/gtk.h>

typedef struct PmLabType PmLabType;

/* Both are borrowed. */
PmLabType *pm_lab_type_new(GtkWidget *view, PmLabModel *model);
void pm_lab_type_free(PmLabType *self);

void pm_lab_type_set_presenting(PmLabType *self, gboolean presenting);
void pm_lab_type_zoom(PmLabType *self, int notches);
void pm_lab_type_reset_zoom(PmLabType *self);
