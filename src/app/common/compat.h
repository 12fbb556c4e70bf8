/* The one place that knows which GTK and libadwaita it is built with. New versions get today's
 * dialogs; Debian 12 gets the ones it has. Ways around GTK's own faults are here too. */
#pragma once

#include <adwaita.h>

typedef struct {
    const char *id, *label;
    AdwResponseAppearance appearance;
} PmAnswer;

typedef void (*PmAnswerFunc)(void *widget, const char *id, void *data);

/* Asks a question. `answers` ends with a NULL id; the first is the safe one, which Escape gives.
 * `func` may be NULL, and isn't called once the widget is gone. Texts are never markup. */
void pm_ask(void *widget, const char *heading, const char *body, const PmAnswer *answers,
            PmAnswerFunc func, void *data, GDestroyNotify free_data);

typedef enum { PM_CHOOSE_OPEN, PM_CHOOSE_SAVE, PM_CHOOSE_FOLDER } PmChoice;

typedef struct {
    PmChoice choice;
    const char *title;
    const char *suggested_name; /* when saving */
    const char *filter_name;    /* may be NULL */
    const char *suffixes;       /* parted by spaces: "png svg" */
} PmFileRequest;

typedef void (*PmFileFunc)(void *widget, GFile *file, void *data);

/* Lets the user pick a file, through the portal where there is one. `func` is called only if they
 * do and the widget is still there. */
void pm_choose_file(void *widget, const PmFileRequest *request, PmFileFunc func, void *data,
                    GDestroyNotify free_data);

/* Under which a widget keeps its description, which an announcement must not wipe out. */
#define PM_DESCRIPTION_KEY "pm-description"
/* Has a screen reader say the text. */
void pm_announce(void *widget, const char *text);

/* Whether the widget is in one of the dialogs that new versions show inside the window. */
gboolean pm_is_in_dialog(GtkWidget *widget);

/* The About dialog, which has the same properties in every version. */
GObject *pm_about_new(void);
void pm_about_present(GObject *about, void *widget);

/* Shows keys as they look on a keyboard. */
GtkWidget *pm_shortcut_label_new(const char *accelerator);

/* After a change of layout, GTK makes up a motion event from the pointer's state at that instant.
 * If the button came up during a slow frame, that event overtakes the release and cancels the click
 * or the drag. This has a window drop such events. */
void pm_guard_releases(void *window);

/* Gives the focus back when GTK leaves it in a menu that has closed. */
void pm_guard_menu_focus(void *window);
