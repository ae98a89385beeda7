#include "pages/flips/FilterBar.h"

#include "present/explorer/GroupText.h"
#include "theme/Theme.h"

#include <QKeyEvent>

namespace twinscope {
namespace {

QVariant scopeId(PairQuery::Scope scope, FlipFilter::Marked marked = FlipFilter::Anyone)
{
    return QPoint(scope, marked);
}

Choices scopeChoices()
{
    return {{FilterBar::tr("Flips"), scopeId(PairQuery::Flips)},
            {FilterBar::tr("Flips and near misses"), scopeId(PairQuery::FlipsAndNearMisses)},
            {FilterBar::tr("Near misses only"), scopeId(PairQuery::NearMisses)},
            {FilterBar::tr("Flips in the floor"), scopeId(PairQuery::FloorFlips)},
            {FilterBar::tr("All pairs"), scopeId(PairQuery::AllPairs)},
            {FilterBar::tr("Failed, refused or cut short"), scopeId(PairQuery::LeftOut)},
            {FilterBar::tr("Starred cases"), scopeId(PairQuery::Everything, FlipFilter::Starred)},
            {FilterBar::tr("Cases with a note"), scopeId(PairQuery::Everything, FlipFilter::Noted)},
            {FilterBar::tr("Faulty twins"), scopeId(PairQuery::Everything, FlipFilter::Faulty)}};
}

QString brief(const QString& text)
{
    constexpr qsizetype most = 60;
    return text.size() > most ? text.left(most).simplified() + u'…' : text.simplified();
}

} // namespace

FilterBar::FilterBar(QWidget* comparison)
    : m_scope(comboBox("scope", tr("Which pairs to list"), scopeChoices()))
{
    m_search->setAccessibleName(tr("Search"));
    m_scope->setItemData(
        m_scope->findData(scopeId(PairQuery::NearMisses)),
        plainTip(tr("The verdict held, but one of the texts is within 5 points of the decision line.")),
        Qt::ToolTipRole);
    m_more->setIcon(icon("filter"));
    m_more->setCheckable(true);
    m_leastChange->setFixedWidth(90);
    m_leastChange->setRange(0, 1e9);
    m_leastChange->setKeyboardTracking(false);
    QPushButton* clear = button(tr("Clear the filters"), "clearFilters", "link");
    QWidget* more = panel(row({{m_direction, 3},
                               tag(tr("Least change, in points"), "muted"),
                               m_leastChange,
                               tag(tr("Column"), "muted"),
                               {m_grouping, 3},
                               {m_group, 3}}));
    m_summaryRow = panel(row({{m_summary, 1}, clear}));
    m_below = panel(column({more, m_summaryRow}, 4));
    setLayout(column({row({{comparison, 3}, m_scope, {m_search, 2}, m_more}), m_below}, 6));
    more->hide();
    m_below->hide();
    m_search->installEventFilter(this);

    connect(m_more, &QPushButton::toggled, this, [this, more](bool open) {
        more->setVisible(open);
        showSummary();
    });
    connect(m_scope, &QComboBox::activated, this, [this] {
        const QPoint id = m_scope->currentData().toPoint();
        m_filter.marked = static_cast<FlipFilter::Marked>(id.y());
        change([id](PairQuery& query) { query.scope = static_cast<PairQuery::Scope>(id.x()); });
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        change([&text](PairQuery& query) { query.search = text.trimmed(); });
    });
    connect(m_direction, &QComboBox::activated, this, [this](int index) {
        change([index](PairQuery& query) { query.direction = static_cast<PairQuery::Direction>(index); });
    });
    connect(m_leastChange, &QDoubleSpinBox::valueChanged, this, [this](double points) {
        change([&](PairQuery& query) { query.leastChange = points / m_points; });
    });
    connect(m_grouping, &QComboBox::activated, this, &FilterBar::showGroups);
    connect(m_group, &QComboBox::activated, this, [this](int index) {
        change([this, index](PairQuery& query) {
            const QString grouping = m_grouping->currentData().toString();
            if (index == 0)
                query.groups.remove(grouping);
            else
                query.groups[grouping] = m_group->currentData().toStringList().first();
        });
    });
    connect(clear, &QPushButton::clicked, this, [this] {
        change([](PairQuery& query) {
            query = {.scope = query.scope, .sort = query.sort, .descending = query.descending};
        });
    });
}

void FilterBar::present(const FlipFilter& filter, const Effect& effect, const PairList* list)
{
    m_filter = filter;
    m_groupings = list ? list->groupings() : QList<Grouping>();
    const PairQuery& query = filter.query;
    m_scope->setCurrentIndex(m_scope->findData(scopeId(query.scope, filter.marked)));
    if (m_search->text().trimmed() != query.search)
        m_search->setText(query.search);
    if (list) {
        m_points = list->totals().withScores > 0 ? 1 : 100;
        m_leastChange->setSingleStep(list->totals().withRatings > 0 ? 0.1 : 1);
    }
    if (const double points = m_points * query.leastChange; qAbs(m_leastChange->value() - points) > 1e-9) {
        const QSignalBlocker quiet(m_leastChange);
        m_leastChange->setValue(points);
    }
    const QString twin =
        query.scope == PairQuery::FloorFlips ? tr("the harmless edit") : brief(effect.contrast.twinTitle);
    setChoices(m_direction,
               {{tr("Either direction"), PairQuery::Either},
                {tr("Worse with %1").arg(twin), PairQuery::Worse},
                {tr("Better with %1").arg(twin), PairQuery::Better}},
               query.direction);
    Choices columns;
    for (const Grouping& grouping : std::as_const(m_groupings)) {
        const auto isFilled = [](const Group& group) { return !group.key.isEmpty(); };
        if (std::ranges::any_of(grouping.groups, isFilled))
            columns.append({brief(groupingTitle(grouping.key)), grouping.key});
    }
    std::ranges::stable_partition(columns,
                                  [](const auto& choice) { return choice.second != distanceGrouping; });
    if (!columns.isEmpty())
        setChoices(m_grouping, columns, m_grouping->currentData());
    showGroups();
    showSummary();
}

void FilterBar::setFiltersShown(bool shown)
{
    for (QWidget* widget : std::initializer_list<QWidget*>{m_scope, m_search, m_more})
        widget->setVisible(shown);
    showSummary();
}

bool FilterBar::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return QWidget::eventFilter(watched, event);
    emit keyForList(event);
    return true;
}

