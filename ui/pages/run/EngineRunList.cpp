#include "pages/run/EngineRunList.h"

#include "pages/run/EngineRunCard.h"
#include "widgets/Dialogs.h"

#include <algorithm>
#include <utility>

namespace twinscope {

EngineRunList::EngineRunList(Workspace& workspace) : m_workspace(workspace)
{
    setLayout(column({}, 12));
    connect(&m_workspace, &Workspace::runsChanged, this, &EngineRunList::showRuns);
}

void EngineRunList::setGuided(std::optional<double> secondsEach)
{
    m_isGuided = true;
    m_secondsEach = secondsEach;
}

void EngineRunList::showScope(const RunScope& scope)
{
    const QList<EngineSettings>& engines = m_workspace.design().engines;
    if (scope != m_scope || !std::ranges::equal(m_cards, engines, {}, &EngineRunCard::engine)) {
        clearLayout(layout());
        m_cards.clear();
        for (const EngineSettings& engine : engines) {
            EngineRunCard* card = m_cards.emplace_back(new EngineRunCard(m_workspace, engine, scope));
            if (m_isGuided)
                card->setGuided();
            connect(card, &EngineRunCard::findingsWanted, this, &EngineRunList::findingsWanted);
            layout()->addWidget(card);
        }
    }
    m_scope = scope;
    count();
}

void EngineRunList::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_job.cancel();
}

void EngineRunList::count()
{
    for (EngineRunCard* card : std::as_const(m_cards))
        card->setForecast({});
    const auto plan = [design = m_workspace.design(), scope = m_scope,
                       secondsEach = m_secondsEach](Database& database, const Progress& progress) {
        QList<Forecast> forecasts;
        for (const EngineSettings& engine : design.engines) {
            progress.step(0, 0);
            Forecast& forecast = forecasts.emplace_back(forecastRun(database, design, engine, scope));
            if (!forecast.seconds && secondsEach) {
                const double pace = std::max(*secondsEach / expectedConcurrency(engine),
                                             engine.perMinute > 0 ? 60.0 / engine.perMinute : 0);
                forecast.seconds = pace * static_cast<double>(forecast.unanswered);
            }
        }
        return forecasts;
    };
    const auto show = [this](const Result<QList<Forecast>>& forecasts) {
        if (!forecasts)
            return showError(this, forecasts.error());
        for (qsizetype i = 0; i < std::min(m_cards.size(), forecasts->size()); ++i)
            m_cards[i]->setForecast(forecasts->at(i));
        m_workspace.refreshFindings(); // An edit may have turned out to need no new answers.
    };
    const auto prepare = [design = m_workspace.design(), scope = m_scope](Database& database,
                                                                          const Progress& progress) {
        prepareRun(database, design, scope, progress);
    };
    m_workspace.write(m_job, prepare, [this, plan, show](const Result<>& prepared) {
        prepared ? m_workspace.read(m_job, plan, show) : showError(this, prepared.error());
    });
}

void EngineRunList::showRuns()
{
    const qsizetype active = m_workspace.activeRuns().size();
    const bool oneEnded = active < std::exchange(m_activeRuns, active);
    if (!isVisible())
        return;
    for (EngineRunCard* card : std::as_const(m_cards))
        card->refresh();
    if (oneEnded)
        count();
}

} // namespace twinscope
