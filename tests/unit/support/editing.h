/* An editor on a blank maze of 900 × 600, and a hand that works it, at one pixel a unit. */
#pragma once

#include "session/edit/editor.h"
#include "session/jobs.h"
#include "support/files.h"

typedef struct {
    PmDocument *document;
    PmEditor *editor;
    const PmMaze *maze;
    char *refusal; /* the latest */
} Desk;

static inline void note_refusal(Desk *desk, const GError *error)
{
    g_free(desk->refusal);
    desk->refusal = g_strdup(error->message);
}

/* Takes over the maze. */
static inline void put_on_desk(Desk *desk, PmMaze *maze)
{
    desk->maze = maze;
    pm_document_replace(desk->document, maze, &(PmHome){0}, FALSE);
}

static inline void set_up_desk(Desk *desk, const void *unused)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch("library"));
    desk->document = pm_document_new(library);
    desk->editor = pm_editor_new(desk->document);
    put_on_desk(desk, pm_maze_new_blank());
    g_signal_connect_swapped(desk->document, "refused", G_CALLBACK(note_refusal), desk);
}

static inline void clear_desk(Desk *desk, const void *unused)
{
    g_object_unref(desk->editor);
    g_object_unref(desk->document);
    g_free(desk->refusal);
}

static inline void add_desk_test(const char *path, void (*test)(Desk *, const void *))
{
    g_test_add(path, Desk, NULL, set_up_desk, test, clear_desk);
}

static inline void take(Desk *desk, const char *tool)
{
    g_assert_nonnull(pm_tool_find(tool));
    g_object_set(desk->editor, "tool", tool, NULL);
}

static inline void hold_shift(Desk *desk, gboolean held)
{
    pm_editor_set_pointer_kind(desk->editor, PM_POINTER_MOUSE, held);
}

static inline void stroke(Desk *desk, double x1, double y1, double x2, double y2)
{
    pm_editor_press(desk->editor, pm_vec(x1, y1));
    pm_editor_move(desk->editor, pm_vec((x1 + x2) / 2, (y1 + y2) / 2));
    pm_editor_move(desk->editor, pm_vec(x2, y2));
    pm_editor_release(desk->editor);
}

static inline void tap(Desk *desk, double x, double y)
{
    stroke(desk, x, y, x, y);
}

static inline char *walls_of(const PmMaze *maze)
{
    GString *text = g_string_new(NULL);
    pm_walls_append(text, pm_maze_walls(maze), maze->walls->len);
    return g_string_free(text, FALSE);
}

#define assert_walls(desk, expected)                                                               \
    do {                                                                                           \
        g_autofree char *walls_found = walls_of((desk)->maze);                                     \
        g_assert_cmpstr(walls_found, ==, expected);                                                \
    } while (0)

#define assert_place(place, wanted_x, wanted_y)                                                    \
    do {                                                                                           \
        g_assert_cmpfloat_with_epsilon((place).x, wanted_x, 1e-6);                                 \
        g_assert_cmpfloat_with_epsilon((place).y, wanted_y, 1e-6);                                 \
    } while (0)
