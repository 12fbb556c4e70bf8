/* What a launch is compared with. With WITH_HEADER set, it has a header bar: the first text and
 * the first icons cost the same in any program. */
#include <adwaita.h>

static void activate(GtkApplication *app)
{
    GtkWindow *window = GTK_WINDOW(adw_application_window_new(app));
    gtk_window_set_default_size(window, 1180, 760);
    if (g_getenv("WITH_HEADER")) {
        gtk_window_set_title(window, "Empty");
        adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), adw_header_bar_new());
    }
    gtk_window_present(window);
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) app =
        adw_application_new("io.github.pentamaze.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);
    g_signal_connect(app, "activate", G_CALLBACK(activate), NULL);
    return g_application_run(G_APPLICATION(app), argc, argv);
}
