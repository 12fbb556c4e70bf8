/* Preloaded into a program, this ends it as soon as its window has painted a frame. */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <unistd.h>

static void painted(void)
{
    _exit(0);
}

void gtk_window_present(GtkWindow *window)
{
    ((void (*)(GtkWindow *))dlsym(RTLD_NEXT, "gtk_window_present"))(window);
    g_signal_connect(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint", painted, NULL);
}
