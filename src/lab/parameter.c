#include "lab/parameter.h"

#include <glib/gi18n.h>

const PmParameter pm_move_parameter = {PM_PARAMETER_ARROW, "Move", N_("Move")};

gboolean pm_parameter_allows(const PmParameter *parameter, double number)
{
    return number >= parameter->least && number <= parameter->most &&
           (parameter->type != PM_PARAMETER_WHOLE || number == floor(number));
}
