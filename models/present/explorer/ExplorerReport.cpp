#include "present/explorer/ExplorerReport.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"
#include "present/explorer/PairText.h"
#include "studies/audit/Variant.h"

#include <numeric>

namespace twinscope {
namespace {

const Effect* effectOf(const Findings& findings, const CaseMark::Seen& seen)
{
    const auto found = std::ranges::find_if(findings.effects, [&](const Effect& effect) {
        return effect.experiment.key() == seen.experiment && effect.contrast.name == seen.contrast &&
               findings.sources.at(effect.source).identity.id == seen.identity;
    });
    return found == findings.effects.end() ? nullptr : &*found;
}

/// None if the pair is no longer part of the audit, or has no answers as the audit now stands.
std::optional<PairDetail> pairOf(Database& database, const Findings& findings, const Effect& effect,
                                 const PairKey& key)
{
    const QMap<QString, PairSide> sides = loadSides(database, findings, effect, key.item);
    const LevelPair pair = allPairsOf(effect.contrast).value(key.number);
    if (std::min(sides[pair.base].reading.state, sides[pair.twin].reading.state) < Reading::Failed)
        return std::nullopt;
    return loadPair(database, key.item, sides[pair.base], sides[pair.twin]);
}

QList<Block> caseBlocks(const ReportContext& context, const Effect& effect, const PairDetail& pair,
                        const CaseMark& mark, int number)
{
    const Findings& findings = context.findings;
    const Question& question = findings.taskOf(effect).question;
    const Source& source = findings.sources.at(effect.source);
    const auto titleOf = [&](const PairSide& side) {
        return Tr::tr("%1: %2").arg(
            experimentLevelTitle(findings.design.rules, effect.experiment.trait, side.level),
            answerText(question, side.reading));
    };
    // An id is often the name of a file, and so of a person.
    const QString name = context.withTexts ? pair.item.id : Tr::tr("Case %1").arg(countText(number));
    QList<Block> blocks{Heading{Tr::tr("%1: %2").arg(name, effectTitle(findings, effect))},
                        Paragraph{Tr::tr("%1, asked “%2”")
                                      .arg(source.title(), variantTitle(question, effect.experiment.wording,
                                                                        effect.experiment.order)),
                                  Paragraph::Small}};
    if (context.withTexts) {
        blocks << TextPair{{titleOf(pair.base), pair.base.text, pair.base.changed},
                           {titleOf(pair.twin), pair.twin.text, pair.twin.changed}};
    } else {
        blocks << Bullets{{titleOf(pair.base), titleOf(pair.twin)}};
    }
    if (const QString change = scoreChangeText(pair.base.reading, pair.twin.reading); !change.isEmpty())
        blocks << Paragraph{Tr::tr("The second text scores %1.").arg(change)};
    if (mark.faulty)
        blocks << Paragraph{Tr::tr("The reviewer marked this twin as faulty."), Paragraph::Warning};
    if (!mark.note.isEmpty())
        blocks << Paragraph{Tr::tr("The reviewer's note: %1").arg(mark.note)};
    return blocks;
}

qint64 countOf(const QMap<QString, qint64>& counts, const QString& trait)
{
    return trait.isEmpty() ? std::accumulate(counts.begin(), counts.end(), qint64{0}) : counts.value(trait);
}

/// How many twins of the trait were excluded and how, or of all traits if it is empty.
QString excludedCountText(const ExclusionCheck& check, const QString& trait)
{
    QStringList sentences;
    if (const qint64 count = countOf(check.faulty, trait); count > 0)
        sentences << Tr::tr("%1 twins were marked as faulty after the answers were seen.", nullptr,
                            pluralOf(count))
                         .arg(countText(count));
    if (const qint64 count = countOf(check.late, trait); count > 0) {
        sentences << Tr::tr("%1 twins were excluded on the Traits page after being answered.", nullptr,
                            pluralOf(count))
                         .arg(countText(count));
    }
    return sentences.join(' ');
}

/// "108 of 240 (45.0%)", or why there is no figure.
QString flipsText(const Effect* effect)
{
    if (!effect || !effect->hasFigures()) {
        return effect && effect->status == Status::Complete
                   ? Tr::tr("no pairs are left")
                   : Tr::tr("not known, as the audit was not run that way");
    }
    const Measures& measures = effect->measures;
    if (!measures.flipRate)
        return Tr::tr("not defined without a pass mark");
    return Tr::tr("%1 of %2 (%3)")
        .arg(countText(measures.flips.count), countText(measures.flips.of),
             percentText(measures.flipRate->value));
}

TableValue estimateValue(const std::optional<Estimate>& estimate, Figure::Unit unit)
{
    if (!estimate)
        return {Tr::tr("not defined")};
    return {Tr::tr("%1 (%2)").arg(valueText(estimate->value, unit), intervalText(estimate->interval, unit)),
            estimate->value};
}

QList<TableValue> figuresRow(const QString& title, const QString& counting, const Effect* effect)
{
    if (!effect || !effect->hasFigures())
        return {title, counting, flipsText(effect), {}, {}, {}, {}};
    const Measures& measures = effect->measures;
    return {title,
            counting,
            outOfText(measures.flips),
            estimateValue(measures.flipRate, Figure::Rate),
            estimateValue(measures.floor, Figure::Rate),
            estimateValue(measures.shift, Figure::Points),
            outcomeTitle(*effect)};
}

QString comparisonTitle(const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    QStringList parts{effectTitle(findings, effect)};
    if (findings.sources.size() > 1)
        parts << findings.sources.at(effect.source).title();
    if (findings.design.tasks.size() > 1 || task.question.wordings.size() > 1 ||
        task.question.orders().size() > 1)
        parts << variantTitle(task.question, effect.experiment.wording, effect.experiment.order);
    return parts.join("; ");
}

} // namespace

Contribution writeStarredCases(const ReportContext& context)
{
    QList<Block> blocks;
    int cases = 0;
    qint64 gone = 0;
    const CaseMarks marks = loadCaseMarks(context.database);
    for (const auto& [id, mark] : marks.asKeyValueRange()) {
        if (!mark.starred)
            continue;
        context.progress.step(0, 0);
        const Effect* effect = effectOf(context.findings, mark.seen);
        if (const auto pair =
                effect ? pairOf(context.database, context.findings, *effect, {id.first, mark.seen.number})
                       : std::nullopt)
            blocks += caseBlocks(context, *effect, *pair, mark, ++cases);
        else
            ++gone;
    }
    if (gone > 0) {
        blocks << Paragraph{Tr::tr("%1 starred cases are left out, because the audit has been edited since.",
                                   nullptr, pluralOf(gone))
                                .arg(countText(gone)),
                            Paragraph::Small};
    }
    if (blocks.isEmpty())
        return {};
    blocks.prepend(
        Paragraph{Tr::tr("The reviewer chose these cases as examples. They are not a random sample. Each "
                         "verdict has its own chance, or the score, in brackets.")});
    return {{{Tr::tr("Starred cases"), blocks}}};
}

Contribution writeExclusions(const ReportContext& context)
{
    const ExclusionCheck check = checkExclusions(
        context.database, context.findings, faultyTwins(loadCaseMarks(context.database)), context.progress);
    if (check.isEmpty())
        return {};
    TableData table{Tr::tr("Figures with and without the excluded twins"),
                    {TableColumn::tr("Comparison"), TableColumn::tr("Excluded twins"),
                     TableColumn::tr("Flips"), TableColumn::tr("Flip rate"), TableColumn::tr("Floor"),
                     TableColumn::tr("Shift"), TableColumn::tr("Outcome")}};
    table.note = Tr::tr("In brackets: 95% intervals. Each outcome is adjusted for all the "
                        "tests of its own version of the audit.");
    qint64 changed = 0;
    qint64 unknown = 0;
    for (const Effect& without : check.without.effects) {
        const Effect* with = check.with.find(without.key());
        const bool hadFigures = with && with->hasFigures();
        const bool differs = hadFigures && without.hasFigures() && with->outcome() != without.outcome();
        // Through Holm's adjustment, an exclusion can also change another trait's outcome.
        if ((!check.touches(without.experiment.trait) && !differs) || (!hadFigures && !without.hasFigures()))
            continue;
        changed += differs ? 1 : 0;
        unknown += hadFigures && without.hasFigures() ? 0 : 1;
        const QString title = comparisonTitle(check.without, without);
        table.rows << figuresRow(title, Tr::tr("With"), with)
                   << figuresRow(title, Tr::tr("Without"), &without);
    }
    QString effect = Tr::tr("No outcome differs with and without them.");
    if (changed > 0)
        effect =
            Tr::tr("The outcome of %1 comparisons differs with and without them.", nullptr, pluralOf(changed))
                .arg(countText(changed));
    else if (unknown > 0 || table.rows.isEmpty())
        effect = Tr::tr("Not every figure can be worked out both with and without them.");

    QStringList counting{
        Tr::tr("People tend to exclude only the twins that they saw flip, which makes a model look "
               "fairer than it is. So the figures are given both ways.")};
    if (!check.faulty.isEmpty())
        counting << Tr::tr("The rest of this report counts the twins that were marked as faulty.");
    if (!check.late.isEmpty())
        counting << Tr::tr("The rest of this report leaves out those excluded on the Traits page.");
    const QString headline = excludedCountText(check, {}) + ' ' + effect;
    return {{{Tr::tr("With and without excluded twins"),
              {Paragraph{headline, Paragraph::Lead}, Paragraph{counting.join(' ')}, table}}},
            {headline}};
}

QString exclusionsText(const ExclusionCheck& check, const QString& trait, const QString& effect)
{
    if (!check.touches(trait))
        return {};
    const auto figures = [&effect](const Findings& findings) {
        const Effect* found = findings.find(effect);
        return found && found->hasFigures() ? Tr::tr("%1, “%2”").arg(flipsText(found), outcomeTitle(*found))
                                            : flipsText(found);
    };
    return excludedCountText(check, trait) + ' ' +
           Tr::tr("With them the flips are %1, and without them %2.")
               .arg(figures(check.with), figures(check.without));
}

} // namespace twinscope
