#include "ui/views/course/saving.h"

#include "ui/model/text.h"
#include "ui/views/course/controls.h"

#include <QFileDialog>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStandardPaths>

namespace lens::views::course {
namespace {

QString recoveryFolder(const QSettings& settings) {
    return QFileInfo(settings.fileName()).dir().filePath(QStringLiteral("recovery"));
}

QString saveFolderKey() { return QStringLiteral("course/saveFolder"); }

/// A free name in the folder where the last lesson was saved.
QString suggestedFolder(const QSettings& settings, const std::string& name) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QDir parent(
        settings.value(saveFolderKey(), documents.exists() ? documents.path() : QDir::homePath()).toString());
    const QString stem = QFileInfo(model::qt(name)).baseName();
    QString candidate = stem;
    for (int number = 2; parent.exists(candidate); ++number)
        candidate = QStringLiteral("%1-%2").arg(stem).arg(number);
    return parent.filePath(candidate);
}

} // namespace

Saving::Saving(Workbench& workbench, model::LessonDocument& lesson, model::Storage& storage)
    : QObject(&lesson), workbench_(workbench), storage_(storage),
      recovery_(new model::Recovery(lesson, storage, recoveryFolder(workbench.settings()), this)) {
    addProgramAction(workbench, MenuSlot::FileSave, tr("&Save"), QKeySequence::Save, [this] { save(); });
    addProgramAction(workbench, MenuSlot::FileSave, tr("Save &As Lesson Folder…"),
                     Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
    workbench.addCloseGuard([this] { return mayClose(); });

    connect(&storage, &model::Storage::touched, this, &Saving::followDisk);
    const auto warnOfFile = [this](const QString& message) {
        if (std::exchange(lastUnreadable_, message) != message)
            tellUser(
                workbench_.widget(),
                tr("A file has changed on disk, but cannot be loaded. The version in the window is kept."),
                message);
    };
    const auto warnOfRecovery = [this](const QString& message) {
        tellUser(workbench_.widget(), tr("Your unsaved edits would not survive a crash. Save them soon."),
                 message);
    };
    connect(&storage, &model::Storage::unreadable, this, warnOfFile, Qt::QueuedConnection);
    connect(recovery_, &model::Recovery::failed, this, warnOfRecovery, Qt::QueuedConnection);
}

bool Saving::save() {
    if (!storage_.hasFolder()) return saveAs();
    if (!followDisk()) return false;
    try {
        storage_.save();
        return true;
    } catch (const model::SaveError& error) {
        return wantsAnotherPlace(error) && saveAs();
    }
}

bool Saving::saveAs() {
    QSettings& settings = workbench_.settings();
    for (;;) {
        const QString folder =
            QFileDialog::getSaveFileName(&workbench_.widget(), tr("Name the Lesson's New Folder"),
                                         suggestedFolder(settings, workbench_.document().project().name), {},
                                         nullptr, QFileDialog::DontConfirmOverwrite);
        if (folder.isEmpty()) return false;
        try {
            storage_.saveAs(QDir::cleanPath(folder).toStdString());
            settings.setValue(saveFolderKey(), QFileInfo(folder).path());
            return true;
        } catch (const model::SaveError& error) {
            if (!wantsAnotherPlace(error)) return false;
        }
    }
}

bool Saving::wantsAnotherPlace(const model::SaveError& error) {
    return askUser(workbench_.widget(), tr("Saving failed. Your edits are still in the window."),
                   model::qt(error.what()),
                   {{tr("Save Elsewhere…"), QMessageBox::AcceptRole},
                    {tr("Cancel"), QMessageBox::RejectRole}}) == QMessageBox::AcceptRole;
}

bool Saving::mayClose() {
    const model::Document& document = workbench_.document();
    if (!document.isModified()) return true;
    const auto choice =
        askUser(workbench_.widget(), tr("Save your changes to “%1”?").arg(document.title()),
                tr("If you discard them, they cannot be brought back."),
                {{storage_.hasFolder() ? tr("&Save") : tr("&Save a Copy…"), QMessageBox::AcceptRole},
                 {tr("&Discard"), QMessageBox::DestructiveRole},
                 {tr("Cancel"), QMessageBox::RejectRole}});
    if (choice != QMessageBox::DestructiveRole) return choice == QMessageBox::AcceptRole && save();
    recovery_->discard();
    return true;
}

bool Saving::followDisk() {
    if (isAskingAboutDisk_) return false;
    const QScopedValueRollback asking(isAskingAboutDisk_, true);
    const std::vector<std::string> conflicts = storage_.reload();
    if (conflicts.empty()) return true;

    QStringList names;
    for (const std::string& path : conflicts) names << model::qt(path);
    const auto choice = askUser(
        workbench_.widget(), tr("Another program has changed %1.").arg(QLocale().createSeparatedList(names)),
        tr("You have unsaved edits there too. Which version do you want?"),
        {{tr("&Keep Mine"), QMessageBox::AcceptRole},
         {tr("&Load Theirs"), QMessageBox::DestructiveRole},
         {tr("Decide Later"), QMessageBox::RejectRole}});
    if (choice == QMessageBox::RejectRole) return false;
    storage_.settle(conflicts, choice == QMessageBox::AcceptRole ? model::Storage::Keep::Mine
                                                                 : model::Storage::Keep::Theirs);
    return true;
}

void Saving::offerRecovery() {
    for (const model::LostWork& lost : recovery_->lostWork()) {
        const QString time = QLocale().toString(lost.time, QLocale::ShortFormat);
        if (!lost.work) {
            const QString aside = lost.file + QStringLiteral(".damaged");
            QFile::rename(lost.file, aside);
            tellUser(workbench_.widget(),
                     tr("Unsaved work from %1 is damaged, and cannot be restored.").arg(time),
                     tr("What is left of it is in %1").arg(aside));
            continue;
        }
        const auto choice = askAbout(*lost.work, time);
        if (choice == QMessageBox::DestructiveRole) QFile::remove(lost.file);
        if (choice == QMessageBox::AcceptRole) return restore(lost);
    }
}

QMessageBox::ButtonRole Saving::askAbout(const model::Work& work, const QString& time) const {
    const QString title = model::qt(work.manifest.title.empty() ? work.project.name : work.manifest.title);
    const auto ask = [this](const QString& question, const QString& detail, const QString& action) {
        return askUser(workbench_.widget(), question, detail,
                       {{action, QMessageBox::AcceptRole},
                        {tr("&Discard"), QMessageBox::DestructiveRole},
                        {tr("Ask Next Time"), QMessageBox::RejectRole}});
    };
    if (work.isBeingSaved)
        return ask(
            tr("Finish saving “%1”?").arg(title),
            tr("The save of %1 did not finish, so the folder may have a mix of old and new files.").arg(time),
            tr("&Finish Saving"));
    return ask(tr("Restore your unsaved edits to “%1”?").arg(title),
               tr("ObjC Lens stopped before they were saved. They are from %1.").arg(time), tr("&Restore"));
}

void Saving::restore(const model::LostWork& lost) {
    const model::Work& work = *lost.work;
    if (!workbench_.openProject({work.project, trace::findProfile(work.runtime), work.bundledLesson})) return;
    storage_.resume(work);
    if (recovery_->update()) QFile::remove(lost.file);
    if (work.isBeingSaved) save();
}

} // namespace lens::views::course
