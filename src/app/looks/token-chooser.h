/* A picture of each token to play as. It shows and changes the setting "token" by itself. */
#pragma once

#include "render/token.h"

#include <gtk/gtk.h>

#define PM_TYPE_TOKEN_CHOOSER (pm_token_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmTokenChooser, pm_token_chooser, PM, TOKEN_CHOOSER, GtkGrid)

PmToken pm_chosen_token(void);
