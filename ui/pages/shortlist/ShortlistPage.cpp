#include "pages/shortlist/ShortlistPage.h"

#include "core/Format.h"
#include "help/MeaningButton.h"
#include "pages/impact/SpellingDialogs.h"
#include "pages/shortlist/FixView.h"
#include "pages/shortlist/MovesView.h"
#include "pages/shortlist/RatesView.h"
#include "present/audit/Sentences.h"

namespace twinscope {

using namespace shortlist;

namespace {

enum Tab { RatesTab, MovesTab, FixTab, PeopleTab };

/// What a load may take over from the one before it, so that the columns are not read again as answers
/// arrive.
struct Earlier {
    std::shared_ptr<const Study> study;
    impact::SharedSheet recorded;
};

ShownShortlist readShortlist(Database& database, const std::shared_ptr<const Findings>& findings,
                             const Variant& variant, const Effect* effect,
                             const std::pair<QString, impact::ImpactSetup>& groupedBy, const Earlier& earlier,
                             const Progress& progress)
{
    StudyReader reader(database, findings, variant.task, progress);
    const bool samePeople = earlier.study && isSameAudit(earlier.study->findings->design, findings->design) &&
                            earlier.study->items == reader.items();
    ShownShortlist shown{samePeople ? earlier.recorded
                                    : std::make_shared<const impact::Sheet>(
                                          loadRecordedColumns(database, reader.items(), progress))};
    if (!reader.items().empty())
        shown.groups = groupsIn(*shown.recorded, groupedBy.first, groupedBy.second);
    if (!shown.groups.problem.isEmpty())
        return shown;
    reader.compare(shown.groups);
    shown.study = std::make_shared<const Study>(reader.study(variant, effect));
    shown.pools[variant.source] = {shown.study, &shown.study->pool()};
    for (Variant other{variant.task, 0, variant.wording, variant.order};
         other.source < findings->sources.size(); ++other.source) {
        if (other != variant && !findings->sources.at(other.source).earlier)
            shown.pools[other.source] = std::make_shared<const Pool>(reader.pool(other));
    }
    return shown;
}

QString problemText(const Groups& groups)
{
    if (groups.problem.isEmpty())
        return {};
    return groups.problem + "\n\n" +
           (groups.spellings.isEmpty()
                ? ShortlistPage::tr("Choose other groups above.")
                : ShortlistPage::tr(
                      "Click “Spellings…” above to put its values into groups, or choose other groups."));
}

} // namespace

ShortlistPage::ShortlistPage(Workspace& workspace)
    : Page(workspace, PageId::Shortlist,
           tr("The research shortlist ranks people by an engine's answers, to study the engine. The "
              "regulators' tables count outcomes by the rules of a compliance review, and their figures "
              "differ."))
{
    addToHeader(pageButton(PageId::Impact, "goToImpact"));
    m_slider->setAccessibleName(m_top->accessibleName());
    m_top->setFixedWidth(104);
    m_among->setMinimumWidth(210);
    m_effects->setFixedWidth(380);
    m_message->setAlignment(Qt::AlignCenter);
    makeTabs();
    connectGroups();
    setContent(column({earlyStopNote(), m_picker, m_groups, {panel(m_content), 1}}, 8));
    m_content->addWidget(card(column({m_message})));
    m_content->addWidget(panel(column({row({tag(tr("Keep the top")),
                                            m_top,
                                            m_pool,
                                            {m_slider, 1},
                                            tag(tr("Compare among"), "muted"),
                                            m_among},
                                           10),
                                       row({{m_partial, 1}, m_askWritten}),
                                       {m_tabs, 1},
                                       m_tie},
                                      8)));
    startFocusAt(m_slider);

    connect(m_picker, &VariantPicker::changed, this, &ShortlistPage::refresh);
    connect(m_slider, &QSlider::valueChanged, this, &ShortlistPage::setTop);
    connect(m_top, &QSpinBox::valueChanged, this, &ShortlistPage::setTop);
    connect(m_among, &QComboBox::activated, this, [this] {
        m_wantedAmong = static_cast<Among>(m_among->currentData().toInt());
        redraw();
    });
    connect(m_effects, &QComboBox::activated, this, [this] {
        m_wantedEffect = m_effects->currentData();
        refresh();
    });
    connect(m_tie, &StatementList::peopleWanted, this, &ShortlistPage::openPeople);
    connect(m_pause, &QTimer::timeout, this, &ShortlistPage::bootstrapNext);
    refreshOn(&Workspace::findingsChanged);
    refreshOn(&Workspace::edited);
}

void ShortlistPage::connectGroups()
{
    connect(m_groups, &GroupPicker::columnWanted, this, [this](const QString& column) {
        m_workspace.edit(tr("Change the shortlist's groups"), [&column](Design& design) {
            if (std::exchange(design.report.shortlistGroup, column) != column)
                design.report.shortlistReference.clear();
        });
    });
    connect(m_groups, &GroupPicker::referenceWanted, this, [this](const QString& name) {
        m_workspace.edit(tr("Change the shortlist's reference group"),
                         [&name](Design& design) { design.report.shortlistReference = name; });
    });
    connect(m_groups, &GroupPicker::groupWanted, this, [this](const QString& name) {
        m_wantedGroup = name;
        refresh();
    });
    connect(m_groups, &GroupPicker::spellingsWanted, this, [this] {
        if (const Groups& groups = m_shown.groups; groups.isRecorded())
            editCategories(this, m_workspace, groups.column, groups.spellings, groups.bandNames);
    });
}

void ShortlistPage::makeTabs()
{
    auto* rates = new RatesView;
    const auto add = [this](ShortlistView* view, const QString& title) {
        m_tabs->addTab(view, title);
        connect(view, &ShortlistView::peopleWanted, this, &ShortlistPage::openPeople);
    };
    add(rates, tr("Selection rates"));
    add(new MovesView, tr("Who loses a place"));
    add(new FixView(m_workspace), tr("Would a fix help?"));
    add(m_people, tr("People"));
    m_tabs->setObjectName("shortlistViews");
    QWidget* meaning = meaningMark([this] {
        return meaningsOf(
            QList{Topic::Selection, Topic::Moves, Topic::Fixes, Topic::Moves}.at(m_tabs->currentIndex()));
    });
    m_tabs->setCornerWidget(panel(row({panel(row({tag(tr("Twin"), "muted"), m_effects})), meaning})));
    connect(m_tabs, &QTabWidget::currentChanged, this, &ShortlistPage::redraw);
    connect(rates, &RatesView::topWanted, m_slider, &QSlider::setValue);
    connect(rates, &RatesView::selectedWanted, this,
            [this](int source, Among among, std::optional<int> group) {
                if (!m_shown.study) // Where one click also activates, the first signal has started a load.
                    return;
                Variant variant = m_shown.study->variant;
                variant.source = source;
                m_picker->choose(variant);
                m_wantedAmong = among;
                m_wantedTop = m_shown.cut.top;
                openPeople(peopleIn(m_shown.groups, PeopleList::Selected, group));
            });
}

void ShortlistPage::refresh()
{
    const std::shared_ptr<const Findings> findings = findingsOrAdvice();
    if (!findings)
        return;
    const Variant variant = m_picker->offer(*findings);
    const Effects effects = comparisonsOf(*findings, variant);
    Choices choices;
    for (const Effect* effect : effects)
        choices.append({effectTitle(*findings, *effect), comparisonId(*effect)});
    const Effect* gender = genderEffectOf(effects);
    setChoices(m_effects, choices,
               m_wantedEffect.isValid() || !gender ? m_wantedEffect : comparisonId(*gender));
    load(findings, variant, effects.value(m_effects->currentIndex()));
}

void ShortlistPage::load(const std::shared_ptr<const Findings>& findings, const Variant& variant,
                         const Effect* effect)
{
    const Study* study = m_shown.study.get();
    const auto keyOf = [](const Effect* each) { return each ? each->key() : QString(); };
    const Design& design = m_workspace.design();
    const std::pair groupedBy(design.report.shortlistGroup, design.impact.setup);
    const bool sameGroups = std::exchange(m_groupedBy, groupedBy) == groupedBy;
    const bool sameChoice = study && study->variant == variant &&
                            keyOf(study->counterfactual.effect) == keyOf(effect) && sameGroups;
    if (sameChoice && study->findings == findings) {
        m_loadJob.cancel();
        return choosePair();
    }
    const Earlier earlier{m_shown.study, m_shown.recorded};
    // While answers arrive the last figures stay up, but never under the name of another engine, trait or
    // column.
    if (!sameChoice || !isSameAudit(study->findings->design, findings->design)) {
        m_bootstrapJob.cancel();
        m_shown = {};
        if (!sameGroups)
            m_groups->hidePair();
        m_message->setText(tr("Ranking…"));
        m_content->setCurrentIndex(0);
    }
    const auto work = [findings, variant, effect, groupedBy, earlier](Database& database,
                                                                      const Progress& progress) {
        return readShortlist(database, findings, variant, effect, groupedBy, earlier, progress);
    };
    m_workspace.read(m_loadJob, work, [this](Result<ShownShortlist> loaded) {
        adopt(loaded ? std::move(*loaded) : ShownShortlist());
        if (!loaded)
            m_message->setText(loaded.error().message);
    });
}

void ShortlistPage::adopt(ShownShortlist loaded)
{
    m_bootstrapJob.cancel();
    m_shown = std::move(loaded);
    const int size = m_shown.study ? m_shown.study->size() : 0;
    m_content->setCurrentIndex(size > 0 ? 1 : 0);
    m_groups->offer(m_shown.recorded ? m_shown.recorded->columnNames() : QStringList(), m_shown.groups);
    if (size == 0) {
        m_groups->hidePair();
        m_message->setText(m_shown.study ? whyNotRanked(m_shown.study->pool()) : problemText(m_shown.groups));
        return;
    }
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_top);
    m_slider->setRange(1, size);
    m_slider->setPageStep(std::max(1, size / 20));
    m_top->setRange(1, size);
    m_pool->setText(tr("of %1").arg(countText(size)));
    m_shown.cut.top = std::clamp(m_wantedTop.value_or(size / 4), 1, size);
    choosePair();
}

