#include "session/recipe-model.h"

static void test_the_size_follows_the_outline_until_one_is_typed(void)
{
    g_autoptr(PmRecipeModel) model = g_object_new(PM_TYPE_RECIPE_MODEL, NULL);
    const PmRecipe *recipe = pm_recipe_model_get(model);
    pm_recipe_model_set_size(model, PM_EASY);
    g_assert_true(recipe->columns == 8 && recipe->rows == 8);
    pm_recipe_model_set_words(model, "Maximilian");
    g_assert_cmpuint(recipe->columns, >, 4 * recipe->rows);
    g_assert_true(pm_recipe_check(recipe, NULL));
    pm_recipe_model_set_words(model, " ");
    g_assert_true(!recipe->mask && recipe->columns == 8);

    PmRecipe typed = *recipe;
    typed.columns = 30;
    typed.algorithm = PM_ALGORITHM_ELLER;
    typed.to = (PmCellSpot){TRUE, 7, 7};
    pm_recipe_model_change(model, &typed);
    g_assert_cmpint(pm_recipe_model_get_size(model), ==, PM_OWN_SIZE);
    typed = *recipe;
    typed.grid = PM_GRID_CIRCLE;
    pm_recipe_model_change(model, &typed);
    g_assert_cmpuint(recipe->columns, ==, 15);
    g_assert_true(pm_recipe_check(recipe, NULL));
}

static void test_a_picture_and_a_shape_take_each_others_place(void)
{
    g_autoptr(PmRecipeModel) model = g_object_new(PM_TYPE_RECIPE_MODEL, NULL);
    const PmRecipe *recipe = pm_recipe_model_get(model);
    g_autoptr(PmMask) pad = pm_mask_new(100, 100);
    pm_mask_stroke(pad, (PmSegment){{20, 50}, {80, 50}}, 10, TRUE);
    g_autoptr(PmMask) picture = pm_mask_trim(pad);
    g_assert_true(picture->width == 80 && picture->height == 20);
    pm_recipe_model_set_shape(model, 1);
    pm_recipe_model_set_words(model, "\U0010FFFD");
    g_assert_nonnull(pm_recipe_model_get_problem(model));
    pm_recipe_model_set_picture(model, picture);
    g_assert_true(recipe->mask == picture && recipe->shape == 0 && recipe->rows == 5);
    g_assert_null(pm_recipe_model_get_problem(model));
    pm_recipe_model_set_shape(model, 2);
    g_assert_true(!recipe->mask && !*pm_recipe_model_get_words(model));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/recipe-model/size", test_the_size_follows_the_outline_until_one_is_typed);
    g_test_add_func("/recipe-model/outline", test_a_picture_and_a_shape_take_each_others_place);
    return g_test_run();
}
