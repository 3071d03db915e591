#pragma once

// The few kinds of control that the course is made of.

#include "ui/views/chrome/dialogs.h"
#include "ui/views/chrome/widgets.h"
#include "ui/views/workbench.h"

#include <QAction>
#include <QPushButton>

namespace lens::views::course {

/// Pressed by Enter, since Space plays and pauses.
QPushButton* pushButton(const QString& text, const char* role = "");

QAction* addMenuAction(Workbench& workbench, MenuSlot slot, const QString& text, const QKeySequence& keys,
                       const std::function<void()>& trigger);
/// The same, for an action that is disabled until a program has been opened.
void addProgramAction(Workbench& workbench, MenuSlot slot, const QString& text, const QKeySequence& keys,
                      const std::function<void()>& trigger);

} // namespace lens::views::course
