#pragma once

#include "core/lesson/key_steps.h"
#include "core/lesson/quiz.h"

namespace lens::lesson {

/// A key step or a question that the run, perhaps after an edit, does not have.
struct LostStop {
    Anchor at;
};

using TourStop = std::variant<Highlight, Quiz, LostStop>;

/// The lesson's key steps and questions in the order of the run, then those that are lost. A lesson with
/// no key steps gets the automatic ones.
std::vector<TourStop> tourStops(const Manifest& manifest, const trace::Trace& trace);

} // namespace lens::lesson
