/* The built-in decks: the questions of the teacher's guide, each on a scene that shows its answer.
 */
#include "lab/deck.h"
#include "lab/shape-text.h"

#include <glib/gi18n.h>

static const struct {
    const char *lesson, *question, *answer;
    const char *shapes[PM_N_SHAPES]; /* NULL for the one that the lesson opens with */
} questions[] = {
    {"boxes",
     N_("How many of the four comparisons can fail at once?"),
     N_("Two: one on each axis."),
     {"box 1 1 3 2", "box 6 5 4 2"}},
    {"boxes",
     N_("Where are exactly two of them equalities?"),
     N_("Corner to corner."),
     {"box 1 1 4 3", "box 5 4 4 3"}},
    {"boxes",
     N_("Can two boxes overlap with no corner of either inside the other?"),
     N_("Yes, as a cross."),
     {"box 1 3 8 2", "box 4 1 2 6"}},
    {"circles",
     N_("With radii 2 and 3, find whole-number legs at which the circles touch."),
     N_("3 and 4, or 0 and 5."),
     {"circle 3 2 2", "circle 6 6 3"}},
    {"circles",
     N_("Where can the centre of A be while they touch?"),
     N_("On a circle of radius r₁ + r₂ about the centre of B."),
     {"circle 2 4 1", "circle 6 4 3"}},
    {"circles",
     N_("When does measuring between corners give the right distance?"),
     N_("Whenever the radii are equal."),
     {"circle 3 3 2", "circle 8 5 2"}},
    {"circle-wall",
     N_("How can the circle move without changing t₀?"),
     N_("At right angles to the wall."),
     {"circle 5 2 2", "segment 1 6 11 6"}},
    {"circle-wall",
     N_("What happens to t₀ when the ends swap?"),
     N_("It becomes 1 − t₀."),
     {"circle 5 2 2", "segment 11 6 1 6"}},
    {"circle-wall",
     N_("What shape do all the centres that touch the wall make?"),
     N_("Two parallel sides and two half circles."),
     {"circle 10 4 2", "segment 2 4 8 4"}},
    {"circle-box",
     N_("When is P a corner?"),
     N_("When the centre is past the box on both axes."),
     {"circle 2 1 2", "box 5 5 5 3"}},
    {"circle-box",
     N_("What is d when the centre is inside the box?"),
     N_("It is 0."),
     {"circle 6 4 1", "box 3 1 7 6"}},
    {"circle-box",
     N_("Why not just grow the box by r and test the centre?"),
     N_("Its corners would have to be round."),
     {"circle 3 3 2.5", "box 5 5 5 3"}},
    {"polygons",
     N_("How many axes do a pentagon and a triangle need at most? And two upright boxes?"),
     N_("Eight, and two.")},
    {"polygons", N_("Find a place where the hit circle overlaps and the pentagon doesn’t."),
     N_("Beside the middle of a side.")},
    {"polygons", N_("Why must the shapes be convex?"),
     N_("A ball inside a C is apart from it, but no line fits between.")},
    {"moving", N_("How long must a step be to jump the wall unnoticed?"),
     N_("Longer than the diameter.")},
    {"moving", N_("What happens to t when the move doubles?"), N_("It halves.")},
    {"moving", N_("When is there no slide?"),
     N_("When the circle hits head on, or just as the move ends.")},
    {"many-walls", N_("How many cells can a circle that is narrower than a cell reach?"),
     N_("Four.")},
    {"many-walls", N_("Why can’t the index miss a hit?"),
     N_("The point of contact lies in a cell that both reach.")},
    {"many-walls", N_("Why not make the cells tiny?"),
     N_("Each wall is listed, and tested, many times.")},
    {"bounce", N_("Which part of the move does a bounce never change?"),
     N_("The part along the wall.")},
    {"bounce",
     N_("When does the circle go back the way it came?"),
     N_("When it hits head on."),
     {"circle 2 2 2", "segment 11 2 3 12"}},
    {"bounce", N_("Why push it out first?"), N_("Or it would still overlap in the next frame.")},
    {"balls", N_("Which ball’s velocity changes more?"), N_("The lighter one’s.")},
    {"balls",
     N_("What is kept when e is less than 1?"),
     N_("The momentum, but not the energy."),
     {"circle 2 4 2", "circle 12 4 3"}},
    {"balls", N_("What if B is very heavy and at rest?"), N_("A bounces as it would off a wall.")},
    {"point-in-shape",
     N_("What does s = 0 mean?"),
     N_("The point is on that edge’s line."),
     {"point 6 8"}},
    {"point-in-shape",
     N_("How many edges does it take to prove a point outside?"),
     N_("One."),
     {"point 11 7"}},
    {"point-in-shape",
     N_("Can a ray from outside cross the outline?"),
     N_("Yes, an even number of times."),
     {"point 1 6"}},
    {"segments",
     N_("What does D = 0 mean?"),
     N_("They are parallel."),
     {"segment 1 2 9 6", "segment 2 6 6 8"}},
    {"segments",
     N_("Where is the crossing when t = 0.5?"),
     N_("In the middle of A."),
     {"segment 3 3 11 7"}},
    {"segments",
     N_("What does t = 2 mean?"),
     N_("A would have to be twice as long to get there."),
     {"segment 3 3 5 4"}},
    {"rays",
     N_("How high does a wall look from twice as far?"),
     N_("Half as high."),
     {"point 1 5", "segment 9 0 9 10"}},
    {"rays",
     N_("What does a negative t mean?"),
     N_("The wall’s line is behind the eye."),
     {"point 9 5"}},
    {"rays", N_("What do more rays change?"),
     N_("The picture is finer, and takes longer to work out.")},
};

static PmSlide *add_slide(PmDeck *deck, const PmScene *scene, const char *question,
                          const char *answer)
{
    PmSlide *slide = pm_deck_insert(deck, deck->slides->len, scene);
    g_free(slide->question);
    g_free(slide->answer);
    slide->question = g_strdup(question);
    slide->answer = g_strdup(answer);
    return slide;
}

PmDeck *pm_deck_for_lesson(const PmLesson *lesson)
{
    PmDeck *deck = pm_deck_new(_(lesson->title));
    PmScene opening = pm_scene_new(lesson);
    add_slide(deck, &opening, _("Work it out together, one step at a time."), "")->hidden = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(questions); i++) {
        if (!g_str_equal(questions[i].lesson, lesson->id))
            continue;
        PmScene scene = opening;
        for (int which = 0; which < PM_N_SHAPES && questions[i].shapes[which]; which++)
            pm_shape_parse(questions[i].shapes[which], &scene.shapes[which], NULL);
        add_slide(deck, &scene, _(questions[i].question), _(questions[i].answer))->hidden = TRUE;
    }
    for (int i = 0; i < lesson->n_mistakes; i++) {
        PmScene scene = opening;
        lesson->mistakes[i].arrange(&scene);
        scene.mistake = i;
        add_slide(deck, &scene, _("Where does this method go wrong?"), "");
    }
    return deck;
}
