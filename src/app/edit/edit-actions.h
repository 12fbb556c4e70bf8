/* The Edit view's actions: tools, undo, and the clipboard. */
#pragma once

#include "app/common/canvas.h"
#include "session/edit/editor.h"

/* They follow the editor, and hand the focus back to the canvas, which is borrowed. */
GSimpleActionGroup *pm_edit_actions_new(PmEditor *editor, PmCanvas *canvas);
