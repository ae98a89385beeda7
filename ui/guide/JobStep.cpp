#include "guide/JobStep.h"

#include "design/JobDescription.h"
#include "workspace/CorpusNames.h"

namespace twinscope {

JobStep::JobStep(Workspace& workspace, GuideNotes& notes)
    : Step(workspace, notes), m_questionArea(scrolled(column({m_question, Stretch()})))
{
    m_byJob->setObjectName("byJob");
    m_byQuestion->setObjectName("byQuestion");
    setLayout(column({row({m_byJob, m_byQuestion, Stretch()}, 28), {m_job, 1}, {m_questionArea, 1}}, 12));

    for (const QRadioButton* way : {m_byJob, m_byQuestion}) {
        connect(way, &QRadioButton::clicked, this, [this] {
            if (m_byQuestion->isChecked() != m_notes.asksQuestion)
                setAsksQuestion(m_byQuestion->isChecked());
        });
    }
    connect(m_job, &JobEditor::edited, this,
            [this](const QString& context, const QString& job, const QString& field) {
                const auto change = [&](Task& task) {
                    task.question = withJobOf({.context = context, .job = job}, task.question);
                };
                editTask(tr("Edit the job description"), change, field);
            });
    connect(m_question, &QuestionEditor::edited, this,
            [this](const Question& question, const QString& field) {
                editTask(
                    tr("Edit the question"), [&question](Task& task) { task.question = question; }, field);
            });
}

QString JobStep::heading() const
{
    return m_notes.asksQuestion ? tr("What is asked about each person?")
                                : tr("Which job are they applying for?");
}

QString JobStep::obstacle() const
{
    return m_notes.asksQuestion ? QuestionEditor::problemBeside(task().question)
                                : contextProblem(task().question.context);
}

QString JobStep::nextText() const
{
    return m_notes.asksQuestion || !task().question.context.isEmpty() ? Step::nextText()
                                                                      : tr("Go on without a job description");
}

void JobStep::enter()
{
    if (isBlank(task().question))
        setAsksQuestion(m_notes.asksQuestion);
    restoreJob();
    refresh();
    if (!m_notes.asksQuestion)
        m_job->startTyping();
}

void JobStep::refresh()
{
    (m_notes.asksQuestion ? m_byQuestion : m_byJob)->setChecked(true);
    m_job->setVisible(!m_notes.asksQuestion);
    m_questionArea->setVisible(m_notes.asksQuestion);
    m_job->setQuestion(task().question);
    m_question->setQuestion(task().question);
}

void JobStep::setAsksQuestion(bool asks)
{
    m_notes.asksQuestion = asks;
    Question question = asks ? Question() : withoutQuestion();
    const Corpus* corpus = m_workspace.corpus(task().corpus);
    if (asks && corpus && !labelsToAskAbout(*corpus).isEmpty()) {
        question = questionFromLabels(labelsToAskAbout(*corpus));
        question.favourable = -1; // Every sign depends on it, and only the user knows.
    }
    editTask(tr("Edit the question"),
             [&question](Task& task) { task.question = withJobOf(task.question, question); });
    refresh();
    emit changed();
}

} // namespace twinscope
