#include "pages/ranking/RankingsView.h"

#include "pages/ranking/ListsDialog.h"
#include "present/ranking/RankingText.h"

#include <QEvent>

#include <nlohmann/json.hpp>

#include <utility>

namespace twinscope {

RankingsView::RankingsView(Workspace& workspace, const char* name) : SectionView(name)
{
    connect(this, &SectionView::clicked, this, [this, &workspace](const QString& link) {
        if (const auto lists = ranking::parseListsLink(link); lists && lists->finding < m_findings.size())
            (new ListsDialog(workspace, m_findings[lists->finding], lists->group, this))->open();
    });
}

void RankingsView::setFindings(const QList<ranking::RankingFinding>& findings)
{
    m_findings = findings;
    QByteArray figures = dumpJson(ranking::rankingsJson(findings));
    for (const ranking::RankingFinding& finding : findings)
        figures += finding.title.toUtf8();
    if (std::exchange(m_shown, figures) != figures)
        draw();
}

void RankingsView::changeEvent(QEvent* event)
{
    SectionView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) // A new theme, whose colours the charts carry.
        QMetaObject::invokeMethod(this, &RankingsView::draw, Qt::QueuedConnection);
}

void RankingsView::draw()
{
    replaceBlocks(ranking::rankingBlocks(m_findings));
}

} // namespace twinscope
