/* Edits a document with the tools of session/edit/tool.h. Mouse, touch and keys all become press,
 * move and release; each stroke is one step of undo. Places are in world units.
 *
 * Properties:
 *   tool           the id of the tool in hand
 *   hue            the PmHue of the next thing; with Select, setting it colours the selection
 *   snap-to-grid   and grid-spacing, which a maze of square cells replaces with its own
 * Signals:
 *   changed        anything that a view shows of the editor
 *   placed         the tool that was asked for has been used */
#pragma once

#include "session/edit/tool.h"

#define PM_TYPE_EDITOR (pm_editor_get_type())
G_DECLARE_FINAL_TYPE(PmEditor, pm_editor, PM, EDITOR, GObject)

typedef enum { PM_POINTER_AWAY, PM_POINTER_MOUSE, PM_POINTER_KEYBOARD } PmPointerKind;

PmEditor *pm_editor_new(PmDocument *document);
const PmBench *pm_editor_get_bench(PmEditor *self);

const PmTool *pm_editor_get_tool(PmEditor *self);
void pm_editor_set_tool(PmEditor *self, const PmTool *tool);
/* Takes up the tool, and emits "placed" whenever it has been used. NULL stops that. */
void pm_editor_ask_for(PmEditor *self, const PmTool *tool);
gboolean pm_editor_is_asking(PmEditor *self);

/* Options are read from the bench. */
void pm_editor_set_number(PmEditor *self, const PmOption *option, double number);
void pm_editor_set_text(PmEditor *self, const PmOption *option, const char *text);
/* If the option is a button, this presses it too. */
void pm_editor_set_image(PmEditor *self, const PmOption *option, PmImage *image);
/* Presses a button among the options, as one step. */
void pm_editor_act(PmEditor *self, const PmOption *button);

/* The size of a screen pixel, on which snapping and the reach of the pointer depend. */
void pm_editor_set_pixel(PmEditor *self, double pixel);
/* What moves the pointer from now on, and whether Shift is held. */
void pm_editor_set_pointer_kind(PmEditor *self, PmPointerKind kind, gboolean shift);
PmPointerKind pm_editor_get_pointer_kind(PmEditor *self);

void pm_editor_press(PmEditor *self, PmVec place);
void pm_editor_move(PmEditor *self, PmVec place);
/* Moves the pointer as an arrow key does: by the grid, by some pixels, or finely by one. */
void pm_editor_nudge(PmEditor *self, PmVec direction, gboolean finely);
void pm_editor_release(PmEditor *self);
/* Takes back the stroke. FALSE when there was none. */
gboolean pm_editor_cancel(PmEditor *self);

void pm_editor_undo(PmEditor *self);
void pm_editor_redo(PmEditor *self);

/* The number of the thing that alone is selected, PM_THE_PLAYER for the start, or PM_NOBODY. */
int pm_editor_get_chosen(PmEditor *self);
void pm_editor_choose(PmEditor *self, int who);
/* Chooses the thing after the chosen one and brings the crosshair to it. NULL if there is none. */
const PmThing *pm_editor_choose_next(PmEditor *self);
void pm_editor_select_all(PmEditor *self);

gboolean pm_editor_can_delete(PmEditor *self);
void pm_editor_delete(PmEditor *self);
/* The selection as text for the clipboard. */
char *pm_editor_copy(PmEditor *self);
/* Pastes at the pointer, and selects what it pasted. FALSE for text that is no copied selection. */
gboolean pm_editor_paste(PmEditor *self, const char *text);

/* What lies over the maze: the selection, the tool's preview and the crosshair. */
void pm_editor_paint(PmEditor *self, cairo_t *cr, const PmPalette *palette);
