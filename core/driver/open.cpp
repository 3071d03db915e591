#include "core/driver/open.h"

#include "core/driver/folder_reader.h"
#include "core/driver/host_files.h"
#include "core/driver/text_decoding.h"
#include "core/driver/units.h"
#include "core/driver/xcode/plist.h"
#include "core/driver/xcode/target.h"
#include "core/lesson/bundled.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lens::driver {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestXcodeProject = 64 << 20;

Memory memoryOf(const lesson::Source& source) { return source.arc ? Memory::Arc : Memory::Manual; }

OpenedProject withManifest(Project project, const lesson::Manifest& manifest) {
    project.definitions = manifest.definitions;
    return {std::move(project), trace::findProfile(manifest.runtime), {}, manifest};
}

lesson::Manifest readManifest(const fs::path& folder) {
    const fs::path path = folder / lesson::manifestFileName;
    if (!staysInside(path, folder))
        throw OpenError(fmt::format("{} leads outside its folder", path.string()));
    try {
        return lesson::parseManifest(readText(path));
    } catch (const lesson::ManifestError& error) {
        throw OpenError((folder / error.what()).string());
    }
}

OpenedProject openFolder(const fs::path& folder) {
    const bool hasManifest = fs::exists(folder / lesson::manifestFileName);
    const auto manifest = hasManifest ? readManifest(folder) : lesson::Manifest{};
    FolderReader reader(folder);
    reader.addHeaders();
    reader.setPrefixHeader(manifest.prefixHeader);
    for (const lesson::Source& source : manifest.sources)
        reader.addSource(source.path, memoryOf(source), source.linked);
    if (manifest.sources.empty()) {
        for (const std::string& path : reader.sourcesByName()) reader.addSource(path, Memory::Arc);
        if (manifest.prefixHeader.empty()) reader.guessPrefixHeader();
    }
    return hasManifest ? withManifest(reader.take(), manifest) : OpenedProject{reader.take()};
}

fs::path folderOf(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

/// A demo's project often compiles a library beside its own folder. Their repository is then what is opened.
fs::path rootFor(const XcodeTarget& target, const fs::path& folder) {
    if (std::ranges::none_of(target.sources,
                             [](const auto& source) { return source.path.starts_with("../"); }))
        return folder;
    for (fs::path root = fs::canonical(folder); root.has_relative_path(); root = root.parent_path())
        if (fs::exists(root / ".git")) return root;
    return folder;
}

Project openXcodeProject(const fs::path& bundle) {
    const fs::path file = bundle / "project.pbxproj";
    XcodeTarget target;
    try {
        target = readXcodeTarget(decodeText(readBytes(file, largestXcodeProject), file.string()));
    } catch (const PlistError& error) {
        throw OpenError(
            fmt::format("{}: {}", compiler::formatPlace(file.string(), {error.line}), error.what()));
    }
    const fs::path root = rootFor(target, folderOf(bundle));
    const auto inRoot = [base = fs::relative(folderOf(bundle), root)](const std::string& path) {
        return path.empty() ? path : (base / path).lexically_normal().generic_string();
    };
    FolderReader reader(root);
    reader.addHeaders();
    reader.setPrefixHeader(inRoot(target.prefixHeader));
    for (const XcodeTarget::Source& source : target.sources)
        reader.addSource(inRoot(source.path), source.memory);
    for (const std::string& folder : target.folders)
        for (const std::string& path : reader.sourcesByName(inRoot(folder) + '/')) {
            const auto flagged = std::ranges::find(target.flaggedInFolders, path,
                                                   [&](const auto& each) { return inRoot(each.path); });
            if (std::ranges::find(target.exclusions, path, inRoot) == target.exclusions.end())
                reader.addSource(path,
                                 flagged == target.flaggedInFolders.end() ? target.memory : flagged->memory);
        }
    Project project = reader.take();
    project.name = target.name;
    project.definitions = target.definitions;
    return project;
}

/// The deepest folder that holds them all.
fs::path commonFolder(std::span<const fs::path> files) {
    fs::path common = files.front().parent_path();
    for (const fs::path& file : files)
        while (*file.lexically_relative(common).begin() == "..") common = common.parent_path();
    return common;
}

/// Puts the headers that the sources import in the project, where they can be edited.
void adoptHeaders(Project& project) {
    HeaderFinder finder(project);
    for (const SourceFile& source : project.sources) requestFor(source, project, finder);
    const auto found = finder.headersFromDisk();
    project.headers.insert(project.headers.end(), found.begin(), found.end());
}

Project openFiles(const std::vector<std::string>& names) {
    if (names.size() > mostFiles) throw OpenError(tooManyFilesMessage("the command line"));
    std::vector<fs::path> files;
    files.reserve(names.size());
    for (const std::string& name : names) files.push_back(fs::absolute(name).lexically_normal());
    const fs::path common = commonFolder(files);
    Project project{.name = files.back().stem().string(),
                    .folder = fs::path(names.front()).is_absolute() ? common : fs::proximate(common)};
    std::set<std::string> seen;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::string path = files[index].lexically_relative(common).generic_string();
        if (fs::is_directory(files[index]))
            throw OpenError(fmt::format("{} is a folder, which must be opened by itself", names[index]));
        if (!seen.insert(path).second) continue;
        if (auto remark = otherLanguageRemark(path))
            project.remarks.push_back(std::move(*remark));
        else if (isHeaderPath(path))
            project.headers.push_back({path, readText(names[index])});
        else
            project.sources.push_back({path, readText(names[index])});
        if (path.ends_with(".pch")) project.prefixHeader = path;
    }
    adoptHeaders(project);
    return project;
}

