#pragma once

#include "tests/support/record.h"
#include "ui/diagram/diagrams.h"

namespace lens::test {

/// A recorded program and its diagrams.
class Pictures {
public:
    explicit Pictures(const Run& run);

    const trace::Trace& trace() const { return *trace_; }
    const diagram::Diagrams& diagrams() const { return diagrams_; }
    trace::State state(trace::StepNumber step) const { return {*trace_, step}; }
    diagram::Scene scene(diagram::View view, trace::StepNumber step,
                         const diagram::Options& options = {}) const;

    /// The first step of that kind whose subject is `selector`, or any if that is empty. Throws if there is
    /// none.
    trace::StepNumber stepOf(std::string_view kind, std::string_view selector = {},
                             trace::StepNumber after = 0) const;

private:
    std::shared_ptr<const trace::Trace> trace_;
    diagram::Diagrams diagrams_;
};

std::vector<std::string> textsOf(const diagram::Scene& scene);
int smallestTextOf(const diagram::Scene& scene);
/// The descriptions of the regions of one kind, in reading order.
std::vector<std::string> descriptionsOf(const diagram::Scene& scene, diagram::Target::Kind kind);
/// Where a text is. Throws if the scene lacks it.
QRectF placeOfText(const diagram::Scene& scene, std::string_view text);

} // namespace lens::test
