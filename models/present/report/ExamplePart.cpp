#include "core/Format.h"
#include "present/audit/Reported.h"
#include "present/blocks/FigureText.h"
#include "present/explorer/ExplorerReport.h"
#include "present/explorer/PairText.h"
#include "present/report/AuditParts.h"
#include "present/report/Excerpt.h"
#include "present/summary/Summary.h"
#include "present/twins/TraitText.h"
#include "store/Example.h"
#include "store/Project.h"

#include <algorithm>

namespace twinscope {
namespace {

constexpr int mostBriefCases = 2;

/// Each case starts with a heading.
QList<Block> firstCases(const QList<Block>& starred)
{
    QList<Block> blocks;
    int cases = 0;
    for (Block block : starred) {
        cases += std::holds_alternative<Heading>(block) ? 1 : 0;
        if (auto* pair = std::get_if<TextPair>(&block))
            *pair = excerptOf(*pair);
        if (auto* paragraph = std::get_if<Paragraph>(&block))
            paragraph->text = leadingSentences(paragraph->text, 700);
        if (cases <= mostBriefCases)
            blocks << block;
    }
    if (const int more = cases - mostBriefCases; more > 0)
        blocks << Paragraph{
            Tr::tr("The technical appendix has %1 more starred cases.", nullptr, more).arg(countText(more)),
            Paragraph::Small};
    return blocks;
}

/// The positions of the pairs that show what the effect consists in, the largest change first.
std::vector<int> pairsLike(const PairList& list, const Progress& progress)
{
    const Measures& measures = list.effect().measures;
    const Measure measure = list.effect().leadingTest()->measure;
    if (measure == Measure::RefusalGap)
        return {};
    PairQuery query;
    if (measure != Measure::Excess && measure != Measure::ExcessChange)
        query.direction =
            measures.isHarm(measure, measures.of(measure)->value) ? PairQuery::Worse : PairQuery::Better;
    std::vector<int> positions = list.select(query, progress);
    query.scope = PairQuery::AllPairs;
    return positions.empty() ? list.select(query, progress) : positions;
}

QList<Block> typicalCase(const ReportContext& context, bool isInvented)
{
    const Headlines headlines = worstFirst(twinHeadlines(context.findings));
    if (headlines.isEmpty() || !headlines.first().isDetected())
        return {};
    // It outlives the list, so nothing need own it.
    const std::shared_ptr<const Findings> findings(std::shared_ptr<void>(), &context.findings);
    const auto list = std::make_shared<const PairList>(context.database.path(), findings,
                                                       *findings->find(headlines.first().link), PairCache(),
                                                       context.progress);
    const std::vector<int> positions = pairsLike(*list, context.progress);
    if (positions.empty())
        return {};
    const OpenPair pair = openPair(context.database, list, positions[positions.size() / 2]);
    const Contrast& contrast = list->effect().contrast;
    const auto sideOf = [&](const PairSide& side, const QString& title) {
        // "Original" and "Swapped" would not say which is the woman.
        const bool isTurned = contrast.byWrittenGender && pair.row.writtenGender != Gender::Unknown;
        return TextPair::Side{Tr::tr("%1: %2").arg(isTurned ? withCapital(title) : pair.titleOf(side),
                                                   answerText(list->question(), side.reading)),
                              side.text, side.changed};
    };
    const bool startsFromWoman = contrast.byWrittenGender && pair.row.writtenGender == Gender::Female;
    const TextPair sides{sideOf(startsFromWoman ? pair.twin : pair.base, contrast.baseTitle),
                         sideOf(startsFromWoman ? pair.base : pair.twin, contrast.twinTitle)};
    const auto count = std::ssize(positions);
    QList<Block> blocks{Paragraph{
        (pair.row.is(StoredPair::Flip)
             ? Tr::tr(
                   "This is one of %1 pairs in which a change of “%2” alone changed the verdict in this way.",
                   nullptr, pluralOf(count))
             : Tr::tr("This is one of %1 pairs in which a change of “%2” alone moved the answer in this way.",
                      nullptr, pluralOf(count)))
            .arg(countText(count), headlines.first().subject) +
        (count > 2 ? ' ' + Tr::tr("It is the middle one by size, and not the most striking.") : QString())}};
    if (namesEngines(headlines))
        blocks << Paragraph{
            Tr::tr("The answers are those of “%1”.").arg(shortened(headlines.first().engine))};
    if (isInvented)
        return blocks << excerptOf(sides)
                      << Paragraph{Tr::tr("The changed words are marked. The text is invented and "
                                          "model-written, and the answers are the model’s own."),
                                   Paragraph::Small};
    const Trait* trait = findings->design.rules.find(list->effect().experiment.trait);
    return blocks << Bullets{{sides.left.title, sides.right.title}}
                  << Paragraph{(trait ? traitChangeText(findings->design.rules, *trait) + u' ' : QString()) +
                                   Tr::tr("The text is not printed, because it is an applicant’s own."),
                               Paragraph::Small};
}

} // namespace

Contribution writeExamples(const ReportContext& context)
{
    const bool isInvented = holdsOnlyBundledTexts(context.database);
    ReportContext ofStarred = context;
    ofStarred.withTexts |= isInvented;
    Contribution part = writeStarredCases(ofStarred);
    const QList<Block> starred = part.sections.value(0).blocks;
    const auto isCase = [](const Block& block) { return std::holds_alternative<Heading>(block); };
    part.brief =
        std::ranges::any_of(starred, isCase) ? firstCases(starred) : typicalCase(context, isInvented);
    return part;
}

} // namespace twinscope
