/* The Preferences window. */
#pragma once

#include <adwaita.h>

/* Shows it over the window that `widget` is in. */
void pm_preferences_present(void *widget);
