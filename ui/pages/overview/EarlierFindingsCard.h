#pragma once

#include "present/blocks/Section.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// The first of the project's earlier findings, with a way to all of them. It hides while there is none.
class EarlierFindingsCard : public QFrame
{
    Q_OBJECT

public:
    explicit EarlierFindingsCard(Workspace& workspace);

private:
    void refresh();
    void showAll();

    Workspace& m_workspace;
    Job m_job{nullptr};
    QList<Block> m_blocks;
    QLabel* m_detected = label({}, "warning", "earlierDetected");
    QLabel* m_lines = label({}, "muted", "earlierLines");
    QPushButton* m_showAll = button({}, "showEarlier", "link");
};

} // namespace twinscope
