/* The colours of the token, the route and other marks, which mean the same in every theme. A
 * palette takes the set that shows on its floor. */
#pragma once

#define PM_MARKS_ON_LIGHT                                                                          \
    .text = 0x241f31, .token = 0x2a7ae4, .token_edge = 0x174a94, .start = 0x2a7ae4,                \
    .goal = 0x1a9455, .route = 0xe66100, .warning = 0xc27c00, .danger = 0xdc1c2c,                  \
    .selection = 0x00a0b4

#define PM_MARKS_ON_DARK                                                                           \
    .text = 0xf4f1fa, .token = 0x4a9bff, .token_edge = 0xc4dfff, .start = 0x62a8ff,                \
    .goal = 0x4ade8c, .route = 0xffa348, .warning = 0xf8d24c, .danger = 0xff6168,                  \
    .selection = 0x4fe0ee, .dark = TRUE

/* For high contrast. These leave a theme only its `outside` and `wall`. */
#define PM_STARK_LIGHT                                                                             \
    .floor = 0xffffff, .frame = 0x000000, .grid = 0xb4b4b4, .text = 0x000000, .token = 0x0b57c9,   \
    .token_edge = 0x000000, .start = 0x0b57c9, .goal = 0x006b33, .route = 0xb84400,                \
    .warning = 0x8a5500, .danger = 0xc00010, .selection = 0x007585, .stark = TRUE

#define PM_STARK_DARK                                                                              \
    .floor = 0x000000, .frame = 0xffffff, .grid = 0x505050, .text = 0xffffff, .token = 0x5aa8ff,   \
    .token_edge = 0xffffff, .start = 0x8cc2ff, .goal = 0x66ffa8, .route = 0xffb866,                \
    .warning = 0xffe860, .danger = 0xff7b80, .selection = 0x70f4ff, .dark = TRUE, .stark = TRUE
