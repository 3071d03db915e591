#include "ui/diagram/story/member_row.h"

namespace lens::diagram {

Contest::Contest(const Context& context, std::span<const ListId> lists) : context_(context) {
    if (lists.size() < 2) return;
    for (const ListId list : lists) {
        if (context.trace[list].kind == ListKind::Protocols) return;
        for (const MemberId member : context.trace[list].members) {
            const auto [standing, isFirst] =
                standings_.try_emplace(context.trace[member].name, Standing{member});
            standing->second.hasRivals = !isFirst;
        }
    }
}

MemberId Contest::shadowing(MemberId member) const {
    const auto standing = standings_.find(context_.trace[member].name);
    return standing == standings_.end() || standing->second.first == member ? MemberId{}
                                                                            : standing->second.first;
}

bool Contest::isContested(MemberId member) const {
    const auto standing = standings_.find(context_.trace[member].name);
    return standing != standings_.end() && standing->second.hasRivals;
}

MemberRow memberRow(const Context& context, const Highlights& marks, const Contest& contest,
                    MemberId member) {
    const Theme& theme = context.theme;
    const trace::MemberInfo& info = context.trace[member];
    MemberRow row{member, {context.label(member), style::code, theme.ink}, {{}, style::note, theme.muted}};
    row.description = tr("%1 in %2", row.label.text, context.label(info.list));
    if (!context.showsAnswers()) return row;

    if (const trace::ImpId imp = context.state.imp(member); imp && imp != info.compiledImp) {
        row.note.text = tr("swizzled");
        row.description = tr("%1, which now runs %2", row.description, context.name(context.trace[imp].name));
    }
    if (const MemberId winner = contest.shadowing(member)) {
        row.label.color = theme.muted;
        row.note.text = tr("shadowed");
        row.description =
            tr("%1, shadowed by %2", row.description, context.label(context.trace[winner].list));
    }
    if (const MemberMark* mark = marks.markOf(member)) {
        row.isMarked = true;
        row.description = tr("%1: %2", row.description, mark->note.toLower());
        const bool isFilled = mark->weight == MemberMark::Weight::Filled;
        row.fill = isFilled ? theme.accent.strong : theme.accent.soft;
        if (!isFilled) row.stroke = {theme.accent.strong};
        row.label = {row.label.text, style::strongCode, isFilled ? theme.onAccent : theme.ink};
        row.note = {mark->note, style::tag, isFilled ? theme.onAccent : theme.accent.strong};
    }
    return row;
}

QRectF drawMemberRow(Canvas& canvas, const Context& context, Key key, const QRectF& rect,
                     const MemberRow& row) {
    if (row.fill.isValid()) canvas.box(key, rect.adjusted(0, 1, 0, -1), 4, row.fill, row.stroke);
    canvas.region(rect, context.target(row.member), row.description);
    if (row.isMarked) canvas.focus(rect);
    const QRectF inner = inset(rect, 7);
    const qreal noteWidth = row.note.text.isEmpty() ? 0 : row.note.width() + 8;
    // A marked row stands out without its note.
    return canvas.spread(key, inner, row.label.fitted(inner.width() - noteWidth), row.note,
                         row.isMarked ? Note::Optional : Note::Needed);
}

} // namespace lens::diagram
