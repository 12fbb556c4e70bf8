/* Puts another maze into the session: one of the library, a file of any format, pasted bytes, or a
 * new one. Whichever was asked for last is the one that is shown. The catalog's level follows it.
 *
 * Signals:
 *   arrived         the maze is in the document; gives a PmArrival
 *   random-made     gives the PmMaze of a random run that is about to arrive
 *   pack-ended      the next maze was asked for after a pack's last; gives the PmPack
 *   found-scene     it was no maze; gives a PmScene, and whether y points up
 *   found-deck      likewise; gives the GFile
 *   found-library   likewise; gives the GFile
 *   found-results   of a race; gives a GPtrArray of GFile
 *   needs-choices   gives a PmImport **. Take the import, and hand it to pm_opener_accept() when
 *                   the user has had their say
 *   needs-folder    gives the GFile of a Tiled map, and a text that names the file it lacks */
#pragma once

#include "formats/import.h"
#include "session/session.h"

#define PM_TYPE_OPENER (pm_opener_get_type())
G_DECLARE_FINAL_TYPE(PmOpener, pm_opener, PM, OPENER, GObject)

/* What the user will want to do with the maze. */
typedef enum {
    PM_ARRIVE_IN_PLACE, /* whatever they were doing */
    PM_ARRIVE_TO_PLAY,
    PM_ARRIVE_TO_DRAW,
    PM_ARRIVE_WITH_EDITS, /* left from the last launch */
    PM_ARRIVE_WITHOUT_START,
    PM_ARRIVE_WITHOUT_GOAL,
} PmArrival;

PmOpener *pm_opener_new(PmSession *session);
PmSession *pm_opener_get_session(PmOpener *self);

void pm_opener_open(PmOpener *self, const char *id);
/* The same, to play it whatever the user was doing. */
void pm_opener_play(PmOpener *self, const char *id);
void pm_opener_play_daily(PmOpener *self);
/* Plays the maze that pm_journey_next() gives, or else the journey's first. */
void pm_opener_go_on(PmOpener *self);
/* The next of the maze's world or pack, or else of the library. */
void pm_opener_open_next(PmOpener *self);
/* Lists that level, and opens the maze that was last used there. */
void pm_opener_choose_level(PmOpener *self, PmDifficulty level);
/* Opens the maze that was shown when the program was last closed, or else the journey's first. */
void pm_opener_resume(PmOpener *self);
/* Does that only if what started the program has left the session without a maze. */
void pm_opener_ensure_maze(PmOpener *self);
/* Reads the present maze from its home again, dropping any edits. */
void pm_opener_revert(PmOpener *self);

/* Mazes of other formats become unsaved mazes that have no tie to their source. */
void pm_opener_open_file(PmOpener *self, GFile *file);
/* Results of a race are taken all together. Of other files, only the first is opened. */
void pm_opener_open_files(PmOpener *self, GFile *const *files, guint count);
/* `name` must outlive the call, as a translation does. */
void pm_opener_open_bytes(PmOpener *self, GBytes *bytes, const char *name);
/* Takes over an import that is built. */
void pm_opener_accept(PmOpener *self, PmImport *import);

void pm_opener_open_blank(PmOpener *self);
void pm_opener_open_random(PmOpener *self);
/* Takes over a maze that the user has made, and keeps it as a draft. */
void pm_opener_open_generated(PmOpener *self, PmMaze *maze);
