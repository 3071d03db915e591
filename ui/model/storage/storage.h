#pragma once

#include "ui/model/storage/lesson_document.h"
#include "ui/model/storage/work.h"

#include <QFileSystemWatcher>

namespace lens::model {

/// Keeps a document and its folder in step: saves the one, and notices what other editors do to the other.
class Storage : public QObject {
    Q_OBJECT

public:
    enum class Keep : std::uint8_t { Mine, Theirs };

    explicit Storage(LessonDocument& lesson, QObject* parent = nullptr);

    /// False for a bundled lesson, a paste or a new lesson, which can only be saved as a new folder.
    bool hasFolder() const { return !folder().empty(); }
    /// The sources and the lesson as they were opened or last saved.
    const Baseline& baseline() const { return baseline_; }

    /// Writes what was edited. Throws SaveError and keeps the edits, also if a conflict is unsettled.
    void save();
    /// Writes everything to a new folder, and carries on there. Throws SaveError, and keeps the edits.
    void saveAs(const std::filesystem::path& folder);

    /// Loads what has changed on disk and was not edited here. Returns the files that changed in both.
    std::vector<std::string> reload();
    void settle(const std::vector<std::string>& conflicts, Keep keep);

    Work work() const;
    /// The Document must just have opened the work's project.
    void resume(const Work& work);

signals:
    /// Just before the files in the folder are replaced, one by one.
    void aboutToSave();
    void saved();
    /// Soon after another program touches the folder: time to `reload`.
    void touched();
    /// A changed file could not be read, so the version in memory stays.
    void unreadable(const QString& message);

private:
    /// A lesson's files must stay in its folder, even through links. Files that the user named need not.
    enum class Reach : std::uint8_t { Folder, Anywhere };

    Reach reach() const;
    /// Nothing, after `unreadable`, if it cannot be read.
    std::optional<std::string> readFile(const std::string& path, Reach reach);
    const std::filesystem::path& folder() const { return document_.project().folder; }
    lesson::Manifest manifest() const { return describing(lesson_.manifest(), document_.project()); }
    void adoptOpened();
    void noteRename(const std::string& path, const std::string& newPath);
    void removeOldNames();
    void finishSaving(Baseline baseline);
    void watch();
    Texts editedFiles() const;
    Texts changedOnDisk();
    void load(const Texts& changed);
    void loadManifestText(const std::string& text, driver::Project& project);

    LessonDocument& lesson_;
    Document& document_;
    Baseline baseline_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace lens::model
