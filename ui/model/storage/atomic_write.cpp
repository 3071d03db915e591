#include "ui/model/storage/atomic_write.h"

#include "ui/model/text.h"

#include <QCoreApplication>
#include <QSaveFile>
#include <QTemporaryDir>
#include <list>

namespace lens::model {
namespace {

[[noreturn]] void failToWrite(const std::filesystem::path& path, const QString& cause) {
    throw SaveError(
        QCoreApplication::translate("Storage", "Cannot write %1: %2").arg(qt(path.string()), cause));
}

/// `shownAs` is the name for messages.
void writeUncommitted(QSaveFile& file, const std::string& text, const std::filesystem::path& shownAs) {
    std::error_code error;
    std::filesystem::create_directories(std::filesystem::path(file.fileName().toStdString()).parent_path(),
                                        error);
    if (error) failToWrite(shownAs, qt(error.message()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) failToWrite(shownAs, file.errorString());
    // A write that fills the disk only comes up short. It is the next that gives the reason.
    while (file.pos() < std::ssize(text)) {
        if (file.write(text.data() + file.pos(), std::ssize(text) - file.pos()) <= 0)
            failToWrite(shownAs, file.errorString());
    }
}

} // namespace

void replaceFiles(const std::filesystem::path& folder, const Texts& files) {
    std::list<QSaveFile> written;
    for (const auto& [path, text] : files) {
        const auto place = path == lesson::manifestFileName ? written.end() : written.begin();
        writeUncommitted(*written.emplace(place, qt((folder / path).string())), text, folder / path);
    }
    for (QSaveFile& file : written)
        if (!file.commit()) failToWrite(file.fileName().toStdString(), file.errorString());
}

void createFolder(const std::filesystem::path& folder, const Texts& files) {
    std::error_code error;
    if (std::filesystem::exists(folder, error) && !(is_directory(folder, error) && is_empty(folder, error)))
        failToWrite(folder, QCoreApplication::translate("Storage", "it exists already. Choose a new name."));

    const QTemporaryDir staging(qt((folder.parent_path() / ".saving-XXXXXX").string()));
    if (!staging.isValid()) failToWrite(folder, staging.errorString());
    // A level down, since a temporary folder is private to its owner and the saved one must not be.
    const std::filesystem::path draft = std::filesystem::path(staging.path().toStdString()) / "draft";
    for (const auto& [path, text] : files) {
        QSaveFile file(qt((draft / path).string()));
        writeUncommitted(file, text, folder / path);
        if (!file.commit()) failToWrite(folder / path, file.errorString());
    }
    std::filesystem::rename(draft, folder, error);
    if (error) failToWrite(folder, qt(error.message()));
}

} // namespace lens::model