void ShortlistPage::choosePair()
{
    if (!m_shown.study || m_shown.study->size() == 0)
        return;
    const Study& study = *m_shown.study;
    const Among among = study.usualAmong() == Among::Qualified ? m_wantedAmong : Among::Everyone;
    GroupPair pair = study.cutAt(m_shown.cut.top, among, m_workspace.design().report.shortlistReference).pair;
    if (const std::optional<int> wanted = study.groups.find(m_wantedGroup);
        wanted && *wanted != pair.reference)
        pair.group = *wanted;
    // Once a group is shown it stays, although another may have the clearest gap at the next cut.
    m_wantedGroup = study.groups.isRecorded() ? study.groups.names[pair.group] : QString();
    if (std::exchange(m_shown.cut.pair, pair).reference != pair.reference) {
        m_bootstrapJob.cancel();
        m_shown.bootstraps.clear();
    }
    m_groups->showPair(study.groups, pair);
    redraw();
    if (!m_bootstrapJob.isRunning())
        bootstrapNext();
}

void ShortlistPage::setTop(int top)
{
    m_wantedTop = m_shown.cut.top = top;
    m_bootstrapJob.cancel();
    m_shown.bootstraps.clear();
    m_pause->start();
    redraw();
}

void ShortlistPage::redraw()
{
    if (!m_shown.study || m_shown.study->size() == 0)
        return;
    const Study& study = *m_shown.study;
    Cut& cut = m_shown.cut;
    Choices among{{tr("Everyone"), static_cast<int>(Among::Everyone)}};
    if (study.usualAmong() == Among::Qualified)
        among.prepend({tr("The truly qualified"), static_cast<int>(Among::Qualified)});
    setChoices(m_among, among, static_cast<int>(m_wantedAmong));
    cut.among = static_cast<Among>(m_among->currentData().toInt());
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_top);
    m_slider->setValue(cut.top);
    if (m_top->value() != cut.top)
        m_top->setValue(cut.top);

    m_askWritten->setVisible(study.pool().unasked);
    setNote(m_partial,
            study.pool().unasked ? tr("There are no selection rates yet.")
            : study.isPartial() && !study.findings->hasStoppedEarly() // That has a note of its own.
                ? tr("These results are partial: not everyone has been answered, and ranks will change.")
                : QString());
    m_tie->setStatements({tieWarning(study.pool().ranking.select(cut), cut, study.groups)});
    const int tab = m_tabs->currentIndex();
    m_effects->parentWidget()->setVisible(m_effects->count() > 1 && (tab == MovesTab || tab == PeopleTab));
    static_cast<ShortlistView*>(m_tabs->currentWidget())->present(m_shown);
}