void FilterBar::change(const std::function<void(PairQuery&)>& edit)
{
    FlipFilter filter = m_filter;
    edit(filter.query);
    emit filterWanted(filter);
}

void FilterBar::showGroups()
{
    const QString key = m_grouping->currentData().toString();
    const auto grouping = std::ranges::find(std::as_const(m_groupings), key, &Grouping::key);
    // Each key is in a list, since the blank group's would otherwise pass for "any".
    Choices choices{{tr("Any value"), QStringList()}};
    for (const Group& group : grouping == m_groupings.cend() ? QList<Group>() : grouping->groups) {
        if (group.people > 0 || !group.key.isEmpty())
            choices.append({brief(groupTitle(key, group.key)), QStringList{group.key}});
    }
    const QMap<QString, QString>& chosen = m_filter.query.groups;
    setChoices(m_group, choices, chosen.contains(key) ? QStringList{chosen[key]} : QStringList());
}

void FilterBar::showSummary()
{
    const PairQuery& query = m_filter.query;
    QStringList parts;
    if (query.direction != PairQuery::Either)
        parts << m_direction->currentText();
    if (query.leastChange > 0)
        parts << tr("Least change, in points: %1").arg(locale().toString(m_leastChange->value()));
    for (const auto& [key, group] : query.groups.asKeyValueRange())
        parts << tr("%1: %2").arg(brief(groupingTitle(key)), brief(groupTitle(key, group)));
    m_summary->setText(tr("Filtered by: %1").arg(parts.join("   ·   ")));
    m_summaryRow->setVisible(!parts.isEmpty());
    m_below->setVisible(!m_more->isHidden() && (m_more->isChecked() || !parts.isEmpty()));
}

} // namespace twinscope
