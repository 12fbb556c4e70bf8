/* A setting of a tool, or a button of its own, described so that the window builds the control.
 * Tools that list the same option share its value. */
#pragma once

#include "maze/image.h"

typedef struct PmBench PmBench;

typedef enum {
    PM_OPTION_NUMBER,
    PM_OPTION_FLAG,   /* 0 or 1 */
    PM_OPTION_CHOICE, /* the number of one of `choices` */
    PM_OPTION_TEXT,   /* one line */
    PM_OPTION_BUTTON,
    /* These two have an image from a file, `most` pixels each way at most. */
    PM_OPTION_STICKER, /* without one, the number of a built-in sticker */
    PM_OPTION_PICTURE, /* a button, which acts once the file is read */
} PmOptionType;

/* Texts for users are marked with N_(). */
typedef struct {
    PmOptionType type;
    const char *label;
    const char *icon; /* which a flag or a button shows in place of its label; or NULL */
    double usual, least, most, step; /* a text has `most` characters at most */
    const char *usual_text;
    const char *const *choices; /* ends with NULL */
    /* A button edits within the history's open step, which the editor then commits. */
    void (*act)(PmBench *bench);
    gboolean (*can_act)(const PmBench *bench); /* NULL for always */
    const char *key;                           /* a button's shortcut as GTK writes it, or NULL */
} PmOption;

#define PM_OPTIONS(...) ((const PmOption *const[]){__VA_ARGS__, NULL})
#define PM_CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The values that options have been given. */
typedef struct PmOptionValues PmOptionValues;

PmOptionValues *pm_option_values_new(void);
void pm_option_values_free(PmOptionValues *values);

/* Both keep within the option's range. */
void pm_option_set_number(PmOptionValues *values, const PmOption *option, double number);
void pm_option_set_text(PmOptionValues *values, const PmOption *option, const char *text);
double pm_option_get_number(const PmOptionValues *values, const PmOption *option);
const char *pm_option_get_text(const PmOptionValues *values, const PmOption *option);
/* `image` may be NULL, and gets a reference. */
void pm_option_set_image(PmOptionValues *values, const PmOption *option, PmImage *image);
PmImage *pm_option_get_image(const PmOptionValues *values, const PmOption *option);
