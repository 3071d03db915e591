#include "ui/model/storage/storage.h"

#include "core/driver/host_files.h"
#include "ui/model/storage/atomic_write.h"
#include "ui/model/storage/project_edits.h"
#include "ui/model/text.h"

#include <QFile>

namespace lens::model {
namespace {

const std::string manifestPath(lesson::manifestFileName);

/// Editors save in several steps, so the folder is read only once it has been quiet for this long.
constexpr int settlingMilliseconds = 150;

bool isOnDisk(const std::filesystem::path& path) {
    std::error_code error;
    return exists(symlink_status(path, error));
}

QByteArray bytesIn(const std::filesystem::path& path) {
    QFile file(qt(path.string()));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A project's texts have bare line feeds and no byte order mark; the file keeps what it had.
std::string inStyleOf(const std::filesystem::path& path, const std::string& text) {
    const QByteArray old = bytesIn(path);
    const QByteArray byteOrderMark("\xEF\xBB\xBF");
    QByteArray bytes = QByteArray::fromStdString(text);
    if (old.contains("\r\n")) bytes.replace("\n", "\r\n");
    if (old.startsWith(byteOrderMark)) bytes.prepend(byteOrderMark);
    return bytes.toStdString();
}

} // namespace

Storage::Storage(LessonDocument& lesson, QObject* parent)
    : QObject(parent), lesson_(lesson), document_(lesson.document()) {
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &Storage::touched);
    connect(&document_, &Document::opened, this, &Storage::adoptOpened);
    connect(&document_, &Document::fileRenamed, this, &Storage::noteRename);
}

void Storage::adoptOpened() {
    const driver::Project& project = document_.project();
    baseline_ = {textsOf(project),
                 describing(document_.openedManifest().value_or(lesson::Manifest()), project)};
    if (hasFolder() && document_.openedManifest())
        baseline_.texts[manifestPath] = readFile(manifestPath, Reach::Folder).value_or("");
    lesson_.loadManifest(baseline_.manifest);
    watch();
}

void Storage::noteRename(const std::string& path, const std::string& newPath) {
    for (auto& [old, current] : baseline_.newNames)
        if (current == path) current = newPath;
    if (baseline_.texts.contains(path)) baseline_.newNames.try_emplace(path, newPath);
}

void Storage::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (!hasFolder()) return;
    QSet<QString> paths;
    for (const auto& [path, text] : baseline_.texts)
        paths << qt((folder() / path).string()) << qt((folder() / path).parent_path().string());
    if (!paths.isEmpty()) watcher_.addPaths(paths.values());
}

Texts Storage::editedFiles() const {
    Texts edited = textsOf(document_.project());
    std::erase_if(edited, [&](const auto& file) {
        const auto saved = baseline_.texts.find(file.first);
        return saved != baseline_.texts.end() && saved->second == file.second;
    });
    if (manifest() != baseline_.manifest) edited[manifestPath] = lesson::writeManifest(manifest());
    return edited;
}

void Storage::save() {
    if (const auto conflicts = reload(); !conflicts.empty())
        throw SaveError(tr("Another program has changed %1.").arg(qt(conflicts.front())));

    const Texts edited = editedFiles();
    Texts bytes;
    for (const auto& [path, text] : edited) {
        if (reach() == Reach::Folder && !driver::staysInside(folder() / path, folder()))
            throw SaveError(tr("%1 leads outside the lesson's folder.").arg(qt(path)));
        bytes[path] = inStyleOf(folder() / path, text);
        // A save that was cut short may have written it already.
        if (!baseline_.texts.contains(path) && isOnDisk(folder() / path) &&
            bytesIn(folder() / path).toStdString() != bytes[path])
            throw SaveError(
                tr("The folder already has a %1 that is not part of this project.").arg(qt(path)));
    }
    if (edited.contains(manifestPath) && !isSelfContained(document_.project()))
        throw SaveError(
            tr("Some of the sources are outside the project's folder, so it cannot hold a lesson."));
    emit aboutToSave();
    replaceFiles(folder(), bytes);
    removeOldNames();

    Baseline baseline{edited, manifest()};
    baseline.texts.merge(baseline_.texts);
    finishSaving(std::move(baseline));
}

/// A file that was renamed leaves no copy behind. One that was removed from the project stays on disk.
void Storage::removeOldNames() {
    const driver::Project& project = document_.project();
    for (const auto& [old, current] : baseline_.newNames) {
        if (project.textOf(old) || !project.textOf(current)) continue;
        if (QFile::remove(qt((folder() / old).string()))) baseline_.texts.erase(old);
    }
}

