/* What keys mean on the user's layout. Shortcuts go by the letter or digit that a key types.
 * Where a layout has no such letter, the user's Latin layout stands in, or else the American one.
 * Steering goes by place. */
#pragma once

#include <gtk/gtk.h>

/* The key codes of the places where an American keyboard has these letters. */
enum { PM_PLACE_W = 25, PM_PLACE_A = 38, PM_PLACE_S = 39, PM_PLACE_D = 40, PM_STEERING_PLACES = 4 };

/* Emits "changed" when the steering letters change. GTK tells of another layout only with the next
 * key or change of focus. */
#define PM_TYPE_KEYBOARD (pm_keyboard_get_type())
G_DECLARE_FINAL_TYPE(PmKeyboard, pm_keyboard, PM, KEYBOARD, GObject)

/* The only one, which lasts as long as the program. */
PmKeyboard *pm_keyboard(void);

/* The key value that a pressed key stands for. A handler that looks at letters or signs calls this
 * first; GtkShortcuts need nothing, thanks to app/common/shortcut-retry.h. */
guint pm_key_meant(guint keyval, guint keycode, GdkModifierType state);

/* The key values, in lower case, that steer up, left, down and right. */
guint pm_steering_letter(guint number);
gboolean pm_is_steering_letter(guint keyval);
