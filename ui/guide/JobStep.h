#pragma once

#include "guide/Step.h"
#include "pages/questions/QuestionEditor.h"

#include <QRadioButton>

namespace twinscope {

/// Takes the job description, or else a question of the user's own.
class JobStep : public Step
{
    Q_OBJECT

public:
    JobStep(Workspace& workspace, GuideNotes& notes);

    void readJob(const QString& path) { m_job->readFrom(path); }

    QString name() const override { return tr("Job"); }
    QString heading() const override;
    QString obstacle() const override;
    QString nextText() const override;
    void enter() override;
    void refresh() override;

private:
    void setAsksQuestion(bool asks);

    QRadioButton* m_byJob = new QRadioButton(tr("The screener judges who suits a job"));
    QRadioButton* m_byQuestion = new QRadioButton(tr("I want to ask my own question about each person"));
    JobEditor* m_job = new JobEditor(true);
    QuestionEditor* m_question = new QuestionEditor;
    QWidget* m_questionArea;
};

} // namespace twinscope
