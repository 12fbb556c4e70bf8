/* Turns a canvas's mouse, touch and keys into the editor's press, move and release. */
#pragma once

#include "app/common/canvas.h"
#include "session/edit/editor.h"

/* For as long as the canvas lives. */
void pm_edit_input_attach(PmCanvas *canvas, PmEditor *editor);
