#pragma once

#include "workspace/Workspace.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QTableView;

namespace twinscope {

class TextTable;
struct RecordAccount;

/// Asks for a study's published records, imports them, and accounts for those that were not scored.
class RecordsDialog : public QDialog
{
    Q_OBJECT

public:
    RecordsDialog(Workspace& workspace, QWidget* parent);

    /// What choosing a file or a folder leads to.
    void importFrom(const QString& path);

    void accept() override;
    void reject() override;

private:
    void showAccount(const RecordAccount& account);

    Workspace& m_workspace;
    QWidget* m_sources;
    QLabel* m_problem;
    QLabel* m_summary;
    QTableView* m_view;
    TextTable* m_table;
    QProgressBar* m_progress;
    QPushButton* m_accept;
    PageId m_findingsPage = PageId::Overview;
    Job m_job{nullptr};
};

} // namespace twinscope
