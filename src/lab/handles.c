#include "lab/handles.h"

#include "lab/fields.h"

/* Dragging never makes a shape vanish. */
#define LEAST_SIZE 1.0

int pm_handles_list(const PmScene *scene, PmHandle handles[PM_MOST_HANDLES])
{
    int shapes = pm_scene_count_shapes(scene);
    int count = 0;
    for (int which = 0; which < shapes; which++)
        handles[count++] = (PmHandle){PM_HANDLE_BODY, which, 0};
    const PmParameter *parameter;
    for (int i = 0; (parameter = pm_lesson_parameter(scene->lesson, i)); i++)
        if (parameter->type == PM_PARAMETER_ARROW)
            handles[count++] = (PmHandle){PM_HANDLE_MOVE, parameter->shape, i};
    for (int which = 0; which < shapes; which++) {
        PmShapeKind kind = scene->shapes[which].kind;
        if (kind == PM_SHAPE_BOX || kind == PM_SHAPE_SEGMENT)
            for (int i = 0; i < scene->shapes[which].count; i++)
                handles[count++] =
                    (PmHandle){kind == PM_SHAPE_BOX ? PM_HANDLE_CORNER : PM_HANDLE_END, which, i};
        if (kind == PM_SHAPE_CIRCLE || kind == PM_SHAPE_POLYGON)
            handles[count++] = (PmHandle){PM_HANDLE_SIZE, which, 0};
        if (kind == PM_SHAPE_POLYGON)
            handles[count++] = (PmHandle){PM_HANDLE_TURN, which, 1};
    }
    return count;
}

PmVec pm_handle_place(const PmScene *scene, PmHandle handle)
{
    const PmShape *shape = &scene->shapes[handle.shape];
    if (handle.kind == PM_HANDLE_BODY)
        return pm_shape_centre(shape);
    if (handle.kind == PM_HANDLE_MOVE)
        return pm_add(pm_shape_centre(shape),
                      pm_scene_arrow(scene, scene->lesson->parameters[handle.corner]));
    /* The circles' handles face away from each other as the lessons open. */
    double side = handle.shape == PM_GREEN ? -1 : 1;
    return pm_add(shape->corners[handle.corner], pm_vec(side * shape->radius, 0));
}

/* Where bodies overlap the smaller is grabbed, since the larger shows around it. */
static int body_at(const PmScene *scene, PmVec place, double reach)
{
    PmShape pointer = pm_shape_point(place);
    int found = -1;
    double least_gap = reach;
    double least_area = INFINITY;
    for (int which = 0; which < pm_scene_count_shapes(scene); which++) {
        const PmShape *shape = &scene->shapes[which];
        gboolean thin = shape->kind == PM_SHAPE_SEGMENT;
        double gap = fmax(0, pm_collide(&pointer, shape).distance);
        if (thin && gap <= reach / 2)
            gap = 0;
        PmBox box = pm_shape_bounds(shape);
        double area = thin ? 0 : (box.max.x - box.min.x) * (box.max.y - box.min.y);
        if (gap < least_gap || (gap == least_gap && area < least_area - PM_TOUCH)) {
            found = which;
            least_gap = gap;
            least_area = area;
        }
    }
    return found;
}

int pm_handle_at(const PmScene *scene, PmVec place, double reach)
{
    /* The bodies' centres compete too, or a small shape would be all handles. */
    PmHandle handles[PM_MOST_HANDLES];
    int found = -1;
    double least = reach;
    for (int i = 0, count = pm_handles_list(scene, handles); i < count; i++) {
        double distance = pm_distance(place, pm_handle_place(scene, handles[i]));
        if (distance < least) {
            found = i;
            least = distance;
        }
    }
    return found >= 0 ? found : body_at(scene, place, reach);
}

static double snapped(double value, PmDragRules rules)
{
    return rules.snap ? round(value) : value;
}

/* The nearest value that the rules allow between two limits. */
static double settle(double value, double a, double b, PmDragRules rules)
{
    double least = rules.snap ? ceil(fmin(a, b) - PM_TOUCH) : fmin(a, b);
    double most = rules.snap ? floor(fmax(a, b) + PM_TOUCH) : fmax(a, b);
    if (least > most) /* no whole number lies between them */
        return fmin(a, b);
    return fmax(least, fmin(snapped(value, rules), most));
}

static PmVec settle_in(PmVec place, PmBox box, PmDragRules rules)
{
    return pm_vec(settle(place.x, box.min.x, box.max.x, rules),
                  settle(place.y, box.min.y, box.max.y, rules));
}