void Storage::saveAs(const std::filesystem::path& folder) {
    driver::Project project = selfContained(document_.project(), document_.recording().trace.get());
    Baseline baseline{textsOf(project), describing(lesson_.manifest(), project)};
    baseline.texts[manifestPath] = lesson::writeManifest(baseline.manifest);
    createFolder(folder, baseline.texts);

    project.name = folder.filename().string();
    project.folder = folder;
    document_.moveTo(folder);
    document_.setProject(std::move(project));
    lesson_.loadManifest(baseline.manifest);
    finishSaving(std::move(baseline));
}

void Storage::finishSaving(Baseline baseline) {
    baseline_ = std::move(baseline);
    document_.setModified(false);
    watch();
    emit saved();
}

std::optional<std::string> Storage::readFile(const std::string& path, Reach reach) {
    try {
        if (reach == Reach::Anywhere || driver::staysInside(folder() / path, folder()))
            return driver::readText(folder() / path);
        emit unreadable(tr("%1 leads outside the lesson's folder.").arg(qt(path)));
    } catch (const driver::OpenError& error) {
        emit unreadable(qt(error.what()));
    }
    return std::nullopt;
}

Storage::Reach Storage::reach() const {
    return baseline_.texts.contains(manifestPath) ? Reach::Folder : Reach::Anywhere;
}

Texts Storage::changedOnDisk() {
    Texts changed;
    std::vector<std::string> gone;
    for (const auto& [path, saved] : baseline_.texts) {
        if (!isOnDisk(folder() / path)) {
            gone.push_back(path);
            continue;
        }
        if (const auto text = readFile(path, reach()); text && *text != saved) changed[path] = *text;
    }
    // The copy in memory is now the only one, so it counts as unsaved work. Should the file come back,
    // its empty baseline makes it a change.
    for (const std::string& path : gone) {
        if (path != manifestPath && !document_.project().textOf(path)) continue;
        baseline_.texts[path].clear();
        if (path == manifestPath) baseline_.manifest = {};
        document_.setModified(true);
    }
    return changed;
}

std::vector<std::string> Storage::reload() {
    if (!hasFolder()) return {};
    Texts changed = changedOnDisk();
    std::vector<std::string> conflicts;
    for (const auto& [path, mine] : editedFiles()) {
        const auto theirs = changed.find(path);
        if (theirs == changed.end() || theirs->second == mine) continue;
        conflicts.push_back(path);
        changed.erase(theirs);
    }
    load(changed);
    watch(); // A file that was replaced is a new file to the watcher.
    return conflicts;
}

void Storage::settle(const std::vector<std::string>& conflicts, Keep keep) {
    Texts changed = changedOnDisk();
    std::erase_if(changed, [&](const auto& file) {
        return std::ranges::find(conflicts, file.first) == conflicts.end();
    });
    if (keep == Keep::Theirs) return load(changed);
    for (const auto& [path, text] : changed) baseline_.texts[path] = text;
    if (changed.contains(manifestPath)) baseline_.manifest = {};
}

void Storage::load(const Texts& changed) {
    if (changed.empty()) return;
    driver::Project project = document_.project();
    for (const auto& [path, text] : changed) {
        if (path == manifestPath) continue;
        baseline_.texts[path] = text;
        baseline_.newNames.erase(path); // What was written under an old name is in no other file.
        if (std::string* mine = project.textOf(path)) *mine = text;
    }
    if (changed.contains(manifestPath)) loadManifestText(changed.at(manifestPath), project);
    document_.setProject(std::move(project));
    document_.setModified(!editedFiles().empty());
}

void Storage::loadManifestText(const std::string& text, driver::Project& project) {
    try {
        // Opened afresh, so that newly listed files are read with the same care as any other.
        driver::OpenedProject opened = driver::openProject({(folder() / manifestPath).string()});
        if (!opened.manifest) return;
        driver::Project& fresh = opened.project;
        baseline_.texts.merge(textsOf(fresh));
        for (const auto& [path, mine] : textsOf(project)) {
            if (std::string* theirs = fresh.textOf(path))
                *theirs = mine;
            else if (mine != baseline_.texts[path] && driver::isSourcePath(path))
                fresh.sources.push_back({path, mine, driver::Memory::Arc, false});
            else if (mine != baseline_.texts[path])
                fresh.headers.push_back({path, mine});
        }
        project = std::move(fresh);
        baseline_.texts[manifestPath] = text;
        baseline_.manifest = describing(*opened.manifest, project);
        lesson_.loadManifest(baseline_.manifest);
    } catch (const driver::OpenError& error) {
        emit unreadable(qt(error.what()));
    }
}

Work Storage::work() const {
    return {document_.project(), manifest(), document_.bundledLesson(),
            std::string(document_.options().profile->name), baseline_};
}

void Storage::resume(const Work& work) {
    baseline_ = work.baseline;
    lesson_.loadManifest(work.manifest);
    document_.setModified(true);
    watch();
    settling_.start();
}

} // namespace lens::model
