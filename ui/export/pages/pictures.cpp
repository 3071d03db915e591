#include "ui/export/pages/pictures.h"

#include "ui/charts/offscreen_charts.h"
#include "ui/export/pages/page.h"
#include "ui/export/pages/scene_geometry.h"

namespace lens::exporting {

std::vector<trace::ClassId> findClasses(const trace::Trace& trace, const std::vector<std::string>& names) {
    constexpr qsizetype mostListed = 12;
    std::vector<trace::ClassId> classes;
    for (const std::string& name : names) {
        if (classes.emplace_back(trace.findClass(name))) continue;
        QStringList known;
        for (const trace::ClassInfo& info : trace.classes)
            if (info.isUser && !info.isMeta) known << QString::fromStdString(trace[info.name]);
        if (known.size() > mostListed) known = known.first(mostListed) << QStringLiteral("…");
        throw ExportError(
            Words::tr("there is no class named '%1'; this program defines: %2")
                .arg(QString::fromStdString(name), known.isEmpty() ? Words::tr("none") : known.join(u", ")));
    }
    return classes;
}

Pictures::Pictures(const Material& material, const Choices& choices, QSizeF room)
    : trace_(*material.trace), theme_(diagram::Theme::of(choices.theme)), chart_(choices.chart),
      diagrams_(trace_), options_(material.arrangement) {
    options_.size = room;
    options_.chosenClasses = findClasses(trace_, choices.classes);
}

Pictures::~Pictures() = default;

diagram::Scene Pictures::of(const Shot& shot) {
    if (!shot.showsPicture) {
        diagram::Scene note{.description = Words::tr("No picture: it would answer an earlier question.")};
        addText(note, {pictureBorder, pictureBorder}, note.description, {}, theme_.muted);
        return note;
    }
    options_.answers = shot.role == Role::Question ? diagram::Answers::Blanked : diagram::Answers::Shown;
    diagram::Scene scene = diagrams_.scene(shot.view, {trace_, shot.step}, theme_, options_);
    if (shot.view != diagram::View::Charts) return scene;
    diagram::Scene charts = chartsAt(shot.step);
    charts.title = chart_ ? charts::chartLabel(*chart_) : scene.title;
    charts.subtitle = scene.subtitle;
    return charts;
}

diagram::Scene Pictures::chartsAt(trace::StepNumber step) {
    constexpr QPointF border(pictureBorder, pictureBorder);
    if (!charts_) {
        statistics_ = std::make_unique<charts::Statistics>(charts::gatherStatistics(trace_));
        const auto kinds = chart_ ? std::span<const charts::ChartKind>(&*chart_, 1) : charts::allCharts;
        const QSizeF size = options_.size - QSizeF(2 * border.x(), border.y());
        charts_ = std::make_unique<charts::OffscreenCharts>(
            kinds, charts::ChartInput{trace_, *statistics_, theme_, size, options_.chosenClasses});
    }
    diagram::Scene scene = charts_->sceneAt(step);
    translate(scene, border);
    return scene;
}

} // namespace lens::exporting
