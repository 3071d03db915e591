#pragma once

// Reading the user's disk, within limits.

#include "core/driver/project.h"

namespace lens::driver {

constexpr std::size_t largestFile = 2 << 20;
constexpr std::size_t mostFiles = 10'000;

/// The bytes of a regular file of at most `limit`. Throws OpenError.
std::string readBytes(const std::filesystem::path& path, std::size_t limit);
std::string tooLargeMessage(std::string_view name, std::size_t limit);
std::string tooManyFilesMessage(std::string_view name);

/// Whether `path` is in or below `folder` once symbolic links are followed.
bool staysInside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// `relative` as it is spelled on disk below `folder`, which may be in another letter case. Empty if there is
/// no such file.
std::string findIgnoringCase(const std::filesystem::path& folder, const std::filesystem::path& relative);

struct Listing {
    /// Relative to the folder, those nearest to it first.
    std::vector<std::string> files;
    bool isWhole = true;
};

/// The files in and below a folder, but for hidden ones and those behind a link to a folder. It stops after
/// `mostEntries`.
Listing listFiles(const std::filesystem::path& folder, std::size_t mostEntries);

} // namespace lens::driver
