#pragma once

#include "studies/explorer/ExclusionCheck.h"
#include "workspace/Workspace.h"

#include <QLabel>

namespace twinscope {

class MarkBook;

/// Gives an effect's figures with and without its excluded twins. It is hidden while there are none.
class ExclusionNote : public QLabel
{
    Q_OBJECT

public:
    ExclusionNote(Workspace& workspace, MarkBook& marks);

    void present(const std::shared_ptr<const Findings>& findings, const Effect& effect);

private:
    void check();
    void showCheck();

    Workspace& m_workspace;
    std::shared_ptr<const Findings> m_findings;
    QString m_effect;
    QString m_trait;
    Exclusions m_faulty;
    ExclusionCheck m_check;
    Job m_job{nullptr};
};

} // namespace twinscope
