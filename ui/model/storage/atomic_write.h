#pragma once

#include "ui/model/storage/work.h"

#include <QString>

namespace lens::model {

/// The message names the file and the cause, and is fit to show.
struct SaveError : std::runtime_error {
    explicit SaveError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Every file is written in full before any takes its place, so a failure leaves the old ones as they
/// were. lesson.json is the last, so that it never lists a file that is not there. Throws SaveError.
void replaceFiles(const std::filesystem::path& folder, const Texts& files);

/// The folder appears whole or not at all. It must be new or empty. Throws SaveError.
void createFolder(const std::filesystem::path& folder, const Texts& files);

} // namespace lens::model
