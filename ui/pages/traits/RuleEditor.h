#pragma once

#include "twins/TraitInfo.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

class QSortFilterProxyModel;

namespace twinscope {

class RuleTableModel;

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
    QComboBox* m_tables;
    QLineEdit* m_search;
    QLabel* m_help;
    QWidget* m_editing;
    QTableView* m_view;
    RuleTableModel* m_model;
    QSortFilterProxyModel* m_filter;
    QPushButton* m_remove;
    QLabel* m_problem;
    QPushButton* m_showProblem;
    Job m_check{nullptr};
};

} // namespace twinscope
