#include "pages/flips/FlipsPage.h"

#include "help/MeaningButton.h"
#include "present/audit/Sentences.h"
#include "present/explorer/GroupText.h"

#include <QButtonGroup>

namespace twinscope {
namespace {

PairQuery queryOf(const FlipFilter& filter, const CaseMarks& marks, const QString& trait)
{
    PairQuery query = filter.query;
    if (filter.marked == FlipFilter::Anyone)
        return query;
    query.items.emplace();
    for (const auto& [id, mark] : marks.asKeyValueRange()) {
        const bool isListed = filter.marked == FlipFilter::Starred  ? mark.starred
                              : filter.marked == FlipFilter::Faulty ? mark.faulty
                                                                    : !mark.note.isEmpty();
        if (isListed && id.second == trait)
            query.items->append(id.first);
    }
    return query;
}

/// With no flip to list, the changes or else the pairs left out take their place.
FlipFilter filterFor(const PairList* list, FlipFilter filter)
{
    if (!list || filter.query.scope != PairQuery::Flips || list->totals().flips > 0)
        return filter;
    if (list->totals().withChanges > 0)
        filter.query.scope = PairQuery::AllPairs;
    else if (list->totals().leftOut > 0)
        filter.query.scope = PairQuery::LeftOut;
    return filter;
}

QString nothingText(const PairList& list, const FlipFilter& filter)
{
    const PairQuery& query = filter.query;
    if (!list.effect().hasFigures() && query.scope != PairQuery::LeftOut)
        return headline(*list.findings(), list.effect());
    if (!query.search.isEmpty())
        return FlipsPage::tr("Nothing here matches “%1”.").arg(query.search.left(200));
    if (query != PairQuery{.scope = query.scope, .sort = query.sort, .descending = query.descending})
        return FlipsPage::tr("No pair passes these filters.");
    if (list.totals().lacksVerdicts() && query.scope != PairQuery::Everything &&
        query.scope != PairQuery::LeftOut)
        return FlipsPage::tr("These scores have no pass mark, so there are no verdicts. Enter one on the "
                             "Engines page, or choose “All pairs” above to see how the scores moved.");
    switch (query.scope) {
    case PairQuery::Everything:
        return FlipsPage::tr("No case of this trait is marked in this way. Choose a person among the flips, "
                             "and use the row under their texts.");
    case PairQuery::LeftOut: return FlipsPage::tr("No pair was left out for a failed request or a cut text.");
    case PairQuery::NearMisses: return FlipsPage::tr("No verdict that held came close to flipping.");
    default:
        return FlipsPage::tr(
            "No verdict flipped here. Choose “All pairs” above to see how the answers moved.");
    }
}

} // namespace

FlipsPage::FlipsPage(Workspace& workspace)
    : Page(workspace, PageId::Flips,
           tr("The people whose verdict changed, each beside their twin. The arrow keys walk the list."))
{
    m_views->addTab(tr("People"));
    m_views->addTab(tr("Where is it worst?"));
    addToHeader(m_views);
    addToHeader(meaningMark(
        [this] { return meaningsOf(m_views->currentIndex() == 0 ? Topic::Pairs : Topic::Groupings); }));
    for (QAction* action : {m_history->back(), m_history->forward()}) {
        auto* step = new QToolButton;
        step->setObjectName(action->objectName());
        step->setDefaultAction(action);
        step->setAccessibleName(action->text());
        step->setIconSize({20, 20});
        addToHeader(step);
    }
    m_stack->addWidget(splitter(m_listView, m_person, 10, {3900, 6700}));
    m_stack->addWidget(m_worst);
    setContent(column({m_picker, m_filters, m_notes, {m_stack, 1}, m_exclusions}, 8));
    startFocusAt(m_listView);
    connectParts();
    connect(&m_workspace, &Workspace::flipsWanted, this, &FlipsPage::turnTo);
    refreshOn(&Workspace::findingsChanged);
    refreshOn(&Workspace::designChanged);
}

void FlipsPage::connectParts()
{
    connect(m_history, &History::moved, this, [this] {
        const bool wasShown = isVisible(); // Otherwise showing it refreshes it.
        if (const std::optional<PageId> page = m_history->place().page)
            emit m_workspace.pageWanted(*page);
        if (wasShown)
            refreshIfShown();
    });
    connect(m_views, &QTabBar::currentChanged, this,
            [this](int view) { m_history->go([view](Place& place) { place.worst = view == 1; }); });
    connect(m_picker, &VariantPicker::changed, this, [this] {
        m_history->go([this](Place& place) { place.variant = m_picker->offer(*m_workspace.findings()); });
    });
    connect(m_effects, &QComboBox::activated, this, [this] {
        m_history->go([this](Place& place) {
            if (std::exchange(place.comparison, m_effects->currentData()) != m_effects->currentData())
                place.pair = {};
        });
    });
    connect(m_filters, &FilterBar::filterWanted, this, [this](const FlipFilter& filter) {
        m_history->go([&filter](Place& place) { place.filter = filter; });
    });
    connect(m_filters, &FilterBar::keyForList, this,
            [this](QEvent* event) { QCoreApplication::sendEvent(m_listView->focusProxy(), event); });

    connect(m_notes, &ListNotes::passMarkWanted, this, [this] {
        if (m_list)
            emit m_workspace.engineWanted(m_list->source().engine.id);
    });
    connect(m_notes, &ListNotes::leftOutWanted, this, [this] {
        m_history->go([](Place& place) {
            place.filter = {{PairQuery::LeftOut}};
            place.pair = {};
        });
    });

    connect(m_listView, &FlipListView::orderWanted, this, [this](PairQuery::Sort sort, bool descending) {
        m_history->go([&](Place& place) {
            place.filter.query.sort = sort;
            place.filter.query.descending = descending;
            place.pair = {};
        });
    });
    connect(m_listView, &FlipListView::selected, this,
            [this](const PairSelection& selection) { m_history->place().pair = selection; });
    connect(m_listView, &FlipListView::opened, m_person, &PersonView::present);
    connect(m_listView, &FlipListView::nothingListed, this, [this] {
        m_person->showMessage(nothingText(*m_list, filterFor(m_list.get(), m_history->place().filter)));
    });
    connect(m_listView, &FlipListView::failed, this, &FlipsPage::showFailure);

    connect(m_person, &PersonView::tabChosen, this, [this](int tab) { m_history->place().tab = tab; });
    connect(m_person, &PersonView::pairWanted, this, [this](int position) {
        m_history->go([position](Place& place) {
            place.filter = {{PairQuery::AllPairs}};
            place.pair = {{}, position};
        });
    });
    connect(m_worst, &WorstView::groupWanted, this, [this](const QString& link) {
        m_history->go([group = parseGroupLink(link)](Place& place) {
            place.filter = {{.groups = {group}}};
            place.pair = {};
            place.worst = false;
        });
    });
    connect(&m_listJob, &Job::progressed, this, [this] {
        if (!m_list)
            m_person->showMessage(tr("Making the list…"));
    });
}

void FlipsPage::keepHistoryOf(QWidget* view, QButtonGroup* rail)
{
    view->addActions({m_history->back(), m_history->forward()});
    const auto note = [this](int id, bool shown) {
        if (shown)
            m_history->go([id](Place& place) { place.page = static_cast<PageId>(id); });
    };
    m_history->place().page = static_cast<PageId>(rail->checkedId());
    connect(rail, &QButtonGroup::idToggled, this, note);
}

void FlipsPage::turnTo(const QString& key, bool floor)
{
    m_history->go([&](Place& place) {
        place = {PageId::Flips,
                 place.variant,
                 place.comparison,
                 {{floor ? PairQuery::FloorFlips : PairQuery::Flips}}};
        if (const Effect* effect = m_workspace.findings() ? m_workspace.findings()->find(key) : nullptr) {
            place.variant = Variant::of(*effect);
            place.comparison = comparisonId(*effect);
        }
    });
}

void FlipsPage::refresh()
{
    const std::shared_ptr<const Findings> findings = findingsOrAdvice();
    m_views->setEnabled(findings != nullptr);
    if (!findings)
        return;
    Place& current = m_history->place();
    if (current.variant)
        m_picker->choose(*current.variant);
    const Variant variant = m_picker->offer(*findings);
    const Effects effects = effectsOf(*findings, variant);
    Choices choices;
    for (const Effect* effect : effects)
        choices.append({effectTitle(*findings, *effect), comparisonId(*effect)});
    setChoices(m_effects, choices, current.comparison);
    const Effect& effect = *effects.at(m_effects->currentIndex());
    current.variant = variant;
    if (!current.comparison.isValid())
        current.comparison = comparisonId(effect);
    const Place place = current;

    // While answers arrive the last list stays up, but never under another engine's or trait's name.
    if (!m_list || !m_list->isAbout(*findings, effect)) {
        m_list.reset();
        m_searchJob.cancel();
        m_listView->clear();
        m_person->showMessage({});
    }
    if (m_list && m_list->isCurrent(*findings, effect))
        m_listJob.cancel();
    else
        makeList(findings, effect);

    m_views->setCurrentIndex(place.worst ? 1 : 0);
    m_stack->setCurrentIndex(place.worst ? 1 : 0);
    const FlipFilter filter = filterFor(m_list.get(), place.filter);
    m_filters->present(filter, effect, m_list.get());
    m_notes->present(place.worst ? nullptr : m_list.get(), filter.query.scope);
    m_filters->setFiltersShown(!place.worst);
    m_person->setTab(place.tab);
    m_exclusions->present(findings, effect);
    if (place.worst)
        m_worst->present(m_list);
    else if (m_list)
        m_listView->present(m_list, queryOf(filter, m_marks->marks(), effect.experiment.trait), place.pair);
}

void FlipsPage::makeList(const std::shared_ptr<const Findings>& findings, const Effect& effect)
{
    // A list that is under way is finished first, or a quick run would never let a large one finish.
    if (m_listJob.isRunning() && m_makingFor == effect.key() &&
        isSameAudit(m_makingFrom->design, findings->design))
        return;
    m_makingFrom = findings;
    m_makingFor = effect.key();
    const auto make = [project = m_workspace.project(), findings, &effect](const Progress& progress) {
        return std::make_shared<const PairList>(project->path(), findings, effect, PairCache{project.get()},
                                                progress);
    };
    m_listJob.start(make, [this](const Result<std::shared_ptr<const PairList>>& list) {
        if (!list)
            return showFailure(list.error());
        m_list = *list;
        if (m_list->effect().status == Status::Complete) {
            // If this fails, the first search tries again and tells why.
            m_searchJob.start([list = m_list](const Progress& progress) { list->prepareSearch(progress); },
                              [](const Result<>&) {});
        }
        refreshIfShown();
    });
}

void FlipsPage::showFailure(const Error& error)
{
    m_list.reset();
    m_listView->clear();
    m_person->showMessage(error.message);
    m_stack->setCurrentIndex(0);
    if (error.kind == ErrorKind::Cancelled) // The project has dropped the list's table.
        refreshIfShown();
}

} // namespace twinscope
