#pragma once

#include "core/lesson/manifest.h"

namespace lens::lesson {

struct Goal {
    std::string text;
    bool isMet = false;
};

/// One for each of the task's checks, and one more, unmet, if the program died.
std::vector<Goal> goalsOf(const Task& task, const trace::Trace& trace);

/// False, with `text` as it was, if the text to replace is not there.
bool applyEdit(const Edit& edit, std::string& text);

} // namespace lens::lesson
