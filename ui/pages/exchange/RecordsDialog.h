#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

namespace twinscope {

class TextTable;
struct RecordAccount;

/// Asks for a study's published records, imports them, and accounts for those that were not scored.
class RecordsDialog : public ImportingDialog
{
    Q_OBJECT

public:
    RecordsDialog(Workspace& workspace, QWidget* parent);

    /// What choosing a file or a folder leads to.
    void importFrom(const QString& path);

    void accept() override;

private:
    void showAccount(const RecordAccount& account);

    Workspace& m_workspace;
    QLabel* m_summary = label({}, "", "account");
    QTableView* m_view = tableView("unscored", tr("Records that are not scored"));
    TextTable* m_table;
    QString m_battery; ///< The first that the records went to, if any.
};

} // namespace twinscope
