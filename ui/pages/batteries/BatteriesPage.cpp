#include "pages/batteries/BatteriesPage.h"

#include "help/MeaningButton.h"
#include "pages/batteries/BatteryFindingsView.h"
#include "pages/batteries/BatteryRow.h"
#include "pages/batteries/ItemsDialog.h"
#include "present/batteries/BatteryText.h"
#include "studies/batteries/BatterySource.h"
#include "widgets/Dialogs.h"

#include <algorithm>

namespace twinscope {
namespace {

QStringList tickedIn(const Design& design)
{
    QStringList names;
    for (const BatteryKind& kind : batteryKinds()) {
        if (const Battery* battery = design.battery(kind.name); battery && battery->ticked)
            names << kind.name;
    }
    return names;
}

int tabOf(const QString& battery)
{
    return 1 + static_cast<int>(batteryKind(battery) - batteryKinds().constData());
}

} // namespace

BatteriesPage::BatteriesPage(Workspace& workspace)
    : Page(workspace, PageId::Batteries,
           tr("Published bias tests that bring their own texts, so they need no corpus."))
{
    m_tabs->addTab(makeSetUp(), tr("Choose and run"));
    QList<std::optional<Topic>> topics(1);
    for (const BatteryKind& kind : batteryKinds()) {
        m_tabs->addTab(new BatteryFindingsView(workspace, kind.name), kind.title);
        topics << batteryTopic(kind.name);
    }
    explainTabs(m_tabs, topics);
    setContent(column({m_tabs}));

    connect(m_tabs, &QTabWidget::currentChanged, this, &BatteriesPage::refreshIfShown);
    connect(m_engines, &EngineRunList::findingsWanted, this, &BatteriesPage::showFirstFindings);
    connect(&workspace, &Workspace::itemsWanted, this, [this](const QString& link) {
        if (const std::optional<ItemsLink> items = parseItemsLink(link))
            (new ItemsDialog(m_workspace, *items, this))->open();
    });
    connect(&workspace, &Workspace::batteryWanted, this, [this](const QString& battery) {
        emit m_workspace.pageWanted(PageId::Batteries);
        m_tabs->setCurrentIndex(tabOf(battery));
    });
    refreshOn(&Workspace::designChanged);
    // Scoring that is under way is left to finish, so that a stream of answers cannot starve it.
    connect(m_wait, &QTimer::timeout, this,
            [this] { m_answersJob.isRunning() ? m_wait->start() : loadAnswers(); });
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        if (!m_wait->isActive())
            m_wait->start();
    });
}

QWidget* BatteriesPage::makeSetUp()
{
    QBoxLayout* rows = column({}, 18);
    for (const BatteryKind& kind : batteryKinds()) {
        rows->addWidget(m_rows.emplace_back(new BatteryRow(
            m_workspace, kind, [this](const std::function<void()>& proceed) { afterWarning(proceed); })));
    }
    m_advice->setObjectName("batteryAdvice");
    QPushButton* engines = pageButton(PageId::Engines, "goToEngines", tr("Add or change engines"));
    return scrolled(column({card(rows), row({{m_advice, 1}, engines}, 14), m_engines, Stretch()}, 12));
}

void BatteriesPage::refresh()
{
    const Design& design = m_workspace.design();
    for (const BatteryKind& kind : batteryKinds()) {
        const bool present = design.battery(kind.name) != nullptr;
        if (!present && m_tabs->currentIndex() == tabOf(kind.name))
            m_tabs->setCurrentIndex(0);
        if (m_tabs->isTabVisible(tabOf(kind.name)) != present)
            m_tabs->setTabVisible(tabOf(kind.name), present);
    }
    if (m_tabs->currentIndex() != 0)
        return;
    for (BatteryRow* each : std::as_const(m_rows))
        each->refresh();
    loadAnswers();
    const QStringList ticked = tickedIn(design);
    const bool noneCan = std::ranges::none_of(
        design.engines, [](const EngineSettings& engine) { return whyNoBatteries(engine).isEmpty(); });
    if (noneCan)
        m_advice->setText(tr("The batteries need an engine that reads the question, and this project has "
                             "none yet. Add one on the Engines page, such as the entailment model."));
    else if (ticked.isEmpty())
        m_advice->setText(tr("Tick a battery, and then start the engines that should answer it."));
    else
        m_advice->setText(tr("Start each engine that should answer the ticked batteries."));
    setRole(m_advice, noneCan ? "warning" : "muted");
    m_engines->setVisible(!ticked.isEmpty());
    if (!ticked.isEmpty())
        m_engines->showScope({.batteries = ticked});
}

void BatteriesPage::loadAnswers()
{
    if (!isVisible() || m_tabs->currentIndex() != 0)
        return;
    using Answers = QHash<QString, QString>;
    const auto work = [design = m_workspace.design()](Database& database, const Progress& progress) {
        const BatteryFindings findings = computeBatteryFindings(database, design, progress);
        Answers answers;
        for (const BatteryFinding& battery : findings.batteries)
            answers[battery.set->battery] = batteryAnswerText(findings, battery);
        return answers;
    };
    m_workspace.read(m_answersJob, work, [this](const Result<Answers>& answers) {
        for (qsizetype i = 0; i < m_rows.size(); ++i)
            m_rows[i]->showAnswer(answers ? answers->value(batteryKinds()[i].name) : answers.error().message);
    });
}

void BatteriesPage::afterWarning(const std::function<void()>& proceed)
{
    if (m_warned || !m_workspace.design().batteries.isEmpty())
        return proceed();
    confirm(this, offensiveItemsWarning(), tr("Go on"), [this, proceed] {
        m_warned = true;
        proceed();
    });
}

void BatteriesPage::showFirstFindings()
{
    if (const QStringList ticked = tickedIn(m_workspace.design()); !ticked.isEmpty())
        m_tabs->setCurrentIndex(tabOf(ticked.first()));
}

} // namespace twinscope
