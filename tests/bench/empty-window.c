/* What a launch is compared with. */
#include <adwaita.h>

static void activate(GtkApplication *app)
{
    GtkWindow *window = GTK_WINDOW(adw_application_window_new(app));
    gtk_window_set_default_size(window, 1180, 760);
    gtk_window_present(window);
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) app =
        adw_application_new("io.github.pentamaze.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);
    g_signal_connect(app, "activate", G_CALLBACK(activate), NULL);
    return g_application_run(G_APPLICATION(app), argc, argv);
}