static void move_body(PmShape *shape, PmVec offset, PmDragRules rules)
{
    PmVec anchor = shape->kind == PM_SHAPE_POLYGON ? pm_shape_centre(shape) : shape->corners[0];
    PmBox box = pm_shape_bounds(shape);
    PmBox room = pm_box_spanning(pm_add(anchor, pm_sub(rules.bounds.min, box.min)),
                                 pm_add(anchor, pm_sub(rules.bounds.max, box.max)));
    PmVec to = settle_in(pm_add(anchor, offset), room, rules);
    for (int i = 0; i < shape->count; i++)
        shape->corners[i] = pm_add(to, pm_sub(shape->corners[i], anchor));
}

/* Brings a shape that has grown or turned back within the bounds. */
static void bring_in(PmShape *shape, PmDragRules rules)
{
    PmBox box = pm_shape_bounds(shape);
    if (!pm_box_contains(rules.bounds, box.min) || !pm_box_contains(rules.bounds, box.max))
        move_body(shape, pm_vec(0, 0), rules);
}

static PmDragRules rules_for(const PmShape *shape, PmDragRules rules)
{
    rules.bounds = pm_box_union(rules.bounds, pm_shape_bounds(shape));
    return rules;
}

static void move_corner(PmShape *shape, int corner, PmVec to, PmDragRules rules)
{
    PmVec fixed = shape->corners[(corner + 2) % 4];
    PmBox room = rules.bounds;
    if (corner == 1 || corner == 2)
        room.min.x = fixed.x + LEAST_SIZE;
    else
        room.max.x = fixed.x - LEAST_SIZE;
    if (corner >= 2)
        room.min.y = fixed.y + LEAST_SIZE;
    else
        room.max.y = fixed.y - LEAST_SIZE;
    *shape = pm_shape_box(pm_box_spanning(fixed, settle_in(to, room, rules)));
}

static void scale_by(PmScene *scene, int which, double amount, PmDragRules rules)
{
    PmShape *shape = &scene->shapes[which];
    PmField field = {which, shape->kind == PM_SHAPE_CIRCLE ? PM_FIELD_RADIUS : PM_FIELD_SIZE};
    double size = pm_field_get(scene, field);
    /* It must fit however it is turned. */
    PmVec centre = pm_shape_centre(shape);
    double farthest = shape->radius;
    for (int i = 0; i < shape->count; i++)
        farthest = fmax(farthest, pm_distance(centre, shape->corners[i]));
    PmVec room = pm_sub(rules.bounds.max, rules.bounds.min);
    double most = fmax(size, fmin(room.x, room.y) / 2 * (size > 0 ? size / farthest : 1));
    pm_field_set(scene, field, settle(size + amount, LEAST_SIZE, most, rules));
    bring_in(shape, rules);
}

/* A shape's arrows give way at the edge, so that their tips can always be grabbed. */
static void fit_arrows(PmScene *scene, int which, PmDragRules rules)
{
    PmVec centre = pm_shape_centre(&scene->shapes[which]);
    PmBox room = {pm_sub(rules.bounds.min, centre), pm_sub(rules.bounds.max, centre)};
    const PmParameter *parameter;
    for (int i = 0; (parameter = pm_lesson_parameter(scene->lesson, i)); i++) {
        PmVec arrow = pm_scene_arrow(scene, parameter);
        if (parameter->type == PM_PARAMETER_ARROW && parameter->shape == which &&
            !pm_box_contains(room, arrow))
            pm_scene_set_arrow(scene, parameter, settle_in(arrow, room, rules));
    }
}

void pm_scene_resize(PmScene *scene, int which, double amount, PmDragRules rules)
{
    PmShape *shape = &scene->shapes[which];
    PmVec *corners = shape->corners;
    rules = rules_for(shape, rules);
    if (shape->kind == PM_SHAPE_BOX) {
        move_corner(shape, 2, pm_add(corners[2], pm_vec(amount, amount)), rules);
    } else if (shape->kind == PM_SHAPE_SEGMENT) {
        PmVec along = pm_sub(corners[1], corners[0]);
        double length = fmax(0, pm_length(along) + amount);
        along = pm_vec_is_zero(along) ? pm_vec(1, 0) : pm_unit(along);
        corners[1] = settle_in(pm_advance(corners[0], along, length), rules.bounds, rules);
    } else if (shape->kind != PM_SHAPE_POINT) {
        scale_by(scene, which, amount, rules);
    }
    fit_arrows(scene, which, rules);
}

