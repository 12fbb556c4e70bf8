/* A PmPlay on a clock that the test moves. */
#pragma once

#include "session/play/play.h"
#include "support/files.h"
#include "support/straight.h"
#include "things/table.h"

enum { FRAME = G_USEC_PER_SEC / 50, ANY_KEY = 1 };

#define WAIT_FOR(condition)                                                                        \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

static gint64 test_time;

static inline gint64 read_test_time(void)
{
    return test_time;
}

/* Takes over the maze. */
static inline void open_maze(PmPlay *play, PmMaze *maze)
{
    pm_document_replace(pm_play_get_document(play), maze, &(PmHome){0}, FALSE);
}

/* The thing is valid until the next is added. */
static inline PmThing *add_thing(PmMaze *maze, const char *kind, double x, double y)
{
    return pm_maze_add_thing(maze, pm_kind_find(kind), pm_vec(x, y));
}

static inline PmPlay *play_maze(PmMaze *maze)
{
    g_autoptr(PmLibrary) library = pm_library_new(scratch("data"));
    g_autoptr(PmDocument) document = pm_document_new(library);
    PmPlay *play = pm_play_new(document, read_test_time);
    open_maze(play, maze);
    pm_play_set_shown(play, TRUE);
    return play;
}

static inline const PmGame *game_of(PmPlay *play)
{
    return pm_play_get_run(play, 0)->game;
}

static inline void pass(PmPlay *play, double seconds)
{
    for (int i = 0; i < (int)round(seconds * G_USEC_PER_SEC / FRAME); i++) {
        test_time += FRAME;
        pm_play_frame(play, test_time);
    }
}

static inline void hold(PmPlay *play, PmVec direction, double seconds)
{
    pm_pilot_press(pm_play_get_pilot(play, 0), ANY_KEY, direction);
    pm_play_wake(play);
    pass(play, seconds);
    pm_pilot_release(pm_play_get_pilot(play, 0), ANY_KEY);
}

static inline void assert_property(void *object, const char *name, const char *expected)
{
    g_autofree char *text = NULL;
    g_object_get(object, name, &text, NULL);
    g_assert_cmpstr(text, ==, expected);
}

/* A handler that takes a signal's first argument, a text. Connect it swapped. */
static inline void keep_text(char **kept, const char *text)
{
    g_free(*kept);
    *kept = g_strdup(text);
}
