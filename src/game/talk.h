/* A talk, which the action key pages through. */
#pragma once

#include "game/thing-state.h"

typedef struct {
    const PmThingState *speaker; /* NULL when nobody is talking */
    GStrv lines;
    guint line;
} PmTalk;

void pm_talk_begin(PmTalk *talk, const PmThingState *speaker);
/* Turns to the next line, or ends after the last. */
void pm_talk_go_on(PmTalk *talk);
void pm_talk_end(PmTalk *talk);

/* "Name: line", or NULL when nobody is talking. */
char *pm_talk_describe(const PmTalk *talk);
