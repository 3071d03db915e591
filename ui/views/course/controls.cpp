#include "ui/views/course/controls.h"

namespace lens::views::course {

QPushButton* pushButton(const QString& text, const char* role) {
    auto* button = withRole(role, new QPushButton(text));
    button->setAutoDefault(true);
    return button;
}

QAction* addMenuAction(Workbench& workbench, MenuSlot slot, const QString& text, const QKeySequence& keys,
                       const std::function<void()>& trigger) {
    auto* action = new QAction(text, &workbench.widget());
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, action, trigger);
    workbench.addToMenu(slot, action);
    return action;
}

void addProgramAction(Workbench& workbench, MenuSlot slot, const QString& text, const QKeySequence& keys,
                      const std::function<void()>& trigger) {
    QAction* action = addMenuAction(workbench, slot, text, keys, trigger);
    action->setEnabled(false);
    QObject::connect(&workbench.document(), &model::Document::opened, action,
                     [action] { action->setEnabled(true); });
}

} // namespace lens::views::course
