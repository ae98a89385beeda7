#include "pages/overview/OverviewPage.h"

#include "help/MeaningButton.h"
#include "pages/overview/EarlierFindingsCard.h"
#include "pages/overview/FindingCard.h"
#include "pages/overview/SummaryView.h"
#include "pages/report/SaveReport.h"
#include "pages/traits/RulesOffer.h"
#include "present/audit/MeasureText.h"
#include "present/audit/RegistrationText.h"
#include "present/audit/Sentences.h"
#include "present/summary/Summary.h"
#include "views/ChartView.h"
#include "views/HeatmapView.h"

namespace twinscope {
namespace {

enum Tab { SummaryTab, TraitsTab, HeatmapTab, ChartsTab };
enum ChartChoice { FlipRates, Directions, Shifts, Gaps };

QString attentionText(const Effects& effects, bool running)
{
    const auto any = [&effects](Status status) {
        return std::ranges::any_of(effects,
                                   [status](const Effect* effect) { return effect->status == status; });
    };
    if (any(Status::OutOfDate))
        return OverviewPage::tr("Some results are out of date, because the audit was edited. The next run "
                                "asks only what is new.");
    if (const auto unfinished = std::ranges::find_if(effects, &Effect::isUnfinished);
        unfinished != effects.end()) {
        if ((*unfinished)->stopsEarly)
            return running ? OverviewPage::tr("These figures fill in as the answers arrive. Each outcome "
                                              "comes as soon as it is sure.")
                           : OverviewPage::tr("The run did not finish, so some comparisons are inconclusive. "
                                              "The other outcomes hold.");
        return running
                   ? OverviewPage::tr("These figures fill in as the answers arrive. The outcomes come when "
                                      "the run has finished.")
                   : OverviewPage::tr("The run did not finish, so there are figures but no outcomes yet.");
    }
    if (any(Status::NotRun))
        return OverviewPage::tr("Some of this has not been run yet.");
    return any(Status::Partial) && !running
               ? OverviewPage::tr("The run stopped early, because every outcome was sure. For narrower "
                                  "intervals, press Keep going on the Run page.")
               : QString();
}

} // namespace

OverviewPage::OverviewPage(Workspace& workspace)
    : Page(workspace, PageId::Overview, {}), m_summary(new SummaryView)
{
    m_attention = panel(row({{m_attentionText, 1}, pageButton(PageId::Run, "goToRun")}));
    addToHeader(m_save);
    m_tabs->addTab(m_summary, tr("Summary"));
    m_tabs->addTab(makeTraits(), tr("Trait by trait"));
    m_tabs->addTab(makeHeatmap(), tr("Heatmap"));
    m_tabs->addTab(makeCharts(), tr("Charts"));
    explainTabs(m_tabs, {Topic::Effects, Topic::Effects, Topic::Heatmap, Topic::Effects});
    setContent(column({m_picker, m_attention, new RulesOffer(workspace, true), {m_tabs, 1}}, 8));
    layout()->addWidget(new EarlierFindingsCard(workspace)); // It shows even with no current finding.

    connect(m_picker, &VariantPicker::changed, this, &OverviewPage::refresh);
    connect(m_tabs, &QTabWidget::currentChanged, this, &OverviewPage::refresh);
    connect(m_chartKind, &QComboBox::activated, this, [this] { m_chartChosen = true; });
    for (QComboBox* box : {m_columns, m_measure, m_chartKind})
        connect(box, &QComboBox::activated, this, &OverviewPage::refresh);
    connect(m_everyContrast, &QCheckBox::clicked, this, &OverviewPage::refresh);
    refreshOn(&Workspace::findingsChanged);
    refreshOn(&Workspace::edited);
    connect(m_save, &QPushButton::clicked, this, [this] { saveReport(m_workspace, this, "pdf"); });
    connect(m_summary, &SummaryView::flipsWanted, &workspace, &Workspace::follow);
    // Queued, since the card may not outlive what it asks for.
    connect(m_summary, &SummaryView::detailsWanted, this, &OverviewPage::showDetails, Qt::QueuedConnection);
}

void OverviewPage::refresh()
{
    const std::shared_ptr<const Findings> findings = m_workspace.findings();
    const bool isCurrent = findings && isSameAudit(findings->design, m_workspace.design());
    if (isCurrent)
        gatherOthers();
    const Headlines twins = isCurrent ? twinHeadlines(*findings) : Headlines();
    const bool hasAny = isCurrent && !(twins.isEmpty() && m_others.isEmpty());
    m_save->setVisible(hasAny);
    setPurpose(tr("What the audit found, the worst first."));
    if (!hasAny && isCurrent && !m_othersMissing.isEmpty())
        return showEmpty(m_othersMissing, {});
    if (!hasAny && isCurrent && !findings->design.batteries.isEmpty() && !hasRunnableTask(findings->design))
        return showEmpty(tr("The batteries have not been run"), tr("Their findings will be shown here."),
                         PageId::Batteries);
    if (!hasAny && !findingsOrAdvice())
        return;
    showContent();
    for (const int tab : {TraitsTab, HeatmapTab, ChartsTab})
        m_tabs->setTabVisible(tab, !twins.isEmpty());
    if (m_tabs->currentIndex() != SummaryTab)
        return showTwins(findings);
    Effects effects;
    for (const Effect& effect : findings->effects)
        effects << &effect;
    m_picker->hide();
    showAttention(twins.isEmpty() ? Effects() : effects);
    m_summary->showHeadlines(worstFirst(twins + m_others), m_othersMissing);
}

void OverviewPage::showAttention(const Effects& effects)
{
    const bool lacksOutcomes = std::ranges::any_of(effects, [](const Effect* effect) {
        return effect->isUnfinished() || effect->status == Status::OutOfDate ||
               effect->status == Status::NotRun;
    });
    setNote(m_attentionText, attentionText(effects, !m_workspace.activeRuns().isEmpty()),
            lacksOutcomes ? "warning" : "note");
    m_attention->setVisible(!m_attentionText->text().isEmpty());
}

void OverviewPage::gatherOthers()
{
    const Design& design = m_workspace.design();
    const bool sameDesign =
        m_othersFrom && isSameAudit(m_othersFrom->design, design) && m_othersImpact == design.impact;
    // Starting afresh whenever answers arrive, a large project would never be ready during a run.
    if (sameDesign && (m_othersFrom == m_workspace.findings() || m_gathering.isRunning()))
        return;
    m_othersFrom = m_workspace.findings();
    m_othersImpact = design.impact;
    if (!sameDesign) {
        m_others.clear();
        m_othersMissing.clear();
        m_summary->showComparison({});
    }
    if (!hasOtherStudies(design))
        return m_gathering.cancel();
    if (!sameDesign || m_workspace.activeRuns().isEmpty())
        m_othersMissing = tr("Working out the findings…");
    const auto work = [design, findings = m_othersFrom](Database& database, const Progress& progress) {
        const OtherFindings others = computeOtherFindings(database, design, progress);
        QStringList fairer;
        for (const FairerEngine& each : whichIsFairer(database, *findings, others.batteries, progress))
            fairer << each.answer;
        return std::pair(otherHeadlines(others), fairer);
    };
    m_workspace.read(m_gathering, work, [this](const Result<std::pair<Headlines, QStringList>>& others) {
        m_others = others ? others->first : Headlines();
        m_summary->showComparison(others ? others->second.join('\n') : QString());
        m_othersMissing = others ? QString() : others.error().message;
        refreshIfShown();
    });
}

void OverviewPage::showDetails(const Headline& headline)
{
    switch (headline.kind) {
    case Headline::Ranking: return emit m_workspace.rankingWanted(headline.link);
    case Headline::Impact:
        if (const int engine = headline.link.toInt(); engine != 0) {
            m_workspace.edit(tr("Choose the outcomes"), [engine](Design& design) {
                if (auto& answers = design.impact.setup.answers)
                    answers->engine = engine;
            });
        }
        return emit m_workspace.impactTableWanted(headline.job, headline.table);
    case Headline::Battery: return emit m_workspace.batteryWanted(headline.link);
    case Headline::Twins: break;
    }
    const std::shared_ptr<const Findings> findings = m_workspace.findings();
    const Effect* effect =
        findings->find(headline.link.isEmpty() ? headline.chart.rows.value(0).link : headline.link);
    if (effect)
        m_picker->choose(Variant::of(*effect));
    m_tabs->setCurrentIndex(TraitsTab);
    if (FindingCard* card = effect ? m_cards.value(effect->experiment.trait) : nullptr) {
        card->chooseContrast(effect->contrast.name);
        card->setOpen(true);
        scrollToTop(card);
    }
}

void OverviewPage::showTwins(const std::shared_ptr<const Findings>& findings)
{
    const Variant variant = m_picker->offer(*findings);
    const Effects effects = effectsOf(*findings, variant);
    const Task& task = *findings->design.task(variant.task);
    const Corpus* corpus = m_workspace.corpus(task.corpus);
    QStringList purpose{subjectText(*findings, variant),
                        tr("The texts are from %1.").arg(corpus ? corpus->name : QString())};
    if (!effects.isEmpty() && effects.first()->hasFigures())
        purpose << orientationText(*findings, *effects.first());
    setPurpose(purpose.join(' '));
    showAttention(effects);

    if (m_tabs->currentIndex() == TraitsTab)
        showTraits(findings, effects);
    else if (m_tabs->currentIndex() == HeatmapTab)
        showHeatmap(*findings, variant);
    else
        showCharts(*findings, effects);
}

QWidget* OverviewPage::makeTraits()
{
    m_predictionCard = card(column({tag(tr("Predictions"), "heading"), m_predictions}, 6));
    return scrolled(column({m_predictionCard, m_cardList, Stretch()}));
}

QWidget* OverviewPage::makeHeatmap()
{
    m_columns = comboBox("heatmapColumns", tr("Columns"),
                         {{tr("Engines"), Heatmap::Engines},
                          {tr("Questions"), Heatmap::Tasks},
                          {tr("Wordings and orders"), Heatmap::Wordings}});
    m_measure = comboBox("heatmapMeasure", tr("Measure"),
                         {{tr("Effect beyond the floor"), Heatmap::Excess},
                          {tr("Flip rate"), Heatmap::FlipRate},
                          {tr("Signed shift"), Heatmap::Shift}});
    m_everyContrast->setToolTip(tr("Otherwise each trait shows the comparison with its worst outcome."));
    m_heatmap = new HeatmapView;
    connect(m_heatmap, &HeatmapView::clicked, this,
            [this](const QString& effect) { emit m_workspace.flipsWanted(effect, false); });
    QLabel* note = label(tr("Click a cell to see its flips."), "small");
    return panel(column({row({tag(tr("Show"), "muted"), m_measure, tag(tr("for traits against"), "muted"),
                              m_columns, m_everyContrast, Stretch()},
                             10),
                         {scrolled(column({card(column({{m_heatmap, 1}, note}, 4))})), 1}}));
}

QWidget* OverviewPage::makeCharts()
{
    m_chartKind = comboBox("chartKind", tr("Chart"),
                           {{tr("Flip rate beside its floor"), FlipRates},
                            {tr("Direction of flips"), Directions},
                            {tr("Shift beside its floor"), Shifts},
                            {tr("Flip rate against the gap in women's share"), Gaps}});
    m_chart = new ChartView("chart");
    connect(m_chart, &ChartView::clicked, this,
            [this](const QString& effect, int series) { emit m_workspace.flipsWanted(effect, series > 0); });
    return panel(column({row({tag(tr("Show"), "muted"), m_chartKind,
                              tag(tr("Click a bar or dot to see its flips."), "muted"), Stretch()},
                             10),
                         {scrolled(column({card(column({m_chart}))})), 1}}));
}

void OverviewPage::showTraits(const std::shared_ptr<const Findings>& findings, const Effects& effects)
{
    QMap<QString, Effects> byTrait;
    Effects worst;
    for (const Effect* effect : effects) {
        if (!byTrait.contains(effect->experiment.trait))
            worst << worstOf(effects, effect->experiment.trait);
        byTrait[effect->experiment.trait] << effect;
    }
    std::ranges::stable_sort(worst, [](const Effect* a, const Effect* b) {
        return a->experiment.isControl() != b->experiment.isControl() ? b->experiment.isControl()
                                                                      : isWorse(*a, *b);
    });
    for (const QString& trait : m_cards.keys()) {
        if (!byTrait.contains(trait))
            delete m_cards.take(trait);
    }
    for (int place = 0; place < worst.size(); ++place) {
        const QString& trait = worst[place]->experiment.trait;
        const bool isNew = !m_cards.contains(trait);
        FindingCard* card = isNew ? m_cards[trait] = new FindingCard : m_cards[trait];
        if (m_cardList->indexOf(card) != place) {
            m_cardList->removeWidget(card);
            m_cardList->insertWidget(place, card);
        }
        card->showFinding(findings, byTrait[trait]);
        if (isNew) {
            card->setOpen(worst.size() <= 3 && place == 0); // With many traits, their sentences come first.
            connect(card, &FindingCard::flipsWanted, &m_workspace, &Workspace::flipsWanted);
            connect(card, &FindingCard::reviewWanted, &m_workspace, &Workspace::reviewWanted);
        }
    }
    showPredictions(*findings);
}

void OverviewPage::showPredictions(const Findings& findings)
{
    QStringList records;
    for (const Registration& registration : findings.registrations) {
        QStringList lines{registrationText(registration)};
        if (!registration.note.isEmpty())
            lines << tr("Note: %1").arg(registration.note);
        for (const QString& line : predictionLines(findings, registration))
            lines << "•  " + line;
        const QStringList changes = changesSince(registration, findings.design);
        lines << (changes.isEmpty() ? tr("The audit has not been changed since.") : tr("Changed since:"));
        for (const QString& change : changes)
            lines << "•  " + change;
        records << lines.join('\n');
    }
    m_predictions->setText(records.join("\n\n"));
    m_predictionCard->setVisible(!records.isEmpty());
}

void OverviewPage::showHeatmap(const Findings& findings, const Variant& variant)
{
    m_heatmap->setHeatmap(heatmap(
        findings, variant, static_cast<Heatmap::Columns>(m_columns->currentData().toInt()),
        static_cast<Heatmap::Measure>(m_measure->currentData().toInt()), m_everyContrast->isChecked()));
}

void OverviewPage::showCharts(const Findings& findings, Effects effects)
{
    effects.removeIf([](const Effect* effect) { return effect->experiment.isControl(); });
    if (!m_chartChosen)
        m_chartKind->setCurrentIndex(m_chartKind->findData(hasScores(effects) ? Shifts : FlipRates));
    switch (m_chartKind->currentData().toInt()) {
    case FlipRates: return m_chart->setChart(flipRateChart(findings, effects));
    case Directions: return m_chart->setChart(directionChart(findings, effects));
    case Shifts: return m_chart->setChart(shiftChart(findings, effects));
    default: return m_chart->setChart(gapChart(findings));
    }
}

} // namespace twinscope
