#pragma once

#include "pages/traits/RuleTableModel.h"
#include "twins/TraitInfo.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QSortFilterProxyModel>

namespace twinscope {

/// Edits one trait's tables, and explains their problems beside them.
class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    explicit RuleEditor(Workspace& workspace);

    void showTrait(const QString& trait);

private:
    void editTable(const QString& title, const std::function<void(RuleTable&)>& change,
                   const QString& cell = {});
    void addRow();
    void removeRows();
    void showProblems();
    void goToProblem();

    Workspace& m_workspace;
    QString m_trait;
    QList<RuleProblem> m_problems;
    RuleProblem m_nextProblem;
    QComboBox* m_tables = comboBox("ruleTables", tr("Table"));
    QLineEdit* m_search = searchBox("ruleSearch", tr("Find a rule"));
    QLabel* m_help = label({}, "small");
    QWidget* m_editing;
    QTableView* m_view = tableView("ruleTable", tr("Rules"));
    RuleTableModel* m_model = new RuleTableModel(this);
    QSortFilterProxyModel* m_filter = new QSortFilterProxyModel(this);
    QPushButton* m_remove = button(tr("Remove"), "removeRows");
    QLabel* m_problem = label({}, "warning", "ruleProblem");
    QPushButton* m_showProblem = button({}, "showProblem", "link");
    Job m_check{nullptr};
};

} // namespace twinscope
