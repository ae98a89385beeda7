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
    /// A roomy one takes all the height that it is given.
    explicit JobEditor(bool isRoomy = false);

    void setQuestion(const Question& question);
    void startTyping() { m_context->setFocus(); }
    void readFrom(const QString& path);

signals:
    /// `field` is set while the user types in one, and names it.
    void edited(const QString& context, const QString& job, const QString& field);

private:
    QPlainTextEdit* m_context = textEdit("context", tr("Job description"));
    QLineEdit* m_title = lineEdit("jobTitle", {}, tr("Short title"));
    QWidget* m_titleRow;
    Job m_job{nullptr};
};

} // namespace twinscope
