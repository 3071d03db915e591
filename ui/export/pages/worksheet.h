#pragma once

#include "ui/export/pages/script.h"

namespace lens::exporting {

/// Questions about the steps, and then their answers. No question's page shows the answer to another.
std::vector<Shot> worksheetFor(const Material& material, const Choices& choices);

} // namespace lens::exporting
