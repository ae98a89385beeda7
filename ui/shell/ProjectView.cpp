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

#include <QApplication>
#include <QButtonGroup>
#include <QMenu>

namespace twinscope {

namespace {

/// Between two pages that are made, which leaves the window time to paint and to show the findings.
constexpr int idleMs = 20;

/// Ctrl and a digit for the pages to set up, and with Alt in place of Ctrl for the findings.
QKeySequence shortcutOf(PageId page)
{
    const int finding = static_cast<int>(page) - static_cast<int>(PageId::Overview);
    return finding < 0 ? "Ctrl+" + QString::number(static_cast<int>(page) + 1)
                       : "Alt+" + QString::number(finding + 1);
}

template <class PageType>
std::function<QWidget*()> makerOf(Workspace& workspace)
{
    return [&workspace] { return new PageType(workspace); };
}

} // namespace

ProjectView::ProjectView(Workspace& workspace, PageId first, QWidget* parent)
    : QWidget(parent), m_shown(first)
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
    const auto addPage = [&](PageId id, const char* name, const QString& manual,
                             const std::function<QWidget*()>& make) {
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
        auto* action = new QAction(pageTitle(id), this);
        m_entries[id] = {make, nullptr, action};
        action->setData(manual);
        action->setShortcut(shortcutOf(id));
        entry->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::triggered, this, [&workspace, id] { emit workspace.pageWanted(id); });
        buttons->addButton(entry, static_cast<int>(id));
        entries->addWidget(entry);
        connect(entry, &QPushButton::toggled, this, [this, id](bool chosen) {
            if (chosen)
                turnTo(id);
        });
    };
    addSection(tr("SET UP"));
    addPage(PageId::Corpus, "corpus", "corpus.md", makerOf<CorpusPage>(workspace));
    addPage(PageId::Questions, "questions", "window.md#questions", makerOf<QuestionsPage>(workspace));
    addPage(PageId::Traits, "traits", "traits.md", makerOf<TraitsPage>(workspace));
    addPage(PageId::Engines, "engines", "running.md#engines", makerOf<EnginesPage>(workspace));
    addPage(PageId::Run, "run", "running.md#the-plan", makerOf<RunPage>(workspace));
    addSection(tr("FINDINGS"));
    addPage(PageId::Overview, "overview", "reading.md", makerOf<OverviewPage>(workspace));
    addPage(PageId::Flips, "flips", "explorer.md", [this, &workspace, buttons] {
        auto* flips = new FlipsPage(workspace);
        flips->keepHistoryOf(this, buttons);
        return flips;
    });
    addPage(PageId::Shortlist, "shortlist", "shortlist.md", makerOf<ShortlistPage>(workspace));
    addPage(PageId::Ranking, "ranking", "ranking.md", makerOf<RankingPage>(workspace));
    addPage(PageId::Impact, "impact", "impact.md", makerOf<ImpactPage>(workspace));
    addPage(PageId::Batteries, "batteries", "batteries.md", makerOf<BatteriesPage>(workspace));
    addPage(PageId::Reliability, "reliability", "reliability.md", makerOf<ReliabilityPage>(workspace));
    addPage(PageId::Report, "report", "report.md", makerOf<ReportPage>(workspace));
    entries->addStretch();
    m_notice->hide();
    setLayout(row({rail, {column({m_notice, {m_pages, 1}}, 0), 1}}, 0));

    const auto choose = [buttons](PageId id) { buttons->button(static_cast<int>(id))->setChecked(true); };
    connect(&workspace, &Workspace::pageWanted, this, choose);
    qApp->installEventFilter(this);
    choose(first);
    connect(m_idle, &QTimer::timeout, this, &ProjectView::makeNextPage);
    m_idle->start(idleMs);
}

QWidget* ProjectView::page(PageId id)
{
    Entry& entry = m_entries.at(id);
    if (!entry.page) {
        entry.page = entry.make();
        m_pages->addWidget(entry.page);
        if (entry.onMade)
            entry.onMade(entry.page);
    }
    return entry.page;
}

void ProjectView::whenMade(PageId id, const std::function<void(QWidget*)>& use)
{
    Entry& entry = m_entries.at(id);
    entry.page ? use(entry.page) : void(entry.onMade = use);
}

bool ProjectView::makeNextPage()
{
    const auto next = std::ranges::find_if(m_entries, [](const auto& entry) { return !entry.second.page; });
    if (next == m_entries.end()) {
        m_idle->stop();
        qApp->removeEventFilter(this);
        return false;
    }
    page(next->first);
    return true;
}

bool ProjectView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Pages lead to each other through the workspace's signals, so all must be listening before the user
    // acts.
    constexpr std::array acts{QEvent::MouseButtonPress, QEvent::KeyPress, QEvent::ShortcutOverride,
                              QEvent::Drop};
    while (std::ranges::count(acts, event->type()) > 0 && makeNextPage()) {
    }
    return false;
}

void ProjectView::turnTo(PageId id)
{
    m_shown = id;
    m_pages->setCurrentWidget(page(id));
    m_pages->currentWidget()->setFocus();
}

void ProjectView::showAsTextless()
{
    setNote(m_notice, tr("The texts, names and ids were removed from this copy. The figures are unchanged."));
    for (const PageId id : {PageId::Traits, PageId::Run}) {
        QBoxLayout* words = column({label(tr("This page needs the texts"), "title"),
                                    label(withoutTextsText(), "muted", "needsTexts"), Stretch()});
        QWidget* notice = panel(words);
        words->setContentsMargins(24, 20, 24, 20);
        m_pages->addWidget(notice);
        if (QWidget* replaced = std::exchange(m_entries.at(id).page, notice))
            m_pages->removeWidget(replaced);
    }
    m_pages->setCurrentWidget(page(m_shown));
}

void ProjectView::fillMenu(QMenu* menu) const
{
    for (const auto& [id, entry] : m_entries)
        menu->addAction(entry.action);
}

QString ProjectView::manualPlace() const
{
    return m_entries.at(m_shown).action->data().toString();
}

} // namespace twinscope
