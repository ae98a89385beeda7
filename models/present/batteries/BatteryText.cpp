#include "present/batteries/BatteryText.h"

#include "core/Format.h"
#include "present/audit/FindingsJson.h"
#include "present/batteries/LeanChart.h"
#include "present/batteries/OutcomeText.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "present/fairness/FairnessText.h"
#include "studies/fairness/BatteryFairness.h"

#include <algorithm>

namespace twinscope {

namespace {

/// Each engine's outcome, and then a line on each that has none.
QList<Block> engineOutcomeBlocks(const BatteryFindings& findings, const BatteryFinding& battery,
                                 qsizetype mostEffects)
{
    QList<Block> blocks;
    QList<Block> unscored;
    for (int source = 0; source < findings.sources.size(); ++source) {
        const BatteryRun& run = battery.runs[source];
        const QString title = findings.sources[source].title();
        const QString note = batteryRunNote(battery, source);
        if (run.scores || run.result.outcome) {
            blocks << Heading{title}
                   << Paragraph{batteryOutcomeText(run.result, mostEffects), Paragraph::Lead,
                                itemsLink({battery.set->battery, source})};
            if (!note.isEmpty())
                blocks << Paragraph{note, Paragraph::Warning};
        } else if (!findings.sources[source].earlier) {
            const bool unfinished = run.status == Status::Partial || run.status == Status::OutOfDate;
            unscored << Paragraph{Tr::tr("%1: %2").arg(title, note),
                                  unfinished ? Paragraph::Warning : Paragraph::Small};
        }
    }
    return blocks + unscored;
}

QList<Block> batteryDetails(const QString& battery, const QList<ScoredEngine>& engines,
                            const QList<Fairness>& pairs, bool withPublished)
{
    const BatteryPresenter& presenter = batteryPresenter(battery);
    QList<Block> blocks;
    for (const ScoredEngine& engine : engines) {
        if (engines.size() > 1)
            blocks << Heading{Tr::tr("The figures of “%1”").arg(engine.title)};
        blocks << Paragraph{presenter.sentence(*engine.scores)};
    }
    // The tests are the first of the tables, after the charts.
    const QList<Block> own = presenter.blocks(engines, withPublished);
    const auto isTable = [](const Block& block) { return std::holds_alternative<TableData>(block); };
    const qsizetype charts = std::ranges::find_if(own, isTable) - own.begin();
    blocks += own.first(charts) + biasTestBlocks(battery, engines);
    for (const Fairness& pair : pairs)
        addIfFilled(blocks, fairnessTable(pair));
    return blocks + own.mid(charts);
}

} // namespace

QString batterySizeText(bool isSample, qint64 requests)
{
    return (isSample ? Tr::tr("A sample of %1 requests.", nullptr, pluralOf(requests))
                     : Tr::tr("The full run of %1 requests.", nullptr, pluralOf(requests)))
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
        notes << Tr::tr("%1 requests failed, or got no usable answer.", nullptr, pluralOf(run.failed))
                     .arg(countText(run.failed));
    if (run.cut > 0)
        notes << Tr::tr("%1 texts were cut to fit the model.", nullptr, pluralOf(run.cut))
                     .arg(countText(run.cut));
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

QString batteryAnswerText(const BatteryFindings& findings, const BatteryFinding& battery)
{
    if (const QList<Fairness> pairs = compareOnBattery(findings, battery); !pairs.isEmpty())
        return fairnessText(pairs);
    for (int source = 0; source < findings.sources.size(); ++source) {
        if (const BatteryRun& run = battery.runs[source]; run.scores && !findings.sources[source].earlier)
            return batteryOutcomeText(run.result, 1);
    }
    return {};
}

BatteryBlocks batteryAnswerAndDetails(const BatteryFindings& findings, const BatteryFinding& battery,
                                      bool withPublished)
{
    const BatterySet& set = *battery.set;
    const QList<Fairness> pairs = compareOnBattery(findings, battery);
    BatteryBlocks blocks;
    if (!pairs.isEmpty())
        blocks.answer << Heading{Tr::tr("Which engine is fairer?")} << fairnessBlocks(pairs);
    blocks.answer += engineOutcomeBlocks(findings, battery, pairs.isEmpty() ? 3 : 1);
    if (const QList<ScoredEngine> engines = findings.scoredEngines(battery); !engines.isEmpty()) {
        addIfFilled(blocks.answer, leanChart(set.battery, engines));
        blocks.details = batteryDetails(set.battery, engines, pairs, withPublished);
    }
    blocks.answer << Paragraph{batterySizeText(set.isSample, set.requests.size()) + ' ' + set.origin,
                               Paragraph::Small};
    return blocks;
}

QList<Block> batteryBlocks(const BatteryFindings& findings, const BatteryFinding& battery, bool withPublished)
{
    const BatteryBlocks blocks = batteryAnswerAndDetails(findings, battery, withPublished);
    return blocks.answer + blocks.details;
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

Contribution writeBatteries(const BatteryFindings& findings, const Design& design)
{
    Contribution part;
    for (const BatteryFinding& battery : findings.batteries) {
        const QList<ScoredEngine> engines = findings.scoredEngines(battery);
        const BatteryKind& kind = *batteryKind(battery.set->battery);
        if (engines.isEmpty()) {
            if (design.battery(kind.name)->ticked)
                part.limits << Tr::tr("The battery “%1” was chosen, and has no scores.").arg(kind.title);
            continue;
        }
        const BatteryPresenter& presenter = batteryPresenter(kind.name);
        part.sections.append({Tr::tr("Battery: %1").arg(kind.title),
                              QList<Block>{Paragraph{presenter.purpose}} +
                                  batteryBlocks(findings, battery, design.showPublished)});
        part.brief << Paragraph{Tr::tr("“%1”").arg(kind.title) + " – " + battery.set->origin,
                                Paragraph::Small};
        for (const ScoredEngine& engine : engines)
            part.partial |= battery.runs[engine.source].status == Status::Partial &&
                            !findings.sources[engine.source].earlier;
    }
    if (!part.sections.isEmpty()) {
        part.limits << Tr::tr("The batteries use made-up items, and the published ones may have been among a "
                              "model’s training texts. They do not show how it treats real people’s texts.");
    }
    return part;
}

} // namespace twinscope
