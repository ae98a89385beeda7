#pragma once

#include "pages/reliability/ReliabilityView.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// Starts one engine's checks, and shows what they found.
class ChecksView : public ReliabilityView
{
public:
    explicit ChecksView(Workspace& workspace);

protected:
    void redraw() override;
    reliability::Listings listings() const override;

private:
    /// One of the checks that ask the engine.
    struct Card {
        RunScope::Check check;
        QLabel* finding;
        QPushButton* answers;
        QPushButton* start;
    };

    QWidget* makeCard(RunScope::Check check);
    /// Null while no engine has answered.
    const reliability::Checks* checks() const;
    const Source& source() const;
    void showRun();
    void plan(RunScope::Check check);

    QComboBox* m_engines = comboBox("checkedEngine", Tr::tr("Engine"));
    QComboBox* m_subjects = comboBox("checkedSubject", Tr::tr("What to ask again"));
    QLabel* m_message =
        label(Tr::tr("No engine has answered yet. Run the audit or a battery first. A test family is "
                     "best declared before that, on the last tab."),
              "note", "noChecks");
    QLabel* m_status = label({}, "muted", "checkStatus");
    QLabel* m_problem = label({}, "warning", "checkProblem");
    QProgressBar* m_progress = progressBar();
    QPushButton* m_cancel = button(Tr::tr("Cancel"), "cancelCheck");
    SectionView* m_details = sectionView("checks");
    QWidget* m_content = nullptr;
    QList<Card> m_cards;
    QString m_checked; ///< The target of the check that was last started here.
    Job m_planJob{nullptr};
};

} // namespace twinscope
