#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lens::driver {

/// A value of an OpenStep property list, the format of project.pbxproj. libplist reads that format only from
/// version 2.3, which Debian 12 lacks.
struct Plist {
    std::string key; ///< If it is in a dictionary.
    std::string text;
    /// An array's, or a dictionary's sorted by key.
    std::vector<Plist> items;

    /// An empty value if there is none.
    const Plist& operator[](std::string_view name) const;
};

struct PlistError : std::runtime_error {
    PlistError(std::uint32_t atLine, const std::string& message)
        : std::runtime_error(message), line(atLine) {}
    std::uint32_t line;
};

/// Throws PlistError.
Plist parsePlist(std::string_view text);

} // namespace lens::driver
