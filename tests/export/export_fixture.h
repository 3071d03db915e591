#pragma once

#include "tests/support/temporary_folder.h"
#include "ui/export/exporter.h"

#include <gmock/gmock.h>

namespace lens::test {

exporting::Material bundledLesson(const std::string& name);
/// The bundled lesson "Which -run wins?".
const exporting::Material& categoryLesson();
/// A program whose title, names and output are markup, a formula, Chinese and an emoji.
const exporting::Material& awkwardProgram();

struct ToolResult {
    int status = -1;
    std::string out;
    std::string error;
};

/// Exports into a folder of its own, and reads the files back with other programs.
class Exporting : public testing::Test {
protected:
    QString pathOf(const std::string& name) const;
    /// With the format's defaults.
    std::vector<std::string> save(const std::string& name,
                                  const exporting::Material& material = categoryLesson());
    /// Returns the names of the files written.
    std::vector<std::string> save(const std::string& name, const exporting::Choices& choices,
                                  const exporting::Material& material = categoryLesson());
    /// Everything in the folder, hidden or not, by name.
    std::vector<std::string> listing() const;

    /// Runs a program in the folder.
    ToolResult run(const std::vector<std::string>& command) const;
    /// What it printed. The test fails if the program does.
    std::string outputOf(const std::vector<std::string>& command) const;
    int pdfPageCount(const std::string& name) const;
    std::string pdfText(const std::string& name, int page) const;

    TemporaryFolder folder;
};

} // namespace lens::test
