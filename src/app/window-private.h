/* Shared by the files that make up the window. */
#pragma once

#include "app/edit/edit-view.h"
#include "app/import/ends-bar.h"
#include "app/lab/lab-view.h"
#include "app/library/sidebar.h"
#include "app/play/play-view.h"
#include "app/window.h"
#include "formats/import.h"
#include "session/jobs.h"

struct _PmWindow {
    AdwApplicationWindow parent_instance;
    AdwViewStack *views;
    AdwFlap *flap;
    PmSidebar *sidebar;
    PmPlayView *play;
    AdwBin *edit_page, *lab_page;
    PmEditView *edit; /* NULL until it is first needed */
    PmLabView *lab;   /* likewise */
    GtkWidget *header;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    GAction *sidebar_action;
    gboolean sidebar_wanted; /* once the lab is left */
    gboolean presenting;
    GtkRevealer *draft_warning;
    GtkLabel *draft_problem;
    PmEndsBar *ends_bar;
    PmDocument *document;
    PmJob *opening;
    gboolean level_chosen; /* before the library was read, so its maze is still to be opened */
    int saves;             /* under way */
    gboolean save_again;   /* asked for while one was under way */
};

#define PM_FIRST_MAZE "shipped-first-steps"

/* Takes "play", "edit" or "lab", or NULL to stay; hands the focus to the view's canvas. */
void pm_window_show_view(PmWindow *self, const char *name);

/* Builds the view if this is the first time. */
PmEditView *pm_window_get_edit_view(PmWindow *self);

/* Turns the radio group back to the level of the maze on screen, unless another is on its way. */
void pm_window_follow_level(PmWindow *self);

/* window-leave.c */
/* Calls `func(self, data)` once the present maze's edits are safe or the user gave them up. */
void pm_window_leave_maze(PmWindow *self, void (*func)(PmWindow *self, void *data), void *data,
                          GDestroyNotify free_data);

/* window-open.c: putting another maze into the window. */
void pm_window_add_open_actions(PmWindow *self);
void pm_window_open_maze(PmWindow *self, const char *id);
/* Reads the present maze from its home again, dropping any edits. */
void pm_window_revert(PmWindow *self);
/* Takes over the maze, and shows it once the present one is safe. `view` must be a literal. */
void pm_window_show_maze(PmWindow *self, PmMaze *maze, const PmHome *home, gboolean modified,
                         const char *view);
/* Takes over the maze at once: only for a function that pm_window_leave_maze() calls. */
void pm_window_replace_maze(PmWindow *self, PmMaze *maze, const PmHome *home, gboolean modified);
/* Brings back the last maze if what started the program has left the window without one. */
void pm_window_ensure_maze(PmWindow *self);

/* window-import.c: other formats, pasting and dropping. */
void pm_window_add_import_actions(PmWindow *self);
/* For any thread: does the slow part of an import. Takes over the reference to `bytes`. */
PmImport *pm_window_read_import(GBytes *bytes, const char *name, GFile *folder,
                                PmProgress *progress, GError **error);
/* Takes over what that returned, and shows it after asking for whatever is missing. */
void pm_window_take_import(PmWindow *self, PmImport *import);

/* window-save.c */
void pm_window_add_save_actions(PmWindow *self);

/* window-library.c: renaming, copying and deleting. */
void pm_window_add_library_actions(PmWindow *self);

/* window-lab.c */
void pm_window_add_lab_actions(PmWindow *self);
gboolean pm_window_is_in_lab(PmWindow *self);
/* Fits the window to the view that has just been chosen. */
void pm_window_follow_lab(PmWindow *self);
void pm_window_show_scene(PmWindow *self, const PmScene *scene);
/* Returns FALSE, having done nothing, unless the file is named like a scene. */
gboolean pm_window_open_scene(PmWindow *self, GFile *file);

/* window-generate.c */
void pm_window_add_generate_actions(PmWindow *self);

/* window-race.c */
void pm_window_add_race_actions(PmWindow *self);

/* window-export.c */
void pm_window_add_export_actions(PmWindow *self);
void pm_window_update_export_actions(PmWindow *self);

/* window-archive.c */
void pm_window_add_archive_actions(PmWindow *self);
/* Returns FALSE, having done nothing, unless the file is named like an exported library. */
gboolean pm_window_offer_archive(PmWindow *self, GFile *file);

/* window-desktop.c */
void pm_window_add_desktop_actions(PmWindow *self);
void pm_window_restore_size(PmWindow *self);
/* Stores the size, the level and the view for the next launch. */
void pm_window_remember(PmWindow *self);
