#include "session/play/pace.h"

void pm_pace_skip_to(PmPace *pace, gint64 now)
{
    pace->time = now;
}

guint pm_pace_take(PmPace *pace, gint64 now, guint most)
{
    /* A frame's time may lie a little before the moment at which the frame was asked for. */
    double seconds = (double)MAX(0, now - pace->time) / G_USEC_PER_SEC;
    pace->time = MAX(pace->time, now);
    pace->due = fmin(pace->due + seconds * PM_TICKS_A_SECOND, most);
    guint ticks = (guint)pace->due;
    pace->due -= ticks;
    return ticks;
}
