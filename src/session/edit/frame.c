#include "session/edit/frame.h"

#include "session/edit/pieces.h"
#include "session/edit/snap.h"
#include "session/edit/transform.h"

/* In pixels. The margin keeps the handles clear of those on the walls' own ends. */
#define MARGIN 12.0
#define STALK 28.0
#define KNOB 10.0
#define HANDLE 4.5
#define SMALLEST 8.0
#define CROWDED 48.0
/* A turn that is this near to a quarter turn is taken for one. */
#define STICKY (G_PI / 60)

/* Where on the frame each handle is, from 0,0 at the top left to 1,1. */
static const PmVec shares[PM_TURNING_HANDLE] = {{0, 0},   {1, 0},   {1, 1},   {0, 1},
                                                {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}};

typedef struct {
    PmBox ends;    /* round the pieces' ends, which is what is scaled */
    PmBox outline; /* as it is shown */
    PmSegment stalk;
} Frame;

static gboolean measure(const PmBench *bench, Frame *frame)
{
    const PmMaze *maze = pm_bench_maze(bench);
    guint count = pm_selection_count(&bench->selection);
    *frame = (Frame){PM_BOX_EMPTY, PM_BOX_EMPTY};
    for (guint i = 0; i < count; i++) {
        PmFootprint print = pm_piece_footprint(maze, pm_selection_get(&bench->selection, i));
        PmBox box = pm_segment_box(print.ends);
        frame->ends = pm_box_union(frame->ends, box);
        frame->outline =
            pm_box_union(frame->outline, pm_box_grow(box, print.radius + MARGIN * bench->pixel));
    }
    /* The view may end where the maze does, and the handles must stay within reach. */
    PmBox room = pm_box_grow(pm_maze_bounds(maze), MARGIN * bench->pixel);
    frame->outline =
        (PmBox){pm_box_clamp(room, frame->outline.min), pm_box_clamp(room, frame->outline.max)};
    PmVec up = pm_vec(0, -STALK * bench->pixel);
    PmVec top = pm_box_at(frame->outline, shares[4]);
    PmVec bottom = pm_box_at(frame->outline, shares[6]);
    frame->stalk = pm_box_contains(room, pm_add(top, up)) ? (PmSegment){top, pm_add(top, up)}
                   : pm_box_contains(room, pm_sub(bottom, up))
                       ? (PmSegment){bottom, pm_sub(bottom, up)}
                       : (PmSegment){top, pm_sub(top, up)};
    return count > 1 && !pm_vec_equal(frame->ends.min, frame->ends.max);
}

static gboolean place_of(const Frame *frame, int handle, double pixel, PmVec *place)
{
    if (handle == PM_TURNING_HANDLE) {
        *place = frame->stalk.b;
        return TRUE;
    }
    *place = pm_box_at(frame->outline, shares[handle]);
    PmVec size = pm_sub(frame->ends.max, frame->ends.min);
    PmVec shown = pm_sub(frame->outline.max, frame->outline.min);
    if (shares[handle].x == 0.5)
        return size.y > pixel && shown.x > CROWDED * pixel;
    return shares[handle].y != 0.5 || (size.x > pixel && shown.y > CROWDED * pixel);
}

gboolean pm_frame_handle_place(const PmBench *bench, int handle, PmVec *place)
{
    Frame frame;
    return measure(bench, &frame) && place_of(&frame, handle, bench->pixel, place);
}

static int find(const PmBench *bench, const Frame *frame)
{
    for (int handle = PM_N_HANDLES; handle-- > 0;) {
        PmVec place;
        double reach = handle == PM_TURNING_HANDLE ? KNOB + 3 : PM_GRIP_PIXELS;
        if (place_of(frame, handle, bench->pixel, &place) &&
            pm_distance(place, bench->pointer) <= reach * bench->pixel)
            return handle;
    }
    return PM_NO_HANDLE;
}

int pm_frame_find_handle(const PmBench *bench)
{
    Frame frame;
    return measure(bench, &frame) ? find(bench, &frame) : PM_NO_HANDLE;
}

