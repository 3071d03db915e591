#include "ui/model/document.h"

#include "ui/model/place.h"
#include "ui/model/recorder.h"
#include "ui/model/text.h"

#include <QDir>
#include <algorithm>

namespace lens::model {

Document::Document(driver::Session& session, Playback& playback, QObject* parent)
    : QObject(parent), playback_(playback), recorder_(new Recorder(session, this)) {
    connect(recorder_, &Recorder::busyChanged, this, &Document::recordingChanged);
    connect(recorder_, &Recorder::finished, this, &Document::adopt);
}

void Document::open(driver::OpenedProject opened, system::RunOptions options) {
    project_ = std::move(opened.project);
    bundledLesson_ = std::move(opened.bundledLesson);
    openedManifest_ = std::move(opened.manifest);
    options_ = std::move(options);
    if (opened.profile) options_.profile = opened.profile;
    recording_ = {};
    findings_.clear();
    hasNewMessage_ = false;
    messagesHaveMoved_ = false;
    isOpen_ = true;

    playback_.load(nullptr, trace::noStep);
    setModified(false);
    setTitle(qt(project_.name));
    record();
    emit this->opened();
    emit optionsChanged();
}

void Document::setTitle(const QString& title) {
    title_ = title;
    emit titleChanged();
}

void Document::moveTo(const std::filesystem::path& folder) {
    project_.folder = folder;
    bundledLesson_.clear();
}

void Document::setModified(bool modified) {
    if (std::exchange(isModified_, modified) != modified) emit modifiedChanged(modified);
}

void Document::setProject(driver::Project project) {
    project_ = std::move(project);
    finishFileEdit();
}

void Document::setText(const std::string& path, std::string text) {
    std::string* current = project_.textOf(path);
    if (!current || *current == text) return;
    *current = std::move(text);
    emit textChanged(path);
    finishEdit();
}

QString Document::objectionTo(const std::string& path) const {
    const QString name = qt(path);
    if (!driver::isSourcePath(path) && !driver::isHeaderPath(path))
        return tr("The name must end in .m, .c or .h.");
    if (QDir::isAbsolutePath(name) || QDir::cleanPath(name) != name || name.startsWith(u'.'))
        return tr("The file must be in the project's folder, or below it.");

    // A Mac's disk would take names that differ only in letter case for one file.
    const auto isTaken = [&](const auto& file) {
        return qt(file.path).compare(name, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(project_.sources, isTaken) || std::ranges::any_of(project_.headers, isTaken))
        return tr("There is already a file named %1.").arg(name);
    return {};
}

void Document::addFile(const std::string& path, std::string text) {
    if (driver::isSourcePath(path)) {
        auto place = project_.sources.end();
        if (!project_.sources.empty() && std::filesystem::path(project_.sources.back().path).stem() == "main")
            --place;
        const driver::Memory memory =
            project_.sources.empty() ? driver::Memory::Arc : project_.sources.back().memory;
        project_.sources.insert(place, {path, std::move(text), memory});
    } else {
        project_.headers.push_back({path, std::move(text)});
    }
    finishFileEdit();
}

void Document::renameFile(const std::string& path, const std::string& newPath) {
    const std::string* text = project_.textOf(path);
    if (!text) return;
    emit fileRenamed(path, newPath);
    if (project_.prefixHeader == path) project_.prefixHeader = newPath;
    if (driver::isSourcePath(path) != driver::isSourcePath(newPath)) {
        addFile(newPath, *text);
        return removeFile(path);
    }
    const auto rename = [&](auto& files) {
        for (auto& file : files)
            if (file.path == path) file.path = newPath;
    };
    rename(project_.sources);
    rename(project_.headers);
    finishFileEdit();
}

void Document::removeFile(const std::string& path) {
    const auto isIt = [&](const auto& file) { return file.path == path; };
    if (project_.prefixHeader == path) project_.prefixHeader.clear();
    if (std::erase_if(project_.sources, isIt) + std::erase_if(project_.headers, isIt) != 0) finishFileEdit();
}

void Document::moveSource(std::size_t from, std::size_t to) {
    std::vector<driver::SourceFile>& sources = project_.sources;
    if (from == to || std::max(from, to) >= sources.size()) return;
    driver::SourceFile moved = std::move(sources[from]);
    sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(from));
    sources.insert(sources.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    finishFileEdit();
}

void Document::setSourceEnabled(std::size_t index, bool enabled) {
    if (std::exchange(project_.sources[index].isEnabled, enabled) != enabled) finishFileEdit();
}

void Document::setSourceMemory(std::size_t index, driver::Memory memory) {
    if (std::exchange(project_.sources[index].memory, memory) != memory) finishFileEdit();
}

void Document::setProfile(const trace::Profile& profile) {
    if (std::exchange(options_.profile, &profile) != &profile) changeOptions();
}

void Document::setInternals(bool shown) {
    if (std::exchange(options_.internals, shown) != shown) changeOptions();
}

void Document::send(std::string text) {
    if (!playback_.trace()) return;
    // Messages typed for later steps belong to a future that this one replaces.
    const trace::StepNumber step = playback_.step();
    std::erase_if(options_.messages, [&](const auto& message) { return message.afterStep > step; });
    options_.messages.push_back({step, std::move(text)});
    hasNewMessage_ = true;
    emit optionsChanged();
    record();
}

void Document::clearMessages() {
    options_.messages.clear();
    changeOptions();
}

bool Document::isRecording() const { return recorder_->isBusy(); }

bool Document::isStale() const { return playback_.trace() && !recording_.trace; }

void Document::record() {
    if (isOpen_) recorder_->start({project_, options_, messagesHaveMoved_ ? playback_.trace() : nullptr});
}

void Document::cancel() { recorder_->cancel(); }

void Document::finishEdit() {
    messagesHaveMoved_ = true;
    setModified(true);
    record();
    emit edited();
}

void Document::finishFileEdit() {
    emit filesChanged();
    finishEdit();
}

void Document::changeOptions() {
    messagesHaveMoved_ = true;
    record();
    emit optionsChanged();
}

void Document::adopt(const Recorded& result) {
    recording_ = result.recording;
    if (recording_.trace) {
        options_.messages = result.messages;
        findings_ = result.findings;
        messagesHaveMoved_ = false;
        const trace::StepNumber step = placeIn(*recording_.trace);
        hasNewMessage_ = false;
        playback_.load(recording_.trace, step);
    }
    emit recorded();
}

trace::StepNumber Document::placeIn(const trace::Trace& trace) const {
    if (hasNewMessage_) {
        std::size_t remaining = options_.messages.size();
        for (trace::StepNumber step = 1; step <= trace.stepCount(); ++step)
            if (trace.step(step).as<trace::TypedMessage>() && --remaining == 0) return step;
    }
    return playback_.trace() ? matchingStep(*playback_.trace(), playback_.step(), trace) : 1;
}

} // namespace lens::model
