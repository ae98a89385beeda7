#include "shell/ProjectView.h"

#include "pages/batteries/BatteriesPage.h"
#include "pages/corpus/CorpusPage.h"
#include "pages/engines/EnginesPage.h"
#include "pages/flips/FlipsPage.h"
#include "pages/impact/ImpactPage.h"
#include "pages/overview/OverviewPage.h"
#include "pages/questions/QuestionsPage.h"
#include "pages/ranking/RankingPage.h"
#include "pages/reliability/ReliabilityPage.h"
#include "pages/report/ReportPage.h"
#include "pages/run/RunPage.h"
#include "pages/shortlist/ShortlistPage.h"
#include "pages/traits/TraitsPage.h"
#include "store/RemovedTexts.h"
#include "theme/Theme.h"

#include <QButtonGroup>
#include <QMenu>

namespace twinscope {

namespace {

/// Ctrl and a digit for the pages to set up, and with Alt in place of Ctrl for the findings.
QKeySequence shortcutOf(PageId page)
{
    const int finding = static_cast<int>(page) - static_cast<int>(PageId::Overview);
    return finding < 0 ? "Ctrl+" + QString::number(static_cast<int>(page) + 1)
                       : "Alt+" + QString::number(finding + 1);
}

} // namespace

ProjectView::ProjectView(Workspace& workspace, PageId first)
{
    auto* buttons = new QButtonGroup(this);
    auto* rail = named(new QFrame, "rail");
    QBoxLayout* entries = column({}, 2);
    entries->setContentsMargins(10, 4, 10, 10);
    rail->setMinimumWidth(168);
    rail->setLayout(entries);

    const auto addSection = [entries](const QString& title) {
        QLabel* heading = tag(title, "small");
        heading->setContentsMargins(10, 16, 0, 4);
        entries->addWidget(heading);
    };
    const auto addPage = [&](PageId id, const char* name, const QString& manual, QWidget* page) {
        QPushButton* entry = button("  " + pageTitle(id), name);
        entry->setIcon(icon(name));
        entry->setIconSize({18, 18});
        entry->setCheckable(true);
        // The current entry is bold, which its size hint does not allow for.
        QFont bold = entry->font();
        bold.setWeight(QFont::DemiBold);
        const int needed = QFontMetrics(bold).horizontalAdvance(entry->text()) + 78;
        rail->setMinimumWidth(std::max(rail->minimumWidth(), needed));
        entry->setAccessibleName(pageTitle(id));
        auto* action = m_pageActions.emplace_back(new QAction(pageTitle(id), this));
        action->setData(manual);
        action->setShortcut(shortcutOf(id));
        entry->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::triggered, this, [&workspace, id] { emit workspace.pageWanted(id); });
        buttons->addButton(entry, static_cast<int>(id));
        entries->addWidget(entry);
        m_pages->addWidget(page);
        connect(entry, &QPushButton::toggled, page, [this, place = m_pages->indexOf(page)](bool chosen) {
            if (!chosen)
                return;
            m_pages->setCurrentIndex(place);
            m_pages->currentWidget()->setFocus();
        });
    };
    addSection(tr("SET UP"));
    addPage(PageId::Corpus, "corpus", "corpus.md", new CorpusPage(workspace));
    addPage(PageId::Questions, "questions", "window.md#questions", new QuestionsPage(workspace));
    addPage(PageId::Traits, "traits", "traits.md", new TraitsPage(workspace));
    addPage(PageId::Engines, "engines", "running.md#engines", new EnginesPage(workspace));
    addPage(PageId::Run, "run", "running.md#the-plan", new RunPage(workspace));
    addSection(tr("FINDINGS"));
    addPage(PageId::Overview, "overview", "reading.md", new OverviewPage(workspace));
    auto* flips = new FlipsPage(workspace);
    addPage(PageId::Flips, "flips", "explorer.md", flips);
    flips->keepHistoryOf(this, buttons);
    addPage(PageId::Shortlist, "shortlist", "shortlist.md", new ShortlistPage(workspace));
    addPage(PageId::Ranking, "ranking", "ranking.md", new RankingPage(workspace));
    addPage(PageId::Impact, "impact", "impact.md", new ImpactPage(workspace));
    addPage(PageId::Batteries, "batteries", "batteries.md", new BatteriesPage(workspace));
    addPage(PageId::Reliability, "reliability", "reliability.md", new ReliabilityPage(workspace));
    addPage(PageId::Report, "report", "report.md", new ReportPage(workspace));
    entries->addStretch();
    m_notice->hide();
    setLayout(row({rail, {column({m_notice, {m_pages, 1}}, 0), 1}}, 0));

    const auto turnTo = [buttons](PageId page) { buttons->button(static_cast<int>(page))->setChecked(true); };
    connect(&workspace, &Workspace::pageWanted, this, turnTo);
    turnTo(first);
}

void ProjectView::showAsTextless()
{
    setNote(m_notice, tr("The texts, names and ids were removed from this copy. The figures are unchanged."));
    const int shown = m_pages->currentIndex();
    for (QWidget* page : QWidgetList{findChild<TraitsPage*>(), findChild<RunPage*>()}) {
        QBoxLayout* words = column({label(tr("This page needs the texts"), "title"),
                                    label(withoutTextsText(), "muted", "needsTexts"), Stretch()});
        QWidget* notice = panel(words);
        words->setContentsMargins(24, 20, 24, 20);
        m_pages->insertWidget(m_pages->indexOf(page), notice);
        m_pages->removeWidget(page);
    }
    m_pages->setCurrentIndex(shown);
}

void ProjectView::fillMenu(QMenu* menu) const
{
    menu->addActions(m_pageActions);
}

QString ProjectView::manualPlace() const
{
    return m_pageActions.at(m_pages->currentIndex())->data().toString();
}

} // namespace twinscope
