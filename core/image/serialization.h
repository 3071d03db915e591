#pragma once

#include "core/image/image.h"

namespace lens::image {

std::string serialize(const Object& object);
std::string serialize(const Image& image);

/// Nothing if the bytes are damaged or of another version. An object that is returned is safe to link and
/// run.
std::optional<Object> readObject(std::string_view bytes);

/// For the SDK's image, which the build makes: its code is trusted, not verified again.
std::optional<Image> readImage(std::string_view bytes);

} // namespace lens::image
