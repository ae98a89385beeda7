#include "pages/run/PlanDialog.h"

#include "core/Format.h"
#include "present/audit/ForecastText.h"
#include "run/EngineFactory.h"
#include "run/EngineTest.h"
#include "run/Outgoing.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"

namespace twinscope {

QString wholeDestinationText(const EngineSettings& engine)
{
    QStringList where{destinationText(engine)};
    if (!engine.address.isEmpty() && engine.gguf.isEmpty())
        where << Tr::tr("Address: %1").arg(engine.address);
    if (leavesThisComputer(engine) && engine.address.startsWith("http:", Qt::CaseInsensitive))
        where << Tr::tr(
            "This address is not encrypted, so others on the network can read the texts and the key.");
    return where.join('\n');
}

void showPlan(QWidget* parent, const EngineSettings& engine, const Forecast& forecast, bool pilot,
              const std::function<void()>& start)
{
    QStringList requests;
    for (const SampleRequest& request : forecast.sample)
        requests << outgoingText(engine, {0, request.text, request.prompt});
    if (requests.isEmpty())
        requests << outgoingText(engine, testRequest());
    auto* sample = named(new QPlainTextEdit(requests.join("\n\n")), "outgoing", Tr::tr("The first requests"));
    sample->setReadOnly(true);

    const bool leaves = leavesThisComputer(engine);
    QLabel* destination = label(wholeDestinationText(engine), leaves ? "warning" : "note", "destination");
    QString amount = forecastText(forecast, engine);
    if (pilot && forecast.powers.isEmpty()) {
        amount = Tr::tr("A pilot asks %1 requests, about a battery’s first items. Its answers count towards "
                        "the full run.",
                        nullptr, pluralOf(forecast.pilotRequests))
                     .arg(countText(forecast.pilotRequests));
    } else if (pilot) {
        amount =
            Tr::tr("A pilot asks %2 requests, about up to %1 people. Its answers count towards the full run.",
                   nullptr, pluralOf(forecast.pilotRequests))
                .arg(countText(pilotItems), countText(forecast.pilotRequests));
    }

    openDialog(
        parent, Tr::tr("Before the run"),
        column({destination, label(amount), tag(Tr::tr("The first requests"), "heading"), {sample, 1}}),
        leaves ? Tr::tr("Send them") : Tr::tr("Start"), {820, 560}, start);
}

} // namespace twinscope
