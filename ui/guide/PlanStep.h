#pragma once

#include "guide/Step.h"

namespace twinscope {

class EngineRunList;

/// Says what will be sent where, runs the audit, and then turns to its findings.
class PlanStep : public Step
{
    Q_OBJECT

public:
    PlanStep(Workspace& workspace, GuideNotes& notes);

    QString name() const override { return tr("Plan"); }
    QString heading() const override { return tr("Check the plan, and start"); }
    void refresh() override;

private:
    /// First makes impact tables of the answers, if the applicants have stated their groups.
    void showFindings();

    QLabel* m_resumes = label({}, "", "planResumes");
    QLabel* m_job = label({}, "", "planJob");
    QLabel* m_traits = label({}, "", "planTraits");
    QCheckBox* m_sample;
    QLabel* m_tooFew = label({}, "note");
    QLabel* m_after = label({}, "muted");
    EngineRunList* m_run;
    Job m_impactJob{nullptr};
};

} // namespace twinscope
