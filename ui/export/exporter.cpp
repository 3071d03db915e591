#include "ui/export/exporter.h"

#include "ui/export/formats/formats.h"
#include "ui/export/output_files.h"
#include "ui/export/pages/deck.h"

#include <QFileInfo>
#include <QMimeData>
#include <QThread>
#include <future>
#include <queue>

namespace lens::exporting {
namespace {

/// "deck-012.png" for step 12, then "deck-012-2.png" if that step has a second page.
QStringList imageNames(const QString& path, const Deck& deck, const trace::Trace& trace, const Steps& steps) {
    const qsizetype dot = path.lastIndexOf(u'.');
    const qsizetype digits = std::max<qsizetype>(3, QString::number(trace.stepCount()).size());
    std::map<QString, int> uses;
    QStringList names;
    for (const Page& page : deck.pages) {
        QStringList parts{path.first(dot)};
        if (page.shot.role == Role::Answer) parts << QStringLiteral("answer");
        if (steps.kind != Steps::Kind::One)
            parts << QString::number(page.shot.step).rightJustified(digits, u'0');
        if (const int use = ++uses[parts.join(u'-')]; use > 1) parts << QString::number(use);
        names << parts.join(u'-') + path.mid(dot);
    }
    return names;
}

void confirmReplacing(QStringList names, const MayReplace& mayReplace) {
    names.removeIf([](const QString& name) { return !QFileInfo::exists(name); });
    if (mayReplace && !names.isEmpty() && !mayReplace(names)) throw Cancelled();
}

QByteArray documentBytes(Format format, const Deck& deck, const Material& material, const Choices& choices,
                         const Progress& progress) {
    if (format == Format::Csv) return csvBytes(*material.trace, choices);
    if (format == Format::Pdf) return pdfBytes(deck, progress);
    if (format == Format::Pptx) return pptxBytes(deck, progress);
    if (format == Format::Gif) return gifBytes(deck, choices.scale, progress);
    return htmlBytes(deck, material, diagram::Theme::of(choices.theme), progress);
}

/// Compressing a PNG takes ten times as long as drawing it, so several are compressed at once.
void addPngs(OutputFiles& files, const QStringList& names, const Deck& deck, double scale,
             const Progress& progress) {
    constexpr double mostPixelsAtOnce = 64e6;
    const double pixels = deck.size.width() * deck.size.height() * scale * scale;
    const double mostAtOnce = std::min<double>(mostPixelsAtOnce / pixels, QThread::idealThreadCount());
    std::queue<std::future<QByteArray>> compressing;
    auto page = deck.pages.begin();
    for (qsizetype index = 0; index < names.size(); ++index) {
        progress.report(index, names.size());
        while (page != deck.pages.end() && (compressing.empty() || compressing.size() + 1 <= mostAtOnce))
            compressing.push(std::async(std::launch::async, pngBytes, rendered(deck, *page++, scale)));
        files.add(names[index], compressing.front().get());
        compressing.pop();
    }
}

void addSvgs(OutputFiles& files, const QStringList& names, const Deck& deck, const Progress& progress) {
    for (qsizetype index = 0; index < names.size(); ++index) {
        progress.report(index, names.size());
        files.add(names[index], svgBytes(deck, deck.pages[index]));
    }
}

} // namespace

Format checkDestination(const QString& path) {
    const auto format = findFormat(path);
    if (!format) {
        const QString suffix = QFileInfo(path).suffix();
        const QString cause = suffix.isEmpty() ? Words::tr("'%1' has no extension").arg(path)
                                               : Words::tr("unknown extension '.%1'").arg(suffix);
        throw ExportError(Words::tr("%1: use .svg, .pdf, .png, .pptx, .gif, .html or .csv").arg(cause));
    }
    OutputFiles::checkWritable(path);
    return *format;
}

QStringList exportTo(const QString& path, const Material& material, const Choices& choices,
                     const Progress& progress, const MayReplace& mayReplace) {
    constexpr double layoutShare = 0.15;
    const Format format = checkDestination(path);
    const Deck deck = supports(format, Feature::Pictures)
                          ? layOut(material, format, choices, progress.part(0, layoutShare))
                          : Deck{};
    const QStringList names =
        isImage(format) ? imageNames(path, deck, *material.trace, choices.steps) : QStringList{path};
    confirmReplacing(names, mayReplace);

    const Progress writing = progress.part(layoutShare, 1);
    OutputFiles files;
    if (format == Format::Png)
        addPngs(files, names, deck, choices.scale, writing);
    else if (format == Format::Svg)
        addSvgs(files, names, deck, writing);
    else
        files.add(path, documentBytes(format, deck, material, choices, writing));
    progress.report(1, 1);
    return files.commit();
}

std::unique_ptr<QMimeData> clipboardData(const Material& material, const Choices& choices) {
    const Deck deck = layOut(material, Format::Svg, choices);
    const QImage image = rendered(deck, deck.pages.front(), choices.scale);
    auto data = std::make_unique<QMimeData>();
    data->setData(QStringLiteral("image/svg+xml"), svgBytes(deck, deck.pages.front()));
    data->setData(QStringLiteral("image/png"), pngBytes(image));
    data->setImageData(image);
    return data;
}

} // namespace lens::exporting
