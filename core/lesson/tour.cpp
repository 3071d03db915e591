#include "core/lesson/tour.h"

namespace lens::lesson {
namespace {

/// A question comes before any key step that could show its answer.
std::pair<trace::StepNumber, int> placeInTour(const TourStop& stop) {
    if (const auto* highlight = std::get_if<Highlight>(&stop)) return {highlight->step, 1};
    if (const auto* quiz = std::get_if<Quiz>(&stop))
        return {quiz->askAt, quiz->askAt == quiz->subject ? 0 : 2};
    return {trace::never, 0};
}

} // namespace

std::vector<TourStop> tourStops(const Manifest& manifest, const trace::Trace& trace) {
    std::multimap<std::pair<trace::StepNumber, int>, TourStop> ordered;
    const auto add = [&](const TourStop& stop) { ordered.emplace(placeInTour(stop), stop); };
    if (manifest.keySteps.empty()) std::ranges::for_each(automaticHighlights(trace), add);
    for (const KeyStep& keyStep : manifest.keySteps) {
        if (!appliesTo(keyStep.runtimes, trace)) continue;
        const auto highlight = highlightFor(keyStep, trace);
        add(highlight ? TourStop(*highlight) : LostStop{keyStep.at});
    }
    for (const Question& question : manifest.questions) {
        if (!appliesTo(question.runtimes, trace)) continue;
        const auto quiz = quizFor(question, trace);
        add(quiz ? TourStop(*quiz) : LostStop{question.at});
    }

    std::vector<TourStop> stops;
    stops.reserve(ordered.size());
    for (auto& [place, stop] : ordered) stops.push_back(std::move(stop));
    return stops;
}

} // namespace lens::lesson
