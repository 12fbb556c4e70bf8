#include "maze/generate/silhouettes.h"

#include <glib/gi18n.h>

/* Shapes are drawn in whole units, about 100 across, so that no rounding decides a pixel. */
enum { PIXELS_A_UNIT = 4, MOST_NUMBERS = 24, MOST_PARTS = 8 };

typedef struct {
    enum { END, OVAL, POLYGON } form;
    gboolean cut; /* out of what came before */
    int count;
    int numbers[MOST_NUMBERS]; /* an oval's centre and radii, or a polygon's corners */
} Part;

#define PART(form, cut, ...)                                                                       \
    {                                                                                              \
        form, cut, sizeof((int[]){__VA_ARGS__}) / sizeof(int),                                     \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define DISC(...) PART(OVAL, FALSE, __VA_ARGS__)
#define HOLE(...) PART(OVAL, TRUE, __VA_ARGS__)
#define AREA(...) PART(POLYGON, FALSE, __VA_ARGS__)
#define NOTCH(...) PART(POLYGON, TRUE, __VA_ARGS__)

/* clang-format off */
static const struct {
    const char *key, *label;
    int width, height;
    PmBox room;
    Part parts[MOST_PARTS];
} shapes[] = {
    {"heart", N_("Heart"), 100, 90, {{17, 25}, {83, 53}},
     {DISC(27, 27, 27, 27), DISC(73, 27, 27, 27), AREA(8, 46, 50, 22, 92, 46, 50, 90)}},
    {"star", N_("Star"), 100, 95, {{27, 39}, {73, 60}},
     {AREA(50, 0, 66, 29, 100, 36, 77, 61, 81, 95, 50, 80, 19, 95, 23, 61, 0, 36, 34, 29)}},
    {"pentagon", N_("Pentagon"), 100, 95, {{16, 36}, {84, 70}},
     {AREA(50, 0, 100, 36, 81, 95, 19, 95, 0, 36)}},
    {"circle", N_("Circle"), 100, 100, {{12, 32}, {88, 68}}, {DISC(50, 50, 50, 50)}},
    {"moon", N_("Moon"), 90, 100, {{6, 42}, {34, 62}},
     {DISC(50, 50, 50, 50), HOLE(76, 38, 38, 40), NOTCH(85, 0, 100, 0, 100, 70, 85, 70)}},
    {"cloud", N_("Cloud"), 110, 68, {{16, 32}, {94, 59}},
     {DISC(20, 48, 20, 20), DISC(44, 27, 26, 27), DISC(74, 32, 20, 20), DISC(91, 49, 19, 19),
      AREA(20, 40, 91, 40, 91, 68, 20, 68)}},
    {"flower", N_("Flower"), 100, 97, {{24, 38}, {76, 64}},
     {DISC(50, 20, 20, 20), DISC(80, 42, 20, 20), DISC(69, 77, 20, 20), DISC(31, 77, 20, 20),
      DISC(20, 42, 20, 20), DISC(50, 51, 27, 27)}},
    {"tree", N_("Tree"), 90, 105, {{22, 62}, {68, 82}},
     {AREA(45, 0, 72, 34, 18, 34), AREA(45, 14, 82, 61, 8, 61), AREA(45, 36, 90, 88, 0, 88),
      AREA(34, 80, 56, 80, 56, 105, 34, 105)}},
    {"house", N_("House"), 100, 98, {{19, 43}, {81, 67}},
     {AREA(50, 0, 100, 46, 88, 46, 88, 98, 12, 98, 12, 46, 0, 46), AREA(68, 6, 81, 6, 81, 36, 68, 36),
      NOTCH(41, 74, 59, 74, 59, 98, 41, 98)}},
    {"crown", N_("Crown"), 100, 76, {{16, 46}, {84, 69}},
     {AREA(0, 8, 27, 34, 50, 0, 73, 34, 100, 8, 91, 76, 9, 76)}},
    {"rocket", N_("Rocket"), 76, 112, {{21, 56}, {55, 76}},
     {DISC(38, 54, 23, 54), AREA(0, 112, 3, 84, 38, 50, 73, 84, 76, 112, 52, 96, 24, 96),
      HOLE(38, 36, 8, 8)}},
    {"fish", N_("Fish"), 116, 72, {{22, 31}, {74, 52}},
     {DISC(44, 38, 44, 30), AREA(72, 38, 116, 8, 107, 38, 116, 68), AREA(34, 12, 62, 0, 64, 16),
      AREA(40, 64, 60, 72, 60, 60), HOLE(19, 26, 5, 5)}},
    {"cat", N_("Cat"), 100, 92, {{22, 60}, {78, 81}},
     {DISC(50, 55, 50, 37), AREA(4, 44, 8, 0, 44, 22), AREA(96, 44, 92, 0, 56, 22),
      HOLE(31, 46, 7, 8), HOLE(69, 46, 7, 8)}},
    {"butterfly", N_("Butterfly"), 110, 86, {{16, 20}, {94, 42}},
     {DISC(26, 26, 26, 26), DISC(84, 26, 26, 26), DISC(31, 65, 20, 21), DISC(79, 65, 20, 21),
      DISC(55, 44, 10, 32)}},
    {"egg", N_("Egg"), 80, 104, {{10, 46}, {70, 76}},
     {DISC(40, 62, 40, 62), NOTCH(0, 62, 80, 62, 80, 124, 0, 124), DISC(40, 62, 40, 42)}},
};
/* clang-format on */

guint pm_silhouette_count(void)
{
    return G_N_ELEMENTS(shapes);
}

const char *pm_silhouette_key(guint shape)
{
    return shapes[shape - 1].key;
}

gboolean pm_silhouette_parse(const char *key, guint *shape)
{
    for (guint i = 1; i <= pm_silhouette_count(); i++) {
        if (g_ascii_strcasecmp(key, pm_silhouette_key(i)) == 0) {
            *shape = i;
            return TRUE;
        }
    }
    return FALSE;
}

const char *pm_silhouette_label(guint shape)
{
    return _(shapes[shape - 1].label);
}

static PmVec pair(const Part *part, int first)
{
    return pm_vec(part->numbers[first % part->count], part->numbers[first % part->count + 1]);
}

static gboolean covers(const Part *part, PmVec point)
{
    if (part->form == OVAL) {
        PmVec way = pm_sub(point, pair(part, 0)), radii = pair(part, 2);
        return pm_length_sq(pm_vec(way.x * radii.y, way.y * radii.x)) <=
               radii.x * radii.y * radii.x * radii.y;
    }
    gboolean inside = FALSE;
    for (int i = 0; i < part->count; i += 2) {
        PmVec a = pair(part, i), b = pair(part, i + 2);
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  (pm_cross(pm_sub(b, a), pm_sub(point, a)) > 0) == (b.y > a.y);
    }
    return inside;
}

PmMask *pm_silhouette_mask(guint shape)
{
    const Part *parts = shapes[shape - 1].parts;
    PmMask *mask = pm_mask_new(shapes[shape - 1].width * PIXELS_A_UNIT,
                               shapes[shape - 1].height * PIXELS_A_UNIT);
    for (guint y = 0; y < mask->height; y++)
        for (guint x = 0; x < mask->width; x++)
            for (int i = 0; i < MOST_PARTS && parts[i].form != END; i++)
                if (covers(&parts[i], pm_scale(pm_vec(x + 0.5, y + 0.5), 1.0 / PIXELS_A_UNIT)))
                    mask->dark[y * mask->width + x] = !parts[i].cut;
    return mask;
}

PmBox pm_silhouette_room(guint shape)
{
    PmBox room = shapes[shape - 1].room;
    return (PmBox){pm_scale(room.min, PIXELS_A_UNIT), pm_scale(room.max, PIXELS_A_UNIT)};
}
