/* The application: one window, the user's library, and the keyboard shortcuts. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_APPLICATION (pm_application_get_type())
G_DECLARE_FINAL_TYPE(PmApplication, pm_application, PM, APPLICATION, AdwApplication)

PmApplication *pm_application_new(void);
