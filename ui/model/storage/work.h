#pragma once

#include "core/driver/project.h"
#include "core/lesson/manifest.h"

namespace lens::model {

/// Texts by their paths in a folder.
using Texts = std::map<std::string, std::string>;

/// The sources and the headers.
Texts textsOf(const driver::Project& project);
/// `manifest` with the project's link order and build settings.
lesson::Manifest describing(lesson::Manifest manifest, const driver::Project& project);
/// Gives the project these sources. One that it has no text for is left out.
void setSources(driver::Project& project, const std::vector<lesson::Source>& sources, const Texts& texts);

/// What a folder held when it was last read or written.
struct Baseline {
    Texts texts; ///< With lesson.json, if the project was opened by it.
    lesson::Manifest manifest;
    /// What each file that has been renamed since is called now.
    std::map<std::string, std::string> newNames;
};

/// All that it takes to carry on after a crash.
struct Work {
    driver::Project project;
    lesson::Manifest manifest;
    std::string bundledLesson;
    std::string runtime;
    Baseline baseline;
    /// If so, some of the files in the folder may have been replaced and others not.
    bool isBeingSaved = false;
};

std::string serialize(const Work& work);
/// Nothing if the bytes are not what `serialize` wrote.
std::optional<Work> deserializeWork(std::string_view bytes);

} // namespace lens::model
