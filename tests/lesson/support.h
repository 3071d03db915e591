#pragma once

#include "core/driver/open.h"
#include "core/lesson/quiz.h"
#include "core/lesson/task.h"
#include "tests/support/record.h"

#include <gmock/gmock.h>

namespace lens::lesson {

/// Throws, with the diagnostics, if the project does not build.
inline std::shared_ptr<const trace::Trace> traceOf(const driver::Project& project,
                                                   std::string_view runtime = {}) {
    system::RunOptions options;
    if (!runtime.empty()) options.profile = trace::findProfile(runtime);
    const test::Run run = test::record(project, options);
    if (!run.trace) throw std::runtime_error(run.messages());
    return run.trace;
}

inline std::shared_ptr<const trace::Trace> traceOf(std::string_view statements,
                                                   std::string_view definitions) {
    return traceOf(test::projectOf({{"main.m", test::program(statements, definitions)}}));
}

inline std::shared_ptr<const trace::Trace> traceOfLesson(std::string_view name) {
    return traceOf(driver::openBundledLesson(name).project);
}

inline Anchor sendOf(const std::string& selector, int occurrence = 1) {
    return {{"send", {{"selector", selector}}}, occurrence};
}

inline bool isSolved(const Task& task, const trace::Trace& trace) {
    return std::ranges::all_of(goalsOf(task, trace), &Goal::isMet);
}

inline const std::string& answerOf(const Quiz& quiz) { return quiz.choices.at(quiz.answer).text; }

} // namespace lens::lesson
