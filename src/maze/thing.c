#include "maze/kind.h"

#include <glib/gi18n.h>

#define USUAL_SPEED 6.0
enum { USUAL_LIFE = 6 };

/* Texts are shared between the copies that undo and other threads hold. */
void pm_set_text(char **field, const char *text)
{
    g_autofree char *clean = g_strstrip(g_utf8_make_valid(text, -1));
    g_clear_pointer(field, g_ref_string_release);
    *field = g_ref_string_new(clean);
}

PmThing pm_thing_new(const PmKind *kind, PmVec position, double token_radius)
{
    g_autoptr(GRefString) empty = g_ref_string_new("");
    return pm_thing_copy(&(PmThing){
        .kind = kind,
        .position = position,
        .end = position,
        .radius = MIN(token_radius * (kind->radii > 0 ? kind->radii : 1), pm_radius_field.most),
        .speed = USUAL_SPEED,
        .strength.life = USUAL_LIFE,
        .name = empty,
        .text = empty,
        .sprite = empty,
        .weapon = empty,
    });
}

PmThing pm_thing_copy(const PmThing *thing)
{
    g_ref_string_acquire(thing->name);
    g_ref_string_acquire(thing->text);
    g_ref_string_acquire(thing->sprite);
    g_ref_string_acquire(thing->weapon);
    return *thing;
}

void pm_thing_clear(PmThing *thing)
{
    g_clear_pointer(&thing->name, g_ref_string_release);
    g_clear_pointer(&thing->text, g_ref_string_release);
    g_clear_pointer(&thing->sprite, g_ref_string_release);
    g_clear_pointer(&thing->weapon, g_ref_string_release);
}

GArray *pm_thing_array_new(void)
{
    GArray *things = g_array_new(FALSE, FALSE, sizeof(PmThing));
    g_array_set_clear_func(things, (GDestroyNotify)pm_thing_clear);
    return things;
}

gboolean pm_kind_uses(const PmKind *kind, const PmThingField *field)
{
    for (const PmThingField *const *own = kind->fields; *own; own++)
        if (*own == field)
            return TRUE;
    return FALSE;
}

gboolean pm_things_equal(const PmThing *a, const PmThing *b)
{
    if (a->kind != b->kind)
        return FALSE;
    for (const PmThingField *const *field = pm_kind_stored_fields(a->kind); *field; field++)
        if (!pm_thing_field_equal(*field, a, b))
            return FALSE;
    return TRUE;
}

void pm_thing_lay(PmThing *thing, PmSegment course)
{
    PmForm form = thing->kind->form;
    thing->position = course.a;
    thing->end = form == PM_FORM_SPOT || form == PM_FORM_DISC ? course.a : course.b;
    if (thing->kind->laid)
        thing->kind->laid(thing);
}

gboolean pm_thing_has_end(const PmThing *thing)
{
    PmForm form = thing->kind->form;
    return form == PM_FORM_PAIR || form == PM_FORM_LINE ||
           (form == PM_FORM_COURSE && !thing->falls);
}

const char *pm_thing_title(const PmThing *thing)
{
    return *thing->name ? thing->name : _(thing->kind->label);
}

GStrv pm_thing_split_lines(const PmThing *thing)
{
    GStrv lines = g_strsplit(thing->text, "\n", -1);
    guint kept = 0;
    for (guint i = 0; lines[i]; i++) {
        if (*g_strstrip(lines[i]))
            lines[kept++] = lines[i];
        else
            g_free(lines[i]);
    }
    lines[kept] = NULL;
    return lines;
}
