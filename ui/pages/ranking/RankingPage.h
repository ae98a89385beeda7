#pragma once

#include "pages/Page.h"

class QTabWidget;

namespace twinscope {

class EngineRunList;
class RankingsView;

/// Lets each job's texts compete in pairs or lists, and shows who comes first.
class RankingPage : public Page
{
    Q_OBJECT

public:
    explicit RankingPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* makeSetup();
    const Task& task() const;
    void editRanking(const std::function<void(RankingSetup&)>& change);
    void showSetup();
    /// Lets work that is under way finish first, so that a stream of answers cannot starve it.
    void showFindingsSoon();
    void showFindings();
    void openRecorded(const QString& path);

    QTabWidget* m_tabs;
    QComboBox* m_task = comboBox("rankedTask", tr("Job or question"));
    QComboBox* m_size = comboBox("listSize", tr("Lists"));
    QComboBox* m_trait = comboBox("rankedTrait", tr("Names differ in"));
    QLineEdit* m_wording = lineEdit("rankingWording", {}, tr("Question about each list"));
    QSpinBox* m_rotations = spinBox("rotations", tr("Most rotations"), 1, RankingSetup::mostRotations);
    QLabel* m_rotationNote = label({}, "muted");
    QWidget* m_details = nullptr;
    QLabel* m_notes = label({}, "note", "rankingNotes");
    QPushButton* m_mend = nullptr;
    EngineRunList* m_engines;
    RankingsView* m_findings;
    QLabel* m_nothing = label(tr("No texts are ranked yet. Choose pairs or lists under “Set up”."), "muted");
    QTimer* m_wait = singleShotTimer(this);
    QString m_wanted;    ///< The heading to scroll to once the findings are ready.
    bool m_isNew = true; ///< The page has not been shown before.
    Job m_job{nullptr};
    Job m_recordedJob{nullptr};
};

} // namespace twinscope
