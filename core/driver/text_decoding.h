#pragma once

#include <string>
#include <string_view>

namespace lens::driver {

/// A file's bytes as UTF-8 with "\n" for line ends. `name` is for the message. Throws OpenError.
std::string decodeText(std::string_view bytes, std::string_view name);

} // namespace lens::driver
