/* Lets go of the present maze, never before its edits are safe or the user has given them up. */
#include "app/common/compat.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

typedef struct {
    PmWindow *window; /* weak */
    void (*func)(PmWindow *self, void *data);
    void *data;
    GDestroyNotify free_data;
} Leaving;

static void leaving_clear(void *data)
{
    Leaving *leaving = data;
    g_clear_weak_pointer(&leaving->window);
    if (leaving->free_data)
        leaving->free_data(leaving->data);
}

static void leaving_release(void *leaving)
{
    g_rc_box_release_full(leaving, leaving_clear);
}

static void leaving_answered(void *self, const char *answer, void *data)
{
    Leaving *leaving = data;
    if (g_str_equal(answer, "discard"))
        leaving->func(self, leaving->data);
    else if (g_str_equal(answer, "save-as"))
        gtk_widget_activate_action(self, "win.save-as", NULL);
    if (!g_str_equal(answer, "discard"))
        pm_window_follow_level(self);
}

static void secured(void *data, const GError *error)
{
    Leaving *leaving = data;
    if (!leaving->window)
        return;
    if (!error) {
        leaving->func(leaving->window, leaving->data);
        return;
    }
    const PmAnswer answers[] = {{"cancel", _("_Cancel")},
                                {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                {"save-as", _("_Save Elsewhere…"), ADW_RESPONSE_SUGGESTED},
                                {NULL}};
    pm_ask(leaving->window, _("Your Changes Would Be Lost"), error->message, answers,
           leaving_answered, g_rc_box_acquire(leaving), leaving_release);
}

void pm_window_leave_maze(PmWindow *self, void (*func)(PmWindow *self, void *data), void *data,
                          GDestroyNotify free_data)
{
    Leaving *leaving = g_rc_box_new(Leaving);
    *leaving = (Leaving){NULL, func, data, free_data};
    g_set_weak_pointer(&leaving->window, self);
    g_autoptr(PmDocument) document = g_object_ref(self->document);
    pm_document_secure(document, secured, leaving, leaving_release);
}
