/* The Help, Keyboard Shortcuts and About dialogs. They need nothing but the program itself. */
#pragma once

/* `topic` is the name of a view to open the help at. One without a page gets the first. */
void pm_show_help(void *widget, const char *topic);
void pm_show_shortcuts(void *widget);
void pm_show_about(void *widget);
