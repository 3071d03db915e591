#include "ui/model/text.h"
#include "ui/views/chrome/widgets.h"
#include "ui/views/commands/commands.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace lens::views {
namespace {

constexpr qsizetype mostRecentEntries = 10;

std::vector<std::string> toPaths(const QStringList& paths) {
    std::vector<std::string> sources;
    for (const QString& path : paths) sources.push_back(QFile::encodeName(path).toStdString());
    return sources;
}

QStringList localFiles(const QMimeData& contents) {
    QStringList paths;
    for (const QUrl& url : contents.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    return paths;
}

/// Files that were picked together are in no order of their own, so they link as a folder's would.
void openPicked(MainWindow& window, QStringList paths) {
    if (paths.isEmpty()) return;
    std::ranges::sort(paths, {}, [](const QString& path) {
        return std::pair(QFileInfo(path).baseName() == u"main", path);
    });
    window.open(toPaths(paths));
}

/// Each entry is the list of paths that were opened together.
QVariantList recentEntries(const QSettings& settings) { return settings.value("recent").toList(); }

void remember(MainWindow& window, const std::vector<std::string>& sources) {
    if (!window.document().bundledLesson().empty()) return;
    QStringList paths;
    for (const std::string& source : sources)
        paths << QDir::cleanPath(QFileInfo(model::qt(source)).absoluteFilePath());
    QVariantList entries = recentEntries(window.settings());
    entries.removeIf([&](const QVariant& entry) { return entry.toStringList() == paths; });
    entries.prepend(paths);
    window.settings().setValue("recent", entries.mid(0, mostRecentEntries));
}

void listRecent(MainWindow& window, QMenu& menu) {
    menu.clear();
    for (const QVariant& entry : recentEntries(window.settings())) {
        const QStringList paths = entry.toStringList();
        if (paths.isEmpty()) continue;
        QString label = menu.fontMetrics().elidedText(paths.last(), Qt::ElideLeft, 520);
        if (paths.size() > 1)
            label = MainWindow::tr("%1 and %2 more").arg(label, QString::number(paths.size() - 1));
        menu.addAction(withoutMnemonic(label), &window, [&window, paths] { window.open(toPaths(paths)); });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(MainWindow::tr("&Clear the List"), &window,
                   [&window] { window.settings().remove("recent"); })
        ->setEnabled(!isEmpty);
}

QString startingFolder(const QSettings& settings) {
    const QString last = recentEntries(settings).value(0).toStringList().value(0);
    return last.isEmpty() ? QString() : QFileInfo(last).path();
}

void askForFolder(MainWindow& window) {
    const QString folder = QFileDialog::getExistingDirectory(
        &window, MainWindow::tr("Open a folder or an Xcode project"), startingFolder(window.settings()));
    if (!folder.isEmpty()) openPicked(window, {folder});
}

void askForFiles(MainWindow& window) {
    openPicked(window, QFileDialog::getOpenFileNames(
                           &window, MainWindow::tr("Open source files"), startingFolder(window.settings()),
                           MainWindow::tr("Objective-C and C (*.m *.c *.h);;All files (*)")));
}

} // namespace

void addFileCommands(MainWindow& window) {
    auto* recent = new QMenu(MainWindow::tr("Open &Recent"), &window);
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&window, recent] { listRecent(window, *recent); });
    QObject::connect(&window, &MainWindow::sourcesOpened, recent,
                     [&window](const auto& sources) { remember(window, sources); });

    auto* ways = new QMenu(MainWindow::tr("Open"), &window);
    ways->addActions({
        addCommand(window, MenuSlot::FileOpen, {MainWindow::tr("&Open Folder…"), {QKeySequence::Open}},
                   [&window] { askForFolder(window); }),
        addCommand(window, MenuSlot::FileOpen,
                   {MainWindow::tr("Open &Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                   [&window] { askForFiles(window); }),
        addCommand(window, MenuSlot::FileOpen,
                   {MainWindow::tr("&Paste as a New Program"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                   [&window] { openClipboard(window); }),
        recent->menuAction(),
    });
    window.addToMenu(MenuSlot::FileOpen, recent->menuAction());
    window.addToToolBar(ToolBarSide::Left, ways->menuAction());
    addCommand(window, MenuSlot::FileClose, {MainWindow::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}},
               [&window] { window.close(); });
}

bool canOpen(const QMimeData& contents) {
    return contents.hasUrls() ? !localFiles(contents).isEmpty() : !contents.text().trimmed().isEmpty();
}

void openContents(MainWindow& window, const QMimeData& contents) {
    if (!canOpen(contents)) return;
    if (contents.hasUrls())
        openPicked(window, localFiles(contents));
    else
        window.openText(contents.text());
}

void openClipboard(MainWindow& window) {
    if (const QMimeData* contents = QGuiApplication::clipboard()->mimeData()) openContents(window, *contents);
}

} // namespace lens::views
