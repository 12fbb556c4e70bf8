#include "app/common/flow.h"
#include "app/window/flows.h"
#include "lab/lesson.h"

#include <math.h>

typedef struct {
    GtkWidget *window;
    PmShowScene show;
} Flow;

enum { CONTACT_NUMBERS = 8 };

static gboolean read_contact(GVariant *parameter, double numbers[CONTACT_NUMBERS])
{
    for (guint i = 0; i < CONTACT_NUMBERS; i++) {
        g_variant_get_child(parameter, i, "d", &numbers[i]);
        if (!isfinite(numbers[i]))
            return FALSE;
    }
    return TRUE;
}

static void explain_bounce(Flow *self, GVariant *parameter)
{
    double n[CONTACT_NUMBERS];
    if (!read_contact(parameter, n))
        return;
    PmScene scene = pm_scene_from_bounce((PmVec){n[0], n[1]}, n[2], (PmVec){n[3], n[4]}, n[5],
                                         (PmVec){n[6], n[7]});
    self->show(self->window, &scene);
}

static void explain_bump(Flow *self, GVariant *parameter)
{
    double n[CONTACT_NUMBERS];
    if (!read_contact(parameter, n))
        return;
    PmScene scene = pm_scene_from_bump((PmVec){n[0], n[1]}, n[2],
                                       (PmSegment){{n[3], n[4]}, {n[5], n[6]}}, n[7]);
    self->show(self->window, &scene);
}

void pm_explain_flow_add(GtkWidget *window, PmShowScene show)
{
    static const PmFlowAction actions[] = {
        {"explain-bounce", G_CALLBACK(explain_bounce), "(dddddddd)"},
        {"explain-bump", G_CALLBACK(explain_bump), "(dddddddd)"},
        {NULL},
    };
    pm_flow_add_actions(window, pm_flow_keep(window, &(Flow){window, show}, sizeof(Flow)), actions);
}
