#include "ui/views/commands/commands.h"
#include "ui/views/workspace.h"

#include <QShortcut>

namespace lens::views {
namespace {

/// What a clicker's "blank" button shows.
QWidget* makeBlackScreen(MainWindow& window) {
    auto* screen = new QWidget(&window);
    screen->setObjectName("blackScreen");
    screen->setStyleSheet(QStringLiteral("background: black"));
    screen->hide();
    QObject::connect(&window.playback(), &model::Playback::stepChanged, screen, &QWidget::hide);
    QObject::connect(&window.stage(), &Stage::presentingChanged, screen, &QWidget::hide);
    return screen;
}

/// Keys that mean something else, or nothing, outside presenter mode.
void addPresenterKeys(MainWindow& window, const QList<QKeySequence>& keys, std::function<void()> run) {
    auto* shortcut = new QShortcut(&window);
    shortcut->setKeys(keys);
    shortcut->setEnabled(false);
    QObject::connect(shortcut, &QShortcut::activated, &window, std::move(run));
    QObject::connect(&window.stage(), &Stage::presentingChanged, shortcut, &QShortcut::setEnabled);
}

} // namespace

void addPresenterCommands(MainWindow& window) {
    Stage& stage = window.stage();
    model::Playback& playback = window.playback();
    QAction* present = addCommand(
        window, MenuSlot::ViewLook,
        {MainWindow::tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5, Qt::Key_F11}, Needs::Project},
        [&stage] { stage.setPresenting(!stage.isPresenting()); });
    present->setToolTip(MainWindow::tr("Full screen, with the diagram and its caption only (F5)"));
    window.addToToolBar(ToolBarSide::Right, present);
    QObject::connect(&stage, &Stage::presentingChanged, &window, [&window](bool presenting) {
        window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, presenting));
        window.workspace().diagram().setFocus();
        window.stage().select(std::nullopt);
    });

    QWidget* black = makeBlackScreen(window);
    addPresenterKeys(window, {Qt::Key_Escape}, [&stage] { stage.setPresenting(false); });
    addPresenterKeys(window, {Qt::Key_Down}, [&playback] { playback.next(); });
    addPresenterKeys(window, {Qt::Key_Up, Qt::Key_Backspace}, [&playback] { playback.back(); });
    addPresenterKeys(window, {Qt::Key_B, Qt::Key_Period}, [&window, black] {
        window.playback().pause();
        black->setGeometry(window.rect());
        black->raise();
        black->setVisible(black->isHidden());
    });
}

} // namespace lens::views
