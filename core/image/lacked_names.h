#pragma once

#include "core/image/image.h"

namespace lens::image {

/// A LENS_LACKS record of the SDK's <lens/lacks.h>: real API that is not modelled.
struct LackedNames {
    std::string_view className; ///< Empty if the names are classes.
    std::string_view names;     ///< With spaces between. A method's begins with its sign.

    bool has(std::string_view name) const;
};

/// They view the image's own bytes.
std::vector<LackedNames> lackedNames(const Image& sdk);

} // namespace lens::image
