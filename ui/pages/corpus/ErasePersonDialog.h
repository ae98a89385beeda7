#pragma once

#include "store/PersonSearch.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QDialog>
#include <QListWidget>

namespace twinscope {

/// Finds what the project holds of one person, and has the user confirm that it is to be erased.
class ErasePersonDialog : public QDialog
{
    Q_OBJECT

public:
    /// It starts by looking for `id`, which may be empty. Ids count in `corpus`; see `findPerson`.
    ErasePersonDialog(Workspace& workspace, qint64 corpus, const QString& id, QWidget* parent);

    QList<Trace> ticked() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void showTraces(const QList<Trace>& traces, const QString& note);

    Workspace& m_workspace;
    qint64 m_corpus;
    QList<Trace> m_traces;
    QLineEdit* m_sought = searchBox("person", tr("The person's id or name"));
    QListWidget* m_list = named(new QListWidget, "traces", tr("What is erased"));
    QLabel* m_note = label({}, "muted", "traceNote");
    QPushButton* m_erase = nullptr;
    Job m_job{nullptr};
};

} // namespace twinscope
