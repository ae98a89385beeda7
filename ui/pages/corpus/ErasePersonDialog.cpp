#include "pages/corpus/ErasePersonDialog.h"

#include "present/erasure/Erasing.h"
#include "widgets/Dialogs.h"

#include <QKeyEvent>

namespace twinscope {

ErasePersonDialog::ErasePersonDialog(Workspace& workspace, qint64 corpus, const QString& id, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_corpus(corpus)
{
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_erase = layOutDialog(
        this, tr("Erase a person"),
        column({m_sought, m_note, {m_list, 1}, label(personErasureText(), "warning", "consequences")}),
        tr("Erase for good"));
    connect(m_sought, &QLineEdit::textChanged, this, &ErasePersonDialog::search);
    connect(m_list, &QListWidget::itemChanged, this, [this] { m_erase->setEnabled(!ticked().isEmpty()); });
    m_sought->setText(id);
    search();
    resize(720, 520);
}

// Enter is how people start a search, and must not erase what it finds.
void ErasePersonDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QList<Trace> ErasePersonDialog::ticked() const
{
    QList<Trace> traces;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            traces << m_traces[row];
    }
    return traces;
}

void ErasePersonDialog::search()
{
    const QString sought = m_sought->text().trimmed();
    m_job.cancel();
    if (sought.isEmpty())
        return showTraces({}, tr("Enter the person's id or name. Everything in the project is searched."));
    showTraces({}, tr("Searching…"));
    const auto work = [sought, corpus = m_corpus](Database& database, const Progress& progress) {
        return findPerson(database, sought, corpus, progress);
    };
    m_workspace.read(m_job, work, [this](const Result<QList<Trace>>& found) {
        if (!found)
            return showTraces({}, found.error().message);
        if (found->isEmpty())
            return showTraces({}, tr("Nothing in this project has that id or name. Check the spelling."));
        showTraces(*found,
                   found->last().isSure
                       ? tr("What is ticked will be erased.")
                       : tr("What is ticked will be erased. The rest could be somebody else's, so tick "
                            "only what is this person's."));
    });
}

void ErasePersonDialog::showTraces(const QList<Trace>& traces, const QString& note)
{
    m_list->clear();
    m_traces = traces;
    for (const Trace& trace : traces) {
        auto* entry = new QListWidgetItem(traceText(trace));
        entry->setCheckState(trace.isSure ? Qt::Checked : Qt::Unchecked);
        m_list->addItem(entry);
    }
    m_note->setText(note);
    m_erase->setEnabled(!ticked().isEmpty());
}

} // namespace twinscope
