#pragma once

#include "ui/model/storage/atomic_write.h"
#include "ui/model/storage/recovery.h"
#include "ui/views/chrome/dialogs.h"
#include "ui/views/workbench.h"

namespace lens::views::course {

/// Save and Save As, and every question that keeps work from being lost.
class Saving : public QObject {
    Q_OBJECT

public:
    Saving(Workbench& workbench, model::LessonDocument& lesson, model::Storage& storage);

    /// False if it failed or the user cancelled; the edits are kept.
    bool save();
    bool saveAs();
    void offerRecovery();

private:
    bool mayClose();
    QMessageBox::ButtonRole askAbout(const model::Work& work, const QString& time) const;
    void restore(const model::LostWork& lost);
    /// False if the user puts off the choice between two versions of a file.
    bool followDisk();
    bool wantsAnotherPlace(const model::SaveError& error);

    Workbench& workbench_;
    model::Storage& storage_;
    model::Recovery* recovery_;
    QString lastUnreadable_;
    bool isAskingAboutDisk_ = false;
};

} // namespace lens::views::course
