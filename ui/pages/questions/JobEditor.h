#pragma once

#include "design/Question.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// The card for a question's job description and its short title.
class JobEditor : public QFrame
{
    Q_OBJECT

public:
    JobEditor();

    void setQuestion(const Question& question);
    void startTyping() { m_context->setFocus(); }

signals:
    /// `field` is set while the user types in one, and names it.
    void edited(const QString& context, const QString& job, const QString& field);

private:
    void readFrom(const QString& path);

    QPlainTextEdit* m_context = textEdit("context", tr("Job description"));
    QLineEdit* m_title = lineEdit("jobTitle", {}, tr("Short title"));
    QWidget* m_titleRow;
    Job m_job{nullptr};
};

} // namespace twinscope
