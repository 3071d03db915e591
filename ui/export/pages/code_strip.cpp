#include "ui/export/pages/code_strip.h"

#include "core/trace/labels.h"
#include "ui/export/pages/page.h"

namespace lens::exporting {
namespace {

constexpr diagram::TextStyle placeStyle{diagram::Face::Sans, diagram::smallestTextSize};
constexpr diagram::TextStyle codeStyle{diagram::Face::Mono, diagram::smallestTextSize};
constexpr qreal codePadding = 10;

/// Two lines, parted after the comma that is inside the fewest brackets; none if no comma leaves both
/// fitting.
QStringList partedAtAComma(const QString& code, qreal width) {
    const auto fits = [&](const QString& line) { return diagram::textWidth(line, codeStyle) <= width; };
    QStringList best;
    int depth = 0;
    int leastDepth = std::numeric_limits<int>::max();
    for (qsizetype end = 1; end < code.size() && fits(code.first(end)); ++end) {
        const QChar last = code[end - 1];
        if (QStringView(u"([{").contains(last)) ++depth;
        if (QStringView(u")]}").contains(last)) --depth;
        if (last != u',' || code[end] != u' ' || depth > leastDepth || !fits(code.sliced(end + 1))) continue;
        leastDepth = depth;
        best = {code.first(end), code.sliced(end + 1)};
    }
    return best;
}

struct CodeLine {
    QString place;
    QString code;

    CodeLine(const trace::Trace& trace, trace::SourceLocation location)
        : place(diagram::elided(QString::fromStdString(trace::locationLabel(trace, location)), placeStyle,
                                220)),
          code(QString::fromStdString(trace.statementAt(location)).trimmed()) {}

    qreal width() const {
        return diagram::textWidth(place, placeStyle) + diagram::textWidth(code, codeStyle) + 3 * codePadding;
    }

    /// Broken between words. What two lines cannot hold is left off the end.
    QStringList linesIn(qreal width) const {
        QStringList lines = diagram::wrapped(code, codeStyle, width, 3);
        if (lines.size() < 2) return lines;
        if (lines.size() == 2) {
            const QStringList parted = partedAtAComma(diagram::onOneLine(code), width);
            return parted.isEmpty() ? lines : parted;
        }
        const QString more = QStringLiteral(" …");
        lines = diagram::wrapped(code, codeStyle, width - diagram::textWidth(more, codeStyle), 3);
        return {lines[0], lines[1] + more};
    }

    void addTo(diagram::Scene& scene, QRectF rect, const diagram::Swatch& swatch, const QColor& ink) const {
        constexpr qreal pitch = 15;
        const qreal left = rect.left() + diagram::textWidth(place, placeStyle) + 2 * codePadding;
        const QStringList lines = linesIn(rect.right() - codePadding - left);
        if (lines.size() > 1) rect.setTop(rect.top() - codeStripOverhang);
        scene.items.push_back({{}, diagram::Box{rect, 5, swatch.soft}});
        const qreal top =
            rect.center().y() - (diagram::lineHeight(codeStyle) + (lines.size() > 1 ? pitch : 0)) / 2;
        addText(scene, {rect.left() + codePadding, top}, place, placeStyle, swatch.strong);
        for (qsizetype index = 0; index < lines.size(); ++index)
            addText(scene, {left, top + index * pitch}, lines[index], codeStyle, ink);
    }
};

/// Where the innermost of the user's functions was called from.
trace::SourceLocation callerOf(const trace::State& state) {
    const trace::Trace& trace = state.trace();
    trace::FrameId frame = state.step().frame;
    while (frame && trace[frame].kind != trace::FrameInfo::Kind::User) frame = trace[frame].caller;
    return frame ? trace[frame].calledFrom : trace::SourceLocation{};
}

} // namespace

void addCodeStrip(diagram::Scene& scene, const trace::State& state, const diagram::Theme& theme,
                  QRectF room) {
    constexpr qreal gap = 22;
    const trace::Trace& trace = state.trace();
    const CodeLine current(trace, state.step().location);
    const trace::SourceLocation from = callerOf(state);
    if (from != state.step().location && !trace.sourceLine(from).empty()) {
        const CodeLine caller(trace, from);
        if (caller.width() + gap + current.width() <= room.width()) {
            const QRectF rect(room.topLeft(), QSizeF(caller.width(), room.height()));
            caller.addTo(scene, rect, {theme.muted, theme.band}, theme.ink);
            const qreal middle = room.center().y();
            const QList<QPointF> ends{{rect.right() + 3, middle}, {rect.right() + gap - 3, middle}};
            scene.items.push_back({{}, diagram::Line{ends, {theme.muted, 1}}});
            room.setLeft(rect.right() + gap);
        }
    }
    current.addTo(scene, room, theme.accent, theme.ink);
}

} // namespace lens::exporting
