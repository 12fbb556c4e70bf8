/* GTK finds no shortcut for a key whose layout lacks the letter, or needs Shift for the digit. So
 * a key that no widget has taken is tried again as what it stands for (see app/common/keyboard.h).
 * That serves every GtkShortcut of every window and popover, GTK's own and mnemonics included.
 * Typing never gets that far. */
#pragma once

/* Call it once, after GTK has started. */
void pm_retry_shortcuts(void);
