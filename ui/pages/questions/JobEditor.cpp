#include "pages/questions/JobEditor.h"

#include "design/JobDescription.h"
#include "widgets/Dialogs.h"

#include <QDir>
#include <QMenu>

namespace twinscope {

JobEditor::JobEditor(bool isRoomy) : m_titleRow(panel(row({tag(tr("Short title")), {m_title, 1}})))
{
    QPushButton* read = button(tr("Read from a file…"), "readContext", isRoomy ? "" : "link");
    QPushButton* example = button(tr("Use an example"), "exampleContext", isRoomy ? "menu" : "link");
    example->setToolTip(plainTip(tr("The model-written jobs that go with the invented résumés.")));
    example->setMenu(new QMenu(example));
    for (const QFileInfo& file : QDir(":/example/jobs").entryInfoList()) {
        const QString context = readContext(file.filePath());
        example->menu()->addAction(jobTitle({.context = context}), this,
                                   [this, context] { emit edited(context, {}, {}); });
    }
    m_context->setPlaceholderText(
        isRoomy
            ? tr("Paste the job description that the screener reads. It is sent with every résumé.")
            : tr("Optional. Paste the job description that the screener reads. It is sent with every text."));
    if (!isRoomy)
        m_context->setFixedHeight(4 * fontMetrics().lineSpacing() + 16);
    makeCard(this, column({row({tag(tr("Job description"), "heading"), Stretch(), example, read}, 16),
                           m_context, m_titleRow},
                          8));

    const auto typed = [this](const char* field) {
        return [this, field] { emit edited(m_context->toPlainText().trimmed(), m_title->text(), field); };
    };
    connect(m_context, &QPlainTextEdit::textChanged, this, typed("context"));
    connect(m_title, &QLineEdit::textEdited, this, typed("job"));
    connect(read, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose the job description"),
                   tr("Documents (*.txt *.md *.docx *.pdf);;All files (*)"),
                   [this](const QString& path) { readFrom(path); });
    });
}

void JobEditor::setQuestion(const Question& question)
{
    const QSignalBlocker blocker(m_context);
    if (m_context->toPlainText().trimmed() != question.context)
        m_context->setPlainText(question.context);
    setText(m_title, question.job);
    m_title->setPlaceholderText(jobTitle({.context = question.context}));
    m_titleRow->setVisible(!question.context.isEmpty());
}

void JobEditor::readFrom(const QString& path)
{
    m_job.start([path](const Progress& progress) { return readContext(path, progress); },
                [this](const Result<QString>& context) {
                    if (context)
                        emit edited(*context, {}, {});
                    else
                        showError(this, context.error());
                });
}

} // namespace twinscope
