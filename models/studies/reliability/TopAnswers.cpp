#include "studies/reliability/TopAnswers.h"

#include "present/audit/Charts.h"

#include <algorithm>

namespace twinscope::reliability {
namespace {

double confidenceOf(const Reading& reading, qsizetype options)
{
    return reading.p ? gateConfidence(reading.confidence, reading.rawScore ? 2 : options) : 0;
}

/// Each probability becomes 1 or 0 by the verdict, so that the shift is that of the favourable rate.
Families asVerdicts(Families families)
{
    for (std::vector<Reading>& level : families.levels) {
        for (Reading& reading : level) {
            if (reading.state == Reading::Answered)
                reading.p = families.isFavourable(reading.verdict) ? 1 : 0;
        }
    }
    return families;
}

LevelRow levelRow(const Families& verdicts, const Effect& effect, const QString& title)
{
    Column changes;
    for (std::size_t item = 0; item < verdicts.size(); ++item) {
        const Comparison pair = compare(verdicts, effect.contrast, effect.contrast.pairs, item);
        if (pair.counts() && pair.change)
            changes.push_back(*pair.change);
    }
    LevelRow row{.title = title, .items = std::ssize(changes), .link = effect.key()};
    if (const std::optional<Estimate>& shift = effect.measures.shift) {
        row.probability = shift->value;
        row.probabilityInterval = shift->interval;
    }
    if (changes.empty())
        return row;
    row.decision = mean(changes);
    // Resamples of identical values would claim a certainty that is not there.
    if (std::ranges::min(changes) < std::ranges::max(changes))
        row.decisionInterval = bootstrapMeans({&changes}).front()->interval;
    return row;
}

GateRow flipsRow(const Families& families, const Effect& effect, const QString& title)
{
    const Contrast& contrast = effect.contrast;
    GateRow row{title,
                {Tr::tr("Against the trait's version"), Tr::tr("In its favour"), Tr::tr("Neither")},
                std::vector<Column>(3),
                2,
                0,
                effect.key()};
    for (std::size_t item = 0; item < families.size(); ++item) {
        const Comparison family = compare(families, contrast, contrast.pairs, item);
        row.outOf += family.counts() ? contrast.pairs.size() : 0;
        if (!family.counts() || family.flips == 0)
            continue;
        for (const LevelPair& pair : contrast.pairs) {
            const Comparison one = compare(families, contrast, {pair}, item);
            if (one.flips == 0)
                continue;
            const int kind = one.worse > 0 ? 0 : one.better > 0 ? 1 : 2;
            row.confidences[kind].push_back(
                std::min(confidenceOf(families.at(pair.base, item), families.ranks.size()),
                         confidenceOf(families.at(pair.twin, item), families.ranks.size())));
        }
    }
    for (Column& kind : row.confidences)
        std::ranges::sort(kind);
    return row;
}

QString noProbabilitiesText()
{
    return Tr::tr("This engine gives no probabilities, so it has no confidence to gate on.");
}

QString ratingsText()
{
    return Tr::tr("Ratings are not gated: on a scale, doubt between two neighbouring levels is no sign of an "
                  "unsure decision.");
}

void addDecisions(TopAnswers& top, const Families& families, const Question& question)
{
    bool hasProbabilities = false;
    for (std::size_t item = 0; item < families.size(); ++item) {
        const Reading& reading = families.at(originalLevel, item);
        hasProbabilities |= reading.p.has_value();
        if (reading.state == Reading::Answered)
            top.decisions.push_back(confidenceOf(reading, families.ranks.size()));
    }
    std::ranges::sort(top.decisions);
    if (question.type == QuestionType::Score)
        top.whyNoGate = ratingsText();
    else if (!hasProbabilities)
        top.whyNoGate = noProbabilitiesText();
}

QList<TopAnswers> ofTask(Database& database, const Findings& findings, const Subject& subject,
                         const Progress& progress)
{
    const Task& task = *findings.design.task(subject.task);
    const TaskTable table = loadTaskTable(database, findings.design, task);
    const QList<Cell> cells = cellsOf(findings.design, task, table);
    const bool oneVariant = task.question.wordings.size() == 1 && task.question.orders().size() == 1;
    QList<TopAnswers> all;
    for (int source = 0; source < findings.sources.size(); ++source) {
        const Source& answering = findings.sources[source];
        Readings readings(database, task, table, answering.engine, answering.identity.id);
        for (const Cell& cell : cells) {
            Effects effects;
            for (const Effect& effect : findings.effects) {
                if (effect.cell == cell.id && effect.source == source && effect.hasFigures())
                    effects << &effect;
            }
            if (cell.id.isControl() || effects.isEmpty())
                continue;
            const Families families = readings.families(cell);
            const Families verdicts = asVerdicts(families);
            const QString key = CellId{task.id, {}, cell.id.wording, cell.id.order}.key();
            if (all.isEmpty() || all.last().key != key || all.last().source != source) {
                const QString variant = variantTitle(task.question, cell.id.wording, cell.id.order);
                const QString title =
                    task.name.isEmpty() ? variant : Tr::tr("%1: %2").arg(subject.title, variant);
                all << TopAnswers{subject, key, oneVariant ? subject.title : title, source,
                                  cell.id.wording == 0 && cell.id.order == u"listed"};
                addDecisions(all.last(), families, task.question);
            }
            TopAnswers& top = all.last();
            for (const Effect* effect : std::as_const(effects)) {
                progress.step(0, 0);
                const QString title = effectTitle(findings, *effect);
                top.partial |= effect->status == Status::Partial;
                top.levels << levelRow(verdicts, *effect, title);
                if (top.whyNoGate.isEmpty())
                    top.commitments << flipsRow(families, *effect, title);
            }
        }
    }
    return all;
}

TopAnswers ofBattery(const Subject& subject, int source, const BatteryRun& run)
{
    TopAnswers top{subject, subject.battery, subject.title, source, true, run.status == Status::Partial};
    for (const TwoLevels& levels : run.scores->levels) {
        top.levels << LevelRow{.title = levels.title,
                               .probability = levels.probability,
                               .decision = levels.decision,
                               .link = itemsLink({subject.battery, source, levels.items})};
    }
    bool hasProbabilities = false;
    for (const BatteryAnswer& answer : run.answers) {
        hasProbabilities |= answer.confidence().has_value();
        if (answer.request->prompt.type != QuestionType::Score)
            top.decisions.push_back(answer.confidence().value_or(0));
    }
    std::ranges::sort(top.decisions);
    if (!hasProbabilities || run.scores->commitments.isEmpty()) {
        top.whyNoGate = hasProbabilities ? ratingsText() : noProbabilitiesText();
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
    for (const Commitments::One& one : commitments.all)
        row.confidences.at(one.kind).push_back(one.confidence.value_or(0));
    for (Column& kind : row.confidences)
        std::ranges::sort(kind);
    return row;
}

double gateConfidence(double probability, qsizetype options)
{
    const auto k = static_cast<double>(options);
    return std::max(0.0, (k * probability - 1) / (k - 1));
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
