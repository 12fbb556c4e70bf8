#include "formats/picture/marks.h"

enum { DIRECTIONS = 24, SLICES = 12, SMALLEST_ARROW = 6 };

/* An arrow or a triangle is the same on both sides of its axis. From where it is widest it tapers
 * to the tip, and ends at once the other way. Returns how well that fits, up to 1. */
static double fit_of_arrow(const PmPatch *patch, PmVec axis)
{
    double first = INFINITY, last = -INFINITY;
    for (const PmSpan *span = patch->spans; span; span = span->next)
        for (int end = 0; end < 2; end++) {
            double along =
                pm_dot(axis, pm_vec(end ? span->to - 0.5 : span->from + 0.5, span->y + 0.5));
            first = fmin(first, along);
            last = fmax(last, along);
        }
    double sides[2][SLICES + 2] = {0};
    for (const PmSpan *span = patch->spans; span; span = span->next)
        for (guint x = span->from; x < span->to; x++) {
            PmVec place = pm_vec(x + 0.5, span->y + 0.5);
            int slice = 1 + (int)(SLICES * (pm_dot(axis, place) - first) / (last - first + 0.01));
            double across = pm_cross(axis, pm_sub(place, patch->middle));
            sides[across > 0][slice] = fmax(sides[across > 0][slice], fabs(across));
        }
    int widest = 1;
    double lopsided = 0, widths[SLICES + 2] = {0};
    for (int i = 1; i <= SLICES; i++) {
        /* A slice thinner than a pixel may hold none. */
        widths[i] = sides[0][i] + sides[1][i] > 0 ? sides[0][i] + sides[1][i] : widths[i - 1];
        widest = widths[i] > widths[widest] ? i : widest;
        lopsided += fabs(sides[0][i] - sides[1][i]) / SLICES;
    }
    if (widest + 2 > SLICES || widths[widest] == 0)
        return 0;
    double taper =
        widths[widest + 1] + widths[widest + 2] - widths[widest - 1] - widths[MAX(0, widest - 2)];
    return (taper / 2 - 2 * lopsided - fmax(0, widths[SLICES] - widths[widest] / 2)) /
           widths[widest];
}

/* A triangle points three ways, so the axes of the page come first. */
static PmVec pointing_of(const PmPatch *patch)
{
    PmVec best = {0, 0};
    double most = 0.12;
    for (int i = 0; i < DIRECTIONS && pm_box_longer_side(patch->box) >= SMALLEST_ARROW; i++) {
        PmVec axis = pm_from_angle(2 * G_PI * i / DIRECTIONS);
        double fit = fit_of_arrow(patch, axis) * (1 - fabs(axis.x * axis.y));
        if (fit > most) {
            most = fit;
            best = axis;
        }
    }
    return best;
}

void pm_marks_add(GArray *marks, const PmPatch *patch, PmTint tint, double reach)
{
    double size = pm_box_longer_side(patch->box);
    for (guint i = 0; i < marks->len; i++) {
        PmMark *mark = &g_array_index(marks, PmMark, i);
        if (mark->tint != tint || pm_distance(mark->place, patch->middle) > reach)
            continue;
        mark->area += patch->area;
        mark->place = pm_lerp(mark->place, patch->middle, patch->area / mark->area);
        return;
    }
    PmMark mark = {patch->middle,     tint, patch->area, size, size * pm_patch_roundness(patch),
                   pointing_of(patch)};
    g_array_append_val(marks, mark);
}
