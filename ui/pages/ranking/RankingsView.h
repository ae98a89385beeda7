#pragma once

#include "studies/ranking/RankingFindings.h"
#include "views/SectionView.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// Rankings' sentences, charts and tables. A click on a figure opens its lists.
class RankingsView : public SectionView
{
    Q_OBJECT

public:
    RankingsView(Workspace& workspace, const char* name);

    /// It is drawn again only where a figure has changed.
    void setFindings(const QList<ranking::RankingFinding>& findings);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();

    QList<ranking::RankingFinding> m_findings;
    QByteArray m_shown; ///< The figures that were last drawn.
};

} // namespace twinscope
