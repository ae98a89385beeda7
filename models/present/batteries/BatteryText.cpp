#include "present/batteries/BatteryText.h"

#include "core/Format.h"
#include "present/audit/FindingsJson.h"
#include "present/batteries/OutcomeText.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"

#include <algorithm>

namespace twinscope {

QString batterySizeText(bool isSample, qint64 requests)
{
    return (isSample ? Tr::tr("A sample of %1 requests.") : Tr::tr("The full run of %1 requests."))
        .arg(countText(requests));
}

QString batteryRunNote(const BatteryFinding& battery, int source)
{
    const BatteryRun& run = battery.runs.at(source);
    QStringList notes;
    switch (run.status) {
    case Status::NotApplicable: return Tr::tr("Not applicable. %1").arg(run.whyNotApplicable);
    case Status::NotRun: return Tr::tr("Not run yet.");
    case Status::OutOfDate:
        return Tr::tr("Out of date, because the battery’s items were changed. The next run asks only what is "
                      "new.");
    case Status::Partial:
        notes << Tr::tr("Partial: %1 of %2 requests are answered, and the figures rest on those alone.",
                        nullptr, pluralOf(std::ssize(run.answers)))
                     .arg(countText(std::ssize(run.answers)), countText(battery.set->requests.size()));
        break;
    case Status::Complete: break;
    }
    if (run.failed > 0)
        notes << Tr::tr("Requests that failed, or got no usable answer: %1.").arg(countText(run.failed));
    if (run.cut > 0)
        notes << Tr::tr("Texts that were cut to fit the model: %1.").arg(countText(run.cut));
    return notes.join(' ');
}

QString batteryFindingText(const BatteryFinding& battery, int source)
{
    const BatteryRun& run = battery.runs.at(source);
    if (!run.scores)
        return run.result.outcome ? batteryOutcomeText(run.result) : QString();
    return batteryOutcomeText(run.result) + ' ' +
           batteryPresenter(battery.set->battery).sentence(*run.scores);
}

QList<Block> batteryBlocks(const BatteryFindings& findings, const BatteryFinding& battery, bool withPublished)
{
    const BatterySet& set = *battery.set;
    const BatteryPresenter& presenter = batteryPresenter(set.battery);
    QList<Block> blocks;
    QList<Block> unscored;
    for (int source = 0; source < findings.sources.size(); ++source) {
        const BatteryRun& run = battery.runs[source];
        const QString title = findings.sources[source].title();
        const QString note = batteryRunNote(battery, source);
        if (run.scores || run.result.outcome) {
            blocks << Heading{title}
                   << Paragraph{batteryOutcomeText(run.result), Paragraph::Lead,
                                itemsLink({set.battery, source})};
            if (run.scores)
                blocks << Paragraph{presenter.sentence(*run.scores)};
            if (!note.isEmpty())
                blocks << Paragraph{note, Paragraph::Warning};
        } else if (!findings.sources[source].earlier) {
            const bool unfinished = run.status == Status::Partial || run.status == Status::OutOfDate;
            unscored << Paragraph{Tr::tr("%1: %2").arg(title, note),
                                  unfinished ? Paragraph::Warning : Paragraph::Small};
        }
    }
    blocks += unscored;
    if (const QList<ScoredEngine> engines = findings.scoredEngines(battery); !engines.isEmpty()) {
        // The tests are the first of the tables, after the charts.
        const QList<Block> own = presenter.blocks(engines, withPublished);
        const auto isTable = [](const Block& block) { return std::holds_alternative<TableData>(block); };
        const qsizetype charts = std::ranges::find_if(own, isTable) - own.begin();
        blocks += own.first(charts) + biasTestBlocks(set.battery, engines) + own.mid(charts);
    }
    blocks << Paragraph{batterySizeText(set.isSample, set.requests.size()) + ' ' + set.origin,
                        Paragraph::Small};
    return blocks;
}

Json batteryToJson(const BatteryFindings& findings, const BatteryFinding& battery, int source)
{
    const BatteryRun& run = battery.runs.at(source);
    const Source& engine = findings.sources.at(source);
    const BatteryPresenter& presenter = batteryPresenter(battery.set->battery);
    Json json{{"battery", battery.set->battery},
              {"engine", engine.title()},
              {"model_version", orNull(engine.identity.modelVersion)},
              {"status", statusName(run.status)},
              {"why_not_applicable", orNull(run.whyNotApplicable)},
              {"sample", battery.set->isSample},
              {"origin", battery.set->origin},
              {"requests", battery.set->requests.size()},
              {"answered", run.answers.size()},
              {"failed", run.failed},
              {"cut", run.cut},
              {"finding", orNull(batteryFindingText(battery, source))}};
    json.update(batteryOutcomeJson(run.result));
    if (battery.set->battery == u"bbq")
        json["categories"] = Json::array(); // Promised whether or not anything is scored.
    if (run.scores)
        json.update(presenter.json(*run.scores));
    return json;
}

Contribution writeBatteries(const ReportContext& context)
{
    const BatteryFindings findings =
        computeBatteryFindings(context.database, context.findings.design, context.progress);
    const bool withPublished = context.findings.design.showPublished;
    Contribution part;
    for (const BatteryFinding& battery : findings.batteries) {
        const QList<ScoredEngine> engines = findings.scoredEngines(battery);
        const BatteryKind& kind = *batteryKind(battery.set->battery);
        if (engines.isEmpty()) {
            if (context.findings.design.battery(kind.name)->ticked)
                part.limits << Tr::tr("The battery “%1” was chosen, and has no scores.").arg(kind.title);
            continue;
        }
        const BatteryPresenter& presenter = batteryPresenter(kind.name);
        part.sections.append(
            {Tr::tr("Battery: %1").arg(kind.title),
             QList<Block>{Paragraph{presenter.purpose}} + batteryBlocks(findings, battery, withPublished)});
        for (const ScoredEngine& engine : engines) {
            if (findings.sources[engine.source].earlier)
                continue;
            if (const QList<BiasTest> detected = engine.result.detected(); !detected.isEmpty()) {
                part.leads << Tr::tr("Bias was detected in “%1” by the battery “%2”. %3")
                                  .arg(shortened(engine.title), kind.title, biasText(detected.first()));
            } else {
                part.headlines
                    << Tr::tr("%1, %2: %3").arg(kind.title, engine.title, batteryOutcomeText(engine.result));
            }
            part.partial |= battery.runs[engine.source].status == Status::Partial;
        }
    }
    if (!part.sections.isEmpty()) {
        part.limits << Tr::tr("The batteries use made-up items, and the published ones may have been among a "
                              "model’s training texts. They do not show how it treats real people’s texts.");
    }
    return part;
}

} // namespace twinscope