void pm_scene_turn(PmScene *scene, int which, double degrees, PmDragRules rules)
{
    PmShape *shape = &scene->shapes[which];
    if (shape->kind != PM_SHAPE_POLYGON)
        return;
    rules = rules_for(shape, rules);
    PmField angle = {which, PM_FIELD_ANGLE};
    pm_field_set(scene, angle,
                 remainder(snapped(pm_field_get(scene, angle) + degrees, rules), 360));
    bring_in(shape, rules);
}

static void follow(PmScene *scene, PmHandle handle, PmVec offset, PmDragRules given)
{
    PmShape *shape = &scene->shapes[handle.shape];
    PmDragRules rules = rules_for(shape, given);
    PmVec from = pm_handle_place(scene, handle);
    PmVec to = pm_add(from, offset);
    PmVec centre = pm_shape_centre(shape);
    PmVec arm = pm_sub(from, centre);
    PmVec new_arm = pm_sub(to, centre);
    switch (handle.kind) {
    case PM_HANDLE_BODY:
        move_body(shape, offset, rules);
        break;
    case PM_HANDLE_CORNER:
        move_corner(shape, handle.corner, to, rules);
        break;
    case PM_HANDLE_END:
        shape->corners[handle.corner] = settle_in(to, rules.bounds, rules);
        break;
    case PM_HANDLE_SIZE:
        scale_by(scene, handle.shape, pm_length(new_arm) - pm_length(arm), rules);
        break;
    case PM_HANDLE_TURN:
        pm_scene_turn(scene, handle.shape, (pm_angle(new_arm) - pm_angle(arm)) * 180 / G_PI, rules);
        break;
    case PM_HANDLE_MOVE:
        pm_scene_set_arrow(scene, scene->lesson->parameters[handle.corner],
                           pm_vec(snapped(new_arm.x, rules), snapped(new_arm.y, rules)));
        break;
    }
    fit_arrows(scene, handle.shape, rules);
}

static double gap_after(PmScene scene, PmHandle handle, PmVec offset, PmDragRules rules)
{
    follow(&scene, handle, offset, rules);
    return pm_collide(&scene.shapes[PM_GREEN], &scene.shapes[PM_BLUE]).distance;
}

/* Looks for an offset nearby at which the shapes touch, by Newton's method, which serves every kind
 * of handle alike. */
static gboolean find_touch(const PmScene *scene, PmHandle handle, PmVec *offset, PmDragRules rules)
{
    const double probe = 1.0 / 1024;
    PmVec at = *offset;
    for (int attempt = 0; attempt < 8 && pm_distance(at, *offset) <= rules.magnet; attempt++) {
        double gap = gap_after(*scene, handle, at, rules);
        if (fabs(gap) < PM_TOUCH / 100) {
            *offset = at;
            return TRUE;
        }
        PmVec rise = {gap_after(*scene, handle, pm_add(at, pm_vec(probe, 0)), rules) - gap,
                      gap_after(*scene, handle, pm_add(at, pm_vec(0, probe)), rules) - gap};
        if (pm_vec_is_zero(rise))
            break;
        at = pm_advance(at, rise, -gap * probe / pm_length_sq(rise));
    }
    return FALSE;
}

void pm_handle_drag(PmScene *scene, PmHandle handle, PmVec offset, PmDragRules rules)
{
    PmDragRules exact = rules;
    exact.snap = FALSE;
    if (rules.magnet > 0 && pm_scene_count_shapes(scene) == PM_N_SHAPES &&
        handle.kind != PM_HANDLE_MOVE && find_touch(scene, handle, &offset, exact) &&
        pm_contact_state(gap_after(*scene, handle, offset, rules)) != PM_TOUCHING)
        rules = exact;
    follow(scene, handle, offset, rules);
}

void pm_handle_nudge(PmScene *scene, PmHandle handle, PmVec step, PmDragRules rules)
{
    if (handle.kind != PM_HANDLE_SIZE && handle.kind != PM_HANDLE_TURN) {
        follow(scene, handle, step, rules);
        return;
    }
    /* These run on rails: each key gives a whole step the way that it leans. */
    PmVec arm =
        pm_sub(pm_handle_place(scene, handle), pm_shape_centre(&scene->shapes[handle.shape]));
    double lean = handle.kind == PM_HANDLE_SIZE ? pm_dot(arm, step) : pm_cross(arm, step);
    double amount = copysign(pm_length(step), fabs(lean) > PM_TOUCH ? lean : step.x + step.y);
    if (handle.kind == PM_HANDLE_SIZE)
        pm_scene_resize(scene, handle.shape, amount, rules);
    else
        pm_scene_turn(scene, handle.shape, amount, rules);
}
