/* Users' text where one line is meant: names in titles, rows, tables and messages. */
#pragma once

/* A copy in which each run of line breaks, tabs, other control characters and spaces is one space,
 * with none at either end. Text too long for any screen is cut, and ends in an ellipsis. Invalid
 * UTF-8 is mended, and NULL gives "". For showing only: what is stored stays as it was typed. */
char *pm_one_line(const char *text);
