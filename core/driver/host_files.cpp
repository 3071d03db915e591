#include "core/driver/host_files.h"

#include "core/compiler/protocol/directives.h"
#include "core/driver/open.h"
#include "core/driver/text_decoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <fstream>

namespace lens::driver {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> entriesOf(const fs::path& folder, std::size_t most) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry) && entries.size() < most;
         entry.increment(error))
        entries.push_back(*entry);
    std::sort(entries.begin(), entries.end());
    return entries;
}

} // namespace

std::string tooLargeMessage(std::string_view name, std::size_t limit) {
    return fmt::format("{} is larger than the limit of {} MB a file", name, limit >> 20);
}

std::string tooManyFilesMessage(std::string_view name) {
    return fmt::format("{} has more than the limit of 10,000 files", name);
}

std::string readBytes(const fs::path& path, std::size_t limit) {
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error))
        throw OpenError(fmt::format("cannot read {}: it is not an ordinary file", path.string()));
    const auto size = fs::file_size(path, error);
    if (error) throw OpenError(fmt::format("cannot read {}: {}", path.string(), error.message()));
    if (size > limit) throw OpenError(tooLargeMessage(path.string(), limit));
    std::string bytes(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw OpenError(
            fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
    return bytes;
}

std::string readText(const fs::path& path) { return decodeText(readBytes(path, largestFile), path.string()); }

bool staysInside(const fs::path& path, const fs::path& folder) {
    std::error_code pathError;
    std::error_code folderError;
    const auto relative =
        fs::weakly_canonical(path, pathError).lexically_relative(fs::canonical(folder, folderError));
    return !pathError && !folderError && !relative.empty() && *relative.begin() != "..";
}

std::string findIgnoringCase(const fs::path& folder, const fs::path& relative) {
    fs::path found;
    std::error_code error;
    for (fs::path part : relative.lexically_normal()) {
        if (!fs::exists(folder / found / part, error)) {
            const auto entries = entriesOf(folder / found, mostFiles);
            const auto match =
                std::ranges::find(entries, compiler::foldedPath(part.string()), [](const auto& entry) {
                    return compiler::foldedPath(entry.path().filename().string());
                });
            if (match == entries.end()) return {};
            part = match->path().filename();
        }
        found /= part;
    }
    return found.generic_string();
}

Listing listFiles(const fs::path& folder, std::size_t mostEntries) {
    Listing listing;
    std::error_code error;
    for (std::deque<fs::path> pending{fs::path()}; !pending.empty(); pending.pop_front()) {
        for (const auto& entry : entriesOf(folder / pending.front(), mostEntries + 1)) {
            if (mostEntries-- == 0) return {std::move(listing.files), false};
            const fs::path name = entry.path().filename();
            if (name.string().starts_with('.') || name == "__MACOSX") continue;
            if (!entry.is_directory(error))
                listing.files.push_back((pending.front() / name).generic_string());
            else if (!entry.is_symlink(error))
                pending.push_back(pending.front() / name);
        }
    }
    return listing;
}

} // namespace lens::driver
