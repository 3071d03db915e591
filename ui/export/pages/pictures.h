#pragma once

#include "ui/diagram/diagrams.h"
#include "ui/export/pages/script.h"

namespace lens::charts {
class OffscreenCharts;
struct Statistics;
} // namespace lens::charts

namespace lens::exporting {

/// The blank edge that a picture leaves around itself.
inline constexpr qreal pictureBorder = 8;

/// Throws ExportError, which lists the program's classes, if it has none of some name.
std::vector<trace::ClassId> findClasses(const trace::Trace& trace, const std::vector<std::string>& names);

/// Draws any view of any step, charts included, in room of one size.
class Pictures {
public:
    Pictures(const Material& material, const Choices& choices, QSizeF room);
    ~Pictures();

    diagram::Scene of(const Shot& shot);

private:
    diagram::Scene chartsAt(trace::StepNumber step);

    const trace::Trace& trace_;
    const diagram::Theme& theme_;
    std::optional<charts::ChartKind> chart_;
    diagram::Diagrams diagrams_;
    diagram::Options options_;
    std::unique_ptr<charts::Statistics> statistics_;
    std::unique_ptr<charts::OffscreenCharts> charts_;
};

} // namespace lens::exporting
