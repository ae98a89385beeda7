#pragma once

#include "studies/ranking/RankingFindings.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QDialog>

namespace twinscope {

class SectionView;
class TextTable;

/// The lists behind a ranking's figures: each with its candidates, the engine's reply and the texts.
class ListsDialog : public QDialog
{
    Q_OBJECT

public:
    /// It starts with the lists that `group` won, or with all of them for -1.
    ListsDialog(Workspace& workspace, ranking::RankingFinding finding, int group, QWidget* parent);

private:
    bool passes(const ranking::RankedList& list) const;
    void fill();
    void showList();

    Workspace& m_workspace;
    const ranking::RankingFinding m_finding;
    QList<int> m_listed; ///< Indices into the finding's lists.
    QLabel* m_count = tag({}, "muted", "listCount");
    QComboBox* m_filter = comboBox("listFilter", tr("Which lists to show"));
    QTableView* m_view = tableView("lists", tr("Lists"));
    TextTable* m_model;
    SectionView* m_detail;
    QLabel* m_texts = label({}, "", "listTexts");
    Job m_job{nullptr};
};

} // namespace twinscope
