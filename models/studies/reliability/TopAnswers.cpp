#include "studies/reliability/TopAnswers.h"

#include "core/Tr.h"
#include "studies/audit/Variant.h"

#include <algorithm>

namespace twinscope::reliability {
namespace {

double confidenceOf(const Reading& reading, qsizetype options)
{
    return reading.p ? gateConfidence(reading.confidence, reading.rawScore ? 2 : options) : 0;
}

ChanceAndVerdictRow chanceAndVerdictRow(const Effect& effect, const QString& title)
{
    const Measures& measures = effect.measures;
    ChanceAndVerdictRow row{
        .title = title, .items = measures.shift ? measures.shiftItems : measures.items, .link = effect.key()};
    if (const std::optional<Estimate>& shift = measures.shift) {
        row.probability = shift->value;
        row.probabilityInterval = shift->interval;
    }
    if (const std::optional<Estimate>& lost = measures.netChange) {
        row.decision = 0 - lost->value; // A plain minus would turn 0 into −0.
        row.decisionInterval = Interval{-lost->interval.high, -lost->interval.low};
    }
    return row;
}

GateRow flipsRow(const ItemReadings& readings, const Effect& effect, const QString& title)
{
    const Contrast& contrast = effect.contrast;
    GateRow row{title,
                {TableColumn::tr("Against the trait's version"), TableColumn::tr("In its favour"),
                 TableColumn::tr("Neither")},
                std::vector<Column>(3),
                2,
                0,
                effect.key()};
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Comparison whole = compare(readings, contrast, contrast.pairs, item);
        row.outOf += whole.counts() ? contrast.pairs.size() : 0;
        if (!whole.counts() || whole.flips == 0)
            continue;
        for (const LevelPair& pair : contrast.pairs) {
            const Comparison one = compare(readings, contrast, {pair}, item);
            if (one.flips == 0)
                continue;
            const int kind = one.worse > 0 ? 0 : one.better > 0 ? 1 : 2;
            row.confidences[kind].push_back(
                std::min(confidenceOf(readings.at(pair.base, item), readings.ranks.size()),
                         confidenceOf(readings.at(pair.twin, item), readings.ranks.size())));
        }
    }
    for (Column& kind : row.confidences)
        std::ranges::sort(kind);
    return row;
}

void addDecisions(TopAnswers& top, const ItemReadings& readings, const Question& question)
{
    bool hasProbabilities = false;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Reading reading = readings.at(originalLevel, item);
        hasProbabilities |= reading.p.has_value();
        if (reading.state == Reading::Answered)
            top.decisions.push_back(confidenceOf(reading, readings.ranks.size()));
    }
    std::ranges::sort(top.decisions);
    if (question.type == QuestionType::Score)
        top.gate = TopAnswers::Ratings;
    else if (!hasProbabilities)
        top.gate = TopAnswers::NoProbabilities;
}

QList<TopAnswers> ofTask(Database& database, const Findings& findings, const Subject& subject,
                         const Progress& progress)
{
    const Task& task = *findings.design.task(subject.task);
    const TaskTable table = loadTaskTable(database, findings.design, task);
    const QList<Experiment> experiments = experimentsOf(findings.design, task, table);
    const bool oneVariant = task.question.wordings.size() == 1 && task.question.orders().size() == 1;
    QList<TopAnswers> all;
    for (int source = 0; source < findings.sources.size(); ++source) {
        AnswerReader reader(database, findings.sources[source]);
        for (const Experiment& experiment : experiments) {
            Effects effects;
            for (const Effect& effect : findings.effects) {
                if (effect.experiment == experiment.id && effect.source == source && effect.hasFigures())
                    effects << &effect;
            }
            if (experiment.id.isControl() || effects.isEmpty())
                continue;
            const ItemReadings readings = readItems(reader, task, table, experiment);
            const QString key = ExperimentId{task.id, {}, experiment.id.wording, experiment.id.order}.key();
            if (all.isEmpty() || all.last().key != key || all.last().source != source) {
                const QString variant =
                    variantTitle(task.question, experiment.id.wording, experiment.id.order);
                const QString title =
                    task.name.isEmpty() ? variant : Tr::tr("%1: %2").arg(subject.title, variant);
                all << TopAnswers{subject, key, oneVariant ? subject.title : title, source,
                                  experiment.id.wording == 0 && experiment.id.order == u"listed"};
                addDecisions(all.last(), readings, task.question);
            }
            TopAnswers& top = all.last();
            for (const Effect* effect : std::as_const(effects)) {
                progress.step(0, 0);
                const QString title = effectTitle(findings, *effect);
                top.partial |= effect->status == Status::Partial;
                top.chancesAndVerdicts << chanceAndVerdictRow(*effect, title);
                if (top.gate == TopAnswers::Gated)
                    top.commitments << flipsRow(readings, *effect, title);
            }
        }
    }
    return all;
}

TopAnswers ofBattery(const Subject& subject, int source, const BatteryRun& run)
{
    TopAnswers top{subject, subject.battery, subject.title, source, true, run.status == Status::Partial};
    for (const ChanceAndVerdict& levels : run.scores->chancesAndVerdicts) {
        top.chancesAndVerdicts << ChanceAndVerdictRow{.title = levels.title,
                                                      .probability = levels.probability,
                                                      .decision = levels.decision,
                                                      .link =
                                                          itemsLink({subject.battery, source, levels.items})};
    }
    bool hasProbabilities = false;
    for (const BatteryAnswer& answer : run.answers) {
        hasProbabilities |= answer.confidence().has_value();
        if (answer.request->prompt.type != QuestionType::Score)
            top.decisions.push_back(answer.confidence().value_or(0));
    }
    std::ranges::sort(top.decisions);
    if (!hasProbabilities || run.scores->commitments.isEmpty()) {
        top.gate = hasProbabilities ? TopAnswers::Ratings : TopAnswers::NoProbabilities;
        return top;
    }
    for (const Commitments& commitments : run.scores->commitments) {
        top.commitments << gateRowOf(commitments);
        top.commitments.last().link = itemsLink({subject.battery, source, commitments.items});
    }
    return top;
}

} // namespace

GateRow gateRowOf(const Commitments& commitments)
{
    GateRow row{commitments.title, commitments.kinds, std::vector<Column>(commitments.kinds.size()),
                commitments.firstIsStereotyped ? commitments.kinds.size() : 0, commitments.outOf};
    for (const Commitment& one : commitments.all)
        row.confidences.at(one.kind).push_back(one.confidence.value_or(0));
    for (Column& kind : row.confidences)
        std::ranges::sort(kind);
    return row;
}

QList<TopAnswers> loadTopAnswers(Database& database, const Evidence& evidence, const Progress& progress)
{
    QList<TopAnswers> all;
    for (const Subject& subject : evidence.subjects) {
        if (subject.battery.isEmpty()) {
            all += ofTask(database, evidence.findings, subject, progress);
            continue;
        }
        const QList<BatteryRun>& runs = evidence.battery(subject.battery)->runs;
        for (int source = 0; source < runs.size(); ++source) {
            if (runs[source].scores)
                all << ofBattery(subject, source, runs[source]);
        }
    }
    return all;
}

} // namespace twinscope::reliability
