#pragma once

#include "ui/model/difference.h"
#include "ui/model/run_history.h"
#include "ui/views/workbench.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace lens::views {

class RunPane;

/// The run beside an earlier version's, or another profile's, at the first step where they differ.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(Workbench& workbench, const model::RunHistory& history);

private:
    void offerBaselines(const model::RunHistory& history);
    QLayout* makeControls();
    void recordBaseline();
    void showDifferenceAfter(model::StepPair from);
    void searchFurther();
    void stopSearch();
    void stepBoth(void (model::Playback::*move)());

    RunPane* left_;
    RunPane* right_;
    model::Document baseline_;
    std::vector<model::RunHistory::Version> versions_;
    QComboBox* baselines_;
    QComboBox* aspects_;
    QLabel* verdict_;
    std::optional<model::DifferenceSearch> search_;
    bool seeksFirst_ = true;
    /// A long search goes on between frames.
    QTimer searching_;
};

} // namespace lens::views