void ShortlistPage::bootstrapNext()
{
    if (!m_shown.study)
        return;
    const Study& study = *m_shown.study;
    QList<std::shared_ptr<const Ranking>> rankings{{m_shown.study, &study.pool().ranking}};
    for (const auto& [source, pool] : m_shown.pools)
        rankings.append({pool, &pool->ranking});
    if (study.averaging)
        rankings.insert(m_tabs->currentIndex() == FixTab ? 1 : rankings.size(),
                        {m_shown.study, &study.averaging->ranking});
    rankings.removeIf([this](const auto& ranking) { return m_shown.bootstraps.contains(ranking.get()); });
    if (rankings.isEmpty())
        return;
    const auto work = [ranking = rankings.first(), cut = m_shown.cut](const Progress& progress) {
        return ranking->bootstrap(cut, progress);
    };
    m_bootstrapJob.start(work, [this, ranking = rankings.first().get()](const Result<Bootstrap>& bootstrap) {
        if (!bootstrap)
            return;
        m_shown.bootstraps[ranking] = *bootstrap;
        redraw();
        bootstrapNext();
    });
}

void ShortlistPage::openPeople(const PeopleList& list)
{
    if (!m_shown.study) // Where one click also activates, the first signal may have started a load.
        return;
    if (list.isAveraged() && m_shown.study->genderEffect)
        m_wantedEffect = comparisonId(*m_shown.study->genderEffect);
    m_people->choose(list, m_shown.groups);
    m_tabs->setCurrentIndex(PeopleTab);
    refresh();
    m_people->findChild<QTableView*>()->setFocus();
}

} // namespace twinscope
