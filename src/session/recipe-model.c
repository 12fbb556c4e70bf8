#include "session/recipe-model.h"

#include "base/limits.h"
#include "maze/generate/masking.h"
#include "render/word-mask.h"

struct _PmRecipeModel {
    GObject parent_instance;
    PmRecipe recipe; /* owns its mask */
    int size;
    char *words;
    PmMask *picture;
    GError *problem;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(PmRecipeModel, pm_recipe_model, G_TYPE_OBJECT)

static void pm_recipe_model_finalize(GObject *object)
{
    PmRecipeModel *self = PM_RECIPE_MODEL(object);
    g_clear_pointer(&self->recipe.mask, pm_mask_unref);
    g_clear_pointer(&self->picture, pm_mask_unref);
    g_clear_error(&self->problem);
    g_free(self->words);
    G_OBJECT_CLASS(pm_recipe_model_parent_class)->finalize(object);
}

static void pm_recipe_model_class_init(PmRecipeModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pm_recipe_model_finalize;
    changed_signal = g_signal_new("changed", PM_TYPE_RECIPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void pm_recipe_model_init(PmRecipeModel *self)
{
    self->size = PM_MODERATE;
    self->recipe = pm_recipe_for_difficulty(PM_MODERATE, pm_recipe_fresh_seed());
    self->words = g_strdup("");
}

const PmRecipe *pm_recipe_model_get(PmRecipeModel *self)
{
    return &self->recipe;
}

const char *pm_recipe_model_get_problem(PmRecipeModel *self)
{
    return self->problem ? self->problem->message : NULL;
}

int pm_recipe_model_get_size(PmRecipeModel *self)
{
    return self->size;
}

const char *pm_recipe_model_get_words(PmRecipeModel *self)
{
    return self->words;
}

PmMask *pm_recipe_model_get_picture(PmRecipeModel *self)
{
    return self->picture;
}

/* A start or goal keeps its place in the picture when the number of cells changes. */
static void carry_spot(PmCellSpot *spot, PmVec before, PmVec after)
{
    spot->column = (guint)fmin((spot->column + 0.5) / before.x * after.x, after.x - 1);
    spot->row = (guint)fmin((spot->row + 0.5) / before.y * after.y, after.y - 1);
}

static void settle(PmRecipeModel *self, PmVec span_before)
{
    PmRecipe *recipe = &self->recipe;
    if (self->size != PM_OWN_SIZE)
        pm_recipe_set_size(recipe, (PmDifficulty)self->size);
    carry_spot(&recipe->from, span_before, pm_recipe_span(recipe));
    carry_spot(&recipe->to, span_before, pm_recipe_span(recipe));
    g_signal_emit(self, changed_signal, 0);
}

static void forget_outline(PmRecipeModel *self)
{
    g_clear_pointer(&self->picture, pm_mask_unref);
    g_clear_pointer(&self->recipe.mask, pm_mask_unref);
    g_clear_error(&self->problem);
}

void pm_recipe_model_replace(PmRecipeModel *self, const PmRecipe *recipe)
{
    g_return_if_fail(!recipe->mask);
    forget_outline(self);
    *self->words = '\0';
    self->recipe = *recipe;
    self->size = PM_OWN_SIZE;
    for (int size = 0; size < PM_N_DIFFICULTIES; size++) {
        PmRecipe usual = *recipe;
        pm_recipe_set_size(&usual, (PmDifficulty)size);
        if (pm_vec_equal(pm_recipe_span(&usual), pm_recipe_span(recipe)))
            self->size = size;
    }
    g_signal_emit(self, changed_signal, 0);
}

void pm_recipe_model_change(PmRecipeModel *self, const PmRecipe *recipe)
{
    PmRecipe old = self->recipe;
    PmRecipe *new = &self->recipe;
    *new = *recipe;
    new->mask = old.mask;
    new->shape = old.shape;
    if (new->columns != old.columns || new->rows != old.rows)
        self->size = PM_OWN_SIZE;
    if (!pm_algorithm_suits(new->algorithm, new->grid))
        new->algorithm = PM_ALGORITHM_BACKTRACKER;
    /* The maze keeps its width in cells, of which a ring makes two. */
    if (new->grid == PM_GRID_CIRCLE && old.grid != PM_GRID_CIRCLE)
        new->columns = (new->columns + 1) / 2;
    else if (new->grid != PM_GRID_CIRCLE && old.grid == PM_GRID_CIRCLE)
        new->columns = new->rows = MIN(2 * new->columns - 1, PM_MAX_CELLS_A_SIDE);
    settle(self, pm_recipe_span(&old));
}

void pm_recipe_model_set_seed(PmRecipeModel *self, guint64 seed)
{
    self->recipe.seed = seed;
    g_signal_emit(self, changed_signal, 0);
}

void pm_recipe_model_set_size(PmRecipeModel *self, PmDifficulty size)
{
    self->size = (int)size;
    settle(self, pm_recipe_span(&self->recipe));
}

/* A new outline needs a size and ends of its own. */
static void take_outline(PmRecipeModel *self, PmMask *picture)
{
    PmRecipe *recipe = &self->recipe;
    g_autofree char *words = g_strstrip(g_strdup(self->words));
    picture = picture ? pm_mask_ref(picture) : NULL;
    forget_outline(self);
    self->picture = picture;
    recipe->mask = picture  ? pm_mask_ref(picture)
                   : *words ? pm_word_mask_new(words, recipe->shape, &self->problem)
                            : NULL;
    recipe->from = recipe->to = (PmCellSpot){FALSE};
    if (self->size == PM_OWN_SIZE && (recipe->mask || recipe->shape)) {
        PmVec span = pm_recipe_span(recipe);
        pm_recipe_fit_outline(recipe, (guint)fmax(span.x, span.y), 2);
    }
    settle(self, pm_recipe_span(recipe));
}

void pm_recipe_model_set_shape(PmRecipeModel *self, guint shape)
{
    self->recipe.shape = shape;
    take_outline(self, NULL);
}

void pm_recipe_model_set_words(PmRecipeModel *self, const char *words)
{
    g_free(self->words);
    self->words = g_strdup(words);
    take_outline(self, NULL);
}

void pm_recipe_model_set_picture(PmRecipeModel *self, PmMask *picture)
{
    self->recipe.shape = 0;
    *self->words = '\0';
    take_outline(self, picture);
}
