#include "session/picture-handles.h"

#include "geometry/distance.h"

#include <glib/gi18n.h>

/* How near a corner may come to a side that is not its own, as a share of the picture's height or
 * width. */
#define LEAST_SIZE 0.03
/* An end in an opening may lie this share of a side beyond the corners. */
#define END_SLACK 0.02

static const PmBox unit_square = {{0, 0}, {1, 1}};

const char *pm_picture_handle_label(PmPictureHandle handle)
{
    static const char *const labels[PM_HANDLE_NONE] = {
        NC_("place", "Start"),
        NC_("place", "Goal"),
        NC_("place", "Top left corner"),
        NC_("place", "Top right corner"),
        NC_("place", "Bottom right corner"),
        NC_("place", "Bottom left corner"),
        NC_("place", "Top edge"),
        NC_("place", "Right edge"),
        NC_("place", "Bottom edge"),
        NC_("place", "Left edge"),
    };
    return g_dpgettext2(NULL, "place", labels[handle]);
}

static PmSegment side_of(const PmQuad *quad, guint number)
{
    return (PmSegment){quad->corners[number % 4], quad->corners[(number + 1) % 4]};
}

/* Where a place lies on the straightened part, from 0,0 to 1,1. */
static PmVec share_of(const PmQuad *corners, PmVec place)
{
    PmWarp warp = pm_warp_onto(unit_square, corners);
    PmWarp back = pm_warp_inverse(&warp);
    return pm_warp_apply(&back, place);
}

static PmVec place_of(const PmQuad *corners, PmVec share)
{
    PmWarp warp = pm_warp_onto(unit_square, corners);
    return pm_warp_apply(&warp, share);
}

PmVec pm_picture_handles_place(const PmPictureHandles *handles, PmPictureHandle handle)
{
    if (pm_picture_handle_is_end(handle))
        return handles->has_end[handle] ? handles->ends[handle]
                                        : place_of(&handles->corners, pm_vec(0.5, 0.5));
    if (handle < PM_HANDLE_FIRST_EDGE)
        return handles->corners.corners[handle - PM_HANDLE_FIRST_CORNER];
    PmSegment side = side_of(&handles->corners, handle - PM_HANDLE_FIRST_EDGE);
    return pm_lerp(side.a, side.b, 0.5);
}

static PmVec nearest_on_side(const PmQuad *quad, guint number, PmVec place)
{
    return pm_nearest_on_segment(place, side_of(quad, number)).point;
}

PmPictureHandle pm_picture_handles_pick(const PmPictureHandles *handles, PmVec place, double reach,
                                        double end_radius)
{
    PmPictureHandle best = PM_HANDLE_NONE;
    double least = INFINITY;
    for (PmPictureHandle handle = 0; handle < PM_HANDLE_FIRST_EDGE; handle++) {
        gboolean is_end = pm_picture_handle_is_end(handle);
        double distance = pm_distance(place, pm_picture_handles_place(handles, handle));
        if ((!is_end || handles->has_end[handle]) && distance < least &&
            distance <= (is_end ? fmax(reach, end_radius) : reach)) {
            best = handle;
            least = distance;
        }
    }
    for (guint i = 0; i < 4 && best == PM_HANDLE_NONE; i++)
        if (pm_distance(place, nearest_on_side(&handles->corners, i, place)) <= reach)
            best = PM_HANDLE_FIRST_EDGE + i;
    return best;
}

gboolean pm_picture_handles_enclose(const PmPictureHandles *handles, PmVec place)
{
    return pm_box_contains(pm_box_grow(unit_square, END_SLACK), share_of(&handles->corners, place));
}

static PmVec kept_within(const PmQuad *quad, PmVec place)
{
    if (pm_box_contains(unit_square, share_of(quad, place)))
        return place;
    PmVec best = quad->corners[0];
    for (guint i = 0; i < 4; i++) {
        PmVec nearest = nearest_on_side(quad, i, place);
        if (pm_distance(place, nearest) < pm_distance(place, best))
            best = nearest;
    }
    return best;
}

static void slide_edge(PmQuad *quad, guint number, PmVec place, PmBox bounds)
{
    PmVec share = share_of(quad, pm_box_clamp(bounds, place));
    PmQuad part = pm_quad_of_box(unit_square), before = *quad;
    for (guint i = number; i <= number + 1; i++) {
        PmVec corner = part.corners[i % 4];
        corner = number % 2 ? pm_vec(share.x, corner.y) : pm_vec(corner.x, share.y);
        quad->corners[i % 4] = pm_box_clamp(bounds, place_of(&before, corner));
    }
}

/* The least that a corner stands clear of a side that is not its own. */
static double narrowness(const PmQuad *quad)
{
    double least = INFINITY;
    for (guint side = 0; side < 4; side++)
        for (guint i = side + 2; i < side + 4; i++) {
            PmVec corner = quad->corners[i % 4];
            least = fmin(least, pm_distance(corner, nearest_on_side(quad, side, corner)));
        }
    return least;
}

gboolean pm_picture_handles_move(PmPictureHandles *handles, PmPictureHandle handle, PmVec place)
{
    PmQuad quad = handles->corners;
    if (pm_picture_handle_is_end(handle)) {
        handles->ends[handle] = kept_within(&quad, place);
        handles->has_end[handle] = TRUE;
        return TRUE;
    }
    if (handle < PM_HANDLE_FIRST_EDGE)
        quad.corners[handle - PM_HANDLE_FIRST_CORNER] = pm_box_clamp(handles->bounds, place);
    else
        slide_edge(&quad, handle - PM_HANDLE_FIRST_EDGE, place, handles->bounds);
    /* Corners that were found closer together than that can still be parted. */
    double least = fmin(LEAST_SIZE * fmin(handles->bounds.max.x, handles->bounds.max.y),
                        narrowness(&handles->corners));
    if (!pm_quad_is_proper(&quad) || narrowness(&quad) < least - PM_TOUCH)
        return FALSE;
    handles->corners = quad;
    return TRUE;
}