static cairo_matrix_t turn(const PmBench *bench, PmBox box)
{
    PmVec middle = pm_lerp(box.min, box.max, 0.5);
    double angle = pm_angle(pm_sub(bench->pointer, middle)) -
                   pm_angle(pm_sub(pm_bench_pressed_at(bench), middle));
    double off = remainder(angle, bench->shift ? G_PI / 12 : G_PI / 2);
    return pm_turn_about(middle, bench->shift || fabs(off) < STICKY ? angle - off : angle);
}

/* Nothing is squashed flat, as it could never be stretched out again. */
static double keep_visible(double factor, double length, double pixel)
{
    return copysign(fmax(fabs(factor), fmin(1, SMALLEST * pixel / fabs(length))), factor);
}

static cairo_matrix_t stretch(const PmBench *bench, PmBox box, PmVec share)
{
    PmVec held = pm_box_at(box, share);
    PmVec fixed = pm_box_at(box, pm_sub(pm_vec(1, 1), share));
    PmVec moved = pm_snap_offset(bench, pm_sub(bench->pointer, pm_bench_pressed_at(bench)));
    PmVec was = pm_sub(held, fixed);
    PmVec is =
        pm_sub(pm_box_clamp(pm_maze_bounds(pm_bench_maze(bench)), pm_add(held, moved)), fixed);
    gboolean across = share.x != 0.5 && fabs(was.x) > bench->pixel;
    gboolean down = share.y != 0.5 && fabs(was.y) > bench->pixel;
    PmVec factors = {across ? keep_visible(is.x / was.x, was.x, bench->pixel) : 1,
                     down ? keep_visible(is.y / was.y, was.y, bench->pixel) : 1};
    if (across && down && !bench->shift) {
        double along = fabs(is.x * was.x) + fabs(is.y * was.y);
        double both = keep_visible(along / pm_length_sq(was), pm_length(was), bench->pixel);
        factors = pm_vec(copysign(both, factors.x), copysign(both, factors.y));
    }
    return pm_stretch_about(fixed, factors);
}

void pm_frame_drag(PmBench *bench, int handle)
{
    pm_history_rollback(pm_bench_history(bench));
    if (!bench->dragged)
        return;
    PmBox box = pm_pieces_box(bench);
    pm_transform_selection(bench, handle == PM_TURNING_HANDLE
                                      ? turn(bench, box)
                                      : stretch(bench, box, shares[handle]));
}

static void paint_turning_arrow(cairo_t *cr, PmVec centre, double pixel)
{
    const double end = -0.35 * G_PI;
    PmVec out = pm_from_angle(end);
    PmVec tip = pm_advance(centre, out, 5 * pixel);
    cairo_arc(cr, centre.x, centre.y, 5 * pixel, 0.1 * G_PI, end);
    pm_stroke(cr, 1.6 * pixel, 0);
    PmVec point = pm_advance(tip, pm_perpendicular(out), 4 * pixel);
    pm_path_segment(cr,
                    (PmSegment){pm_advance(tip, out, 3 * pixel), pm_advance(tip, out, -3 * pixel)});
    cairo_line_to(cr, point.x, point.y);
    cairo_fill(cr);
}

void pm_frame_paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    Frame frame;
    if (!measure(bench, &frame))
        return;
    double pixel = bench->pixel;
    pm_set_colour(cr, palette->selection, 1);
    pm_path_box(cr, frame.outline);
    pm_stroke(cr, pixel, 4 * pixel);
    if (bench->pressed && bench->dragged)
        return;
    pm_path_segment(cr, frame.stalk);
    pm_stroke(cr, pixel, 0);
    int hovered = find(bench, &frame);
    for (int handle = 0; handle < PM_N_HANDLES; handle++) {
        PmVec place;
        if (!place_of(&frame, handle, pixel, &place))
            continue;
        if (handle == PM_TURNING_HANDLE)
            pm_path_circle(cr, place, KNOB * pixel);
        else
            pm_path_box(cr, pm_box_around(place, HANDLE * pixel));
        pm_set_colour(cr, handle == hovered ? palette->selection : palette->floor, 1);
        cairo_fill_preserve(cr);
        pm_set_colour(cr, palette->selection, 1);
        pm_stroke(cr, 1.5 * pixel, 0);
    }
    pm_set_colour(cr, hovered == PM_TURNING_HANDLE ? palette->floor : palette->selection, 1);
    paint_turning_arrow(cr, frame.stalk.b, pixel);
}