OpenedProject openOne(const std::string& name) {
    fs::path path = fs::path(name).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    if (!fs::exists(fs::symlink_status(path))) return openBundledLesson(name);
    if (path.filename() == "project.pbxproj") return {openXcodeProject(fs::absolute(path).parent_path())};
    if (path.extension() == ".xcodeproj") return {openXcodeProject(path)};
    if (path.extension() == ".xcworkspace")
        throw OpenError(fmt::format("{} is a workspace; open one of its .xcodeproj instead", name));
    if (path.filename() == lesson::manifestFileName) return openFolder(folderOf(path));
    return fs::is_directory(path) ? openFolder(path) : OpenedProject{openFiles({name})};
}

} // namespace

OpenedProject openProject(const std::vector<std::string>& sources) {
    if (sources.empty()) throw OpenError("there is nothing to open");
    try {
        auto opened = sources.size() == 1 ? openOne(sources.front()) : OpenedProject{openFiles(sources)};
        if (!opened.project.sources.empty()) return opened;
        std::string message = fmt::format("there are no Objective-C or C sources in {}", sources.front());
        for (const Diagnostic& remark : opened.project.remarks)
            message += fmt::format("\n{}: {}", remark.file, remark.message);
        throw OpenError(message);
    } catch (const fs::filesystem_error& error) {
        throw OpenError(fmt::format("cannot read {}: {}", error.path1().string(), error.code().message()));
    }
}

OpenedProject openBundledLesson(std::string_view name) {
    if (lesson::findBundledLesson(name) == nullptr)
        throw OpenError(fmt::format("there is no file, folder or bundled lesson called {}", name));
    const lesson::BundledLesson& bundled = *lesson::findBundledLesson(name);
    const auto manifest = bundled.manifest();
    Project project{.name = std::string(bundled.name), .prefixHeader = manifest.prefixHeader};
    for (const lesson::Source& source : manifest.sources)
        if (const auto file = std::ranges::find(bundled.files, source.path, &lesson::BundledFile::path);
            file != bundled.files.end())
            project.sources.push_back(
                {source.path, std::string(file->text), memoryOf(source), source.linked});
    for (const lesson::BundledFile& file : bundled.files)
        if (isHeaderPath(file.path))
            project.headers.push_back({std::string(file.path), std::string(file.text)});
    auto opened = withManifest(std::move(project), manifest);
    opened.bundledLesson = bundled.name;
    return opened;
}

Project projectFromText(std::string_view text) {
    return {.name = "Snippet", .sources = {{"main.m", decodeText(text, "the pasted text")}}};
}

} // namespace lens::driver
