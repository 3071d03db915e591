#pragma once

// Steps and findings on standard output.

#include "core/findings/findings.h"

#include <filesystem>

namespace lens::cli {

enum class Form : std::uint8_t { Text, Json };

void printSteps(const trace::Trace& trace, Form form);
void printFinding(const findings::Finding& finding, const std::filesystem::path& file, Form form);

} // namespace lens::cli
