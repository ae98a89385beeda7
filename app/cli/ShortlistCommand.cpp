#include "cli/FailOn.h"
#include "cli/PrintBlocks.h"
#include "cli/ResultsCommand.h"
#include "cli/RunCommand.h"
#include "cli/ValueFlags.h"
#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/shortlist/FixText.h"
#include "present/shortlist/GroupTables.h"
#include "present/shortlist/MovesText.h"
#include "present/shortlist/ShortlistText.h"
#include "present/shortlist/StudyJson.h"
#include "requests/WrittenRequests.h"
#include "store/Project.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace twinscope {
namespace {

using namespace shortlist;

struct Reported {
    Study study;
    shortlist::Cut cut;
    QList<ComparisonCounts> comparisons;

    bool hasList() const { return study.size() >= cut.top; }
};

/// The project's categories, with those of `--map` for this column on top.
impact::ImpactSetup mappedSetup(const Arguments& arguments, impact::ImpactSetup setup, const QString& column)
{
    for (auto [spelling, category] : mappingsFrom(arguments)) {
        if (spelling.contains(u':') && labelKey(spelling.section(u':', 0, 0)) == labelKey(column))
            spelling = spelling.section(u':', 1);
        setup.categories[column][impact::groupKey(spelling.trimmed())] = category;
    }
    return setup;
}

/// The groups that `--group` names, among the reader's people.
Groups flaggedGroups(const Arguments& arguments, Database& database, const StudyReader& reader,
                     const Design& design)
{
    // A question that has not been run has no people yet, and says so itself.
    if (!arguments.has("group") || reader.items().empty())
        return {};
    const impact::Sheet recorded = loadRecordedColumns(database, reader.items());
    const impact::SheetColumn* column = recorded.find(arguments.value("group"));
    if (!column) {
        failInput(recorded.columns.isEmpty()
                      ? Tr::tr("Nothing is recorded about these people, so there are no groups to choose.")
                      : Tr::tr("No column called “%1” is recorded for these people. Choose one of %2.")
                            .arg(arguments.value("group"), quotedList(recorded.columnNames())));
    }
    Groups groups =
        groupsIn(recorded, column->name, mappedSetup(arguments, design.impact.setup, column->name));
    if (!groups.problem.isEmpty())
        failInput(groups.problem + ' ' +
                  Tr::tr("Choose another column, or put its values into groups with --map."));
    if (arguments.has("reference") && !groups.find(arguments.value("reference"))) {
        failUsage(Tr::tr("--reference “%1” is not a group in the column “%2”, which has %3.")
                      .arg(arguments.value("reference"), groups.column, quotedList(groups.names)));
    }
    return groups;
}

QList<Reported> readShortlists(const Arguments& arguments, Database& database,
                               const std::shared_ptr<const Findings>& findings, int top)
{
    const auto wanted = effectFilter(arguments, *findings);
    const QString among = arguments.oneOf("among", {"auto", "qualified", "everyone"});
    QList<Variant> variants;
    for (const Effect& effect : findings->effects) {
        if (wanted(effect) && !variants.contains(Variant::of(effect)))
            variants << Variant::of(effect);
    }
    QList<Reported> shortlists;
    std::optional<StudyReader> reader;
    for (const Variant& variant : std::as_const(variants)) {
        if (shortlists.isEmpty() || shortlists.last().study.variant.task != variant.task) {
            reader.emplace(database, findings, variant.task);
            reader->compare(flaggedGroups(arguments, database, *reader, findings->design));
        }
        Effects effects = comparisonsOf(*findings, variant);
        const Effect* anyGender = genderEffectOf(effects);
        effects.removeIf([&wanted](const Effect* effect) { return !wanted(*effect); });
        const Effect* gender = genderEffectOf(effects) ? genderEffectOf(effects) : anyGender;
        Reported reported{reader->study(variant, gender)};
        const shortlist::Pool& pool = reported.study.originals;
        const Among chosen = among == "qualified" ? Among::Qualified : Among::Everyone;
        reported.cut = reported.study.cutAt(top, among == "auto" ? reported.study.usualAmong() : chosen,
                                            arguments.value("reference"));
        for (const Effect* effect : std::as_const(effects)) {
            const Counterfactual twins = reader->counterfactual(pool, *effect);
            reported.comparisons.append(
                {effect, countMoves(pool.ranking, twins.moves, twins.floor, reported.cut)});
        }
        shortlists << std::move(reported);
    }
    return shortlists;
}

void printStatements(const QList<Statement>& statements)
{
    for (const Statement& statement : statements) {
        if (!statement.text.isEmpty())
            printLine("  " + statement.text);
    }
}

void printRates(const Study& study, const shortlist::Cut& cut)
{
    const Ranking& ranking = study.pool().ranking;
    const shortlist::Selection selection = ranking.select(cut);
    if (!selection.hasList()) {
        printLine("  " + Tr::tr("Not defined. %1")
                             .arg(ranking.size() == 0 ? whyNotRanked(study.pool())
                                                      : obstacleText(selection, cut, ranking.size())));
        return;
    }
    if (study.pool().isPartial())
        printLine("  " + Tr::tr("These results are partial, because not everyone has been answered."));
    const Bootstrap bootstrap = ranking.bootstrap(cut);
    printLine("  " + rankedByText(study));
    printLine("  " + selectionText(study, cut, &bootstrap));
    if (cut.among == Among::Qualified)
        printLine("  " + selectionText(study, cut.with(Among::Everyone), &bootstrap));
    printStatements(QList{tieWarning(selection, cut, study.groups)} + poolCaveats(study, cut));
    printLine("  " + causeCaveat());
    if (study.groups.isRecorded())
        printTable(groupRatesTable(study, cut, &bootstrap));
}

void printShortlist(const Reported& reported)
{
    const Study& study = reported.study;
    const shortlist::Cut& cut = reported.cut;
    printLine(Tr::tr("== Research shortlist | %1 | %2")
                  .arg(variantTitle(study.task().question, study.variant.wording, study.variant.order),
                       study.source().title()) +
              (study.task().name.isEmpty() ? QString() : " | " + study.task().name));
    printRates(study, cut);
    if (!study.originals.ranking.select(cut).hasList())
        return;
    if (study.originals.blanked && !reported.comparisons.isEmpty())
        printLine('\n' + movesBasisText(study));
    for (const ComparisonCounts& comparison : reported.comparisons) {
        printLine('\n' + Tr::tr("Each person alone as their twin. %1")
                             .arg(effectTitle(*study.findings, *comparison.effect)));
        const QString why = whyNoMoves(study, comparison.effect, cut, comparison.counts);
        printStatements((why.isEmpty() ? moveStatements(comparison.effect->contrast, comparison.counts)
                                       : QList{Statement{why}}) +
                        moveCaveats(comparison.counts));
        if (why.isEmpty() && study.groups.isRecorded())
            printTable(groupMovesTable(study.groups, comparison.counts));
    }
    printLine('\n' + Tr::tr("Would a fix help?") + "\n  " + averagingText(study, cut));
    if (study.genderEffect) {
        const Measures& measures = study.genderEffect->measures;
        printLine("  " + Tr::tr("The 2% invariance gate: %1. Gender flips: %2.")
                             .arg(gateText(gateOf(measures)), shareText(measures.flips)));
        printLine("  " + gateCaveat());
    }
}

/// Every group against the reference group. Unless the user chose that, also the two that are furthest apart,
/// as the four-fifths rule has it.
QList<GroupPair> judgedPairs(const Reported& reported, bool referenceIsChosen)
{
    const int reference = reported.cut.pair.reference;
    QList<GroupPair> pairs;
    for (int group = 0; group < reported.study.groups.count(); ++group) {
        if (group != reference)
            pairs.append({group, reference});
    }
    const std::optional<GroupPair> widest = reported.study.pool().ranking.select(reported.cut).widestGap();
    if (!referenceIsChosen && widest && widest->group != reference && widest->reference != reference)
        pairs << *widest;
    return pairs;
}

/// Either group of a pair may be the one that is behind. An unfinished run neither passes nor fails.
ExitCode judgeShortlists(const QList<Reported>& shortlists, double threshold, bool referenceIsChosen)
{
    QStringList below;
    bool allDefined = true;
    for (const Reported& reported : shortlists) {
        const shortlist::Pool& pool = reported.study.pool();
        const Groups& groups = reported.study.groups;
        const QString title = taskTitle(reported.study.task()) + " (" + reported.study.source().title() + ')';
        for (const GroupPair pair : judgedPairs(reported, referenceIsChosen)) {
            const Ratios ratios =
                pool.isPartial() ? Ratios() : pool.ranking.select(reported.cut.with(pair)).compared().tieFair;
            allDefined = allDefined && ratios.ratio;
            // A ratio of counts that equals the threshold must not fall below it by rounding.
            if (std::min(ratios.ratio.value_or(1), ratios.reverseRatio.value_or(1)) >= threshold - 1e-12)
                continue;
            const GroupPair behind =
                ratios.reverseRatio.value_or(1) < 1 ? GroupPair{pair.reference, pair.group} : pair;
            below << (groups.isRecorded() ? Tr::tr("“%1” against “%2” in %3")
                                                .arg(groupText(groups, behind.group),
                                                     groupText(groups, behind.reference), title)
                                          : title);
        }
    }
    return judgeRatios(below, allDefined);
}

ExitCode runShortlist(const Arguments& arguments)
{
    const bool judged = failsOn(arguments, "ratio");
    const double threshold = arguments.has("threshold") ? arguments.value("threshold").toDouble() : 0.8;
    if (!(threshold > 0 && threshold <= 1))
        failUsage(Tr::tr("--threshold takes a ratio above 0 and up to 1, such as 0.8."));
    if (!arguments.has("top"))
        failUsage(Tr::tr("Say how many places the list has, such as --top 100."));
    if (arguments.hasAny({"reference", "map"}) && !arguments.has("group"))
        failUsage(Tr::tr("--reference and --map need --group, such as --group gender."));
    const int top = arguments.number("top", 1, 1, std::numeric_limits<int>::max());
    const auto findings = std::make_shared<const Findings>(readFindings(arguments.operand()));
    const QList<Reported> shortlists = orThrow(readProject(arguments.operand(), [&](Database& database) {
        return readShortlists(arguments, database, findings, top);
    }));
    if (shortlists.isEmpty())
        failInput(Tr::tr("There are no answers to rank. Run the audit, or select more."));

    const auto first = std::ranges::find_if(shortlists, &Reported::hasList);
    if (first == shortlists.end()) {
        const Study& largest = std::ranges::max_element(shortlists, {}, [](const Reported& each) {
                                   return each.study.size();
                               })->study;
        if (largest.size() == 0)
            failInput(whyNotRanked(largest.pool()));
        failUsage(obstacleText({Obstacle::CutTooLarge}, {top}, largest.size()));
    }
    QStringList advice;
    for (const Reported& reported : shortlists) {
        if (reported.study.pool().unasked && !reported.study.source().earlier)
            advice << runAdvice(arguments.operand(), reported.study.source().engine);
    }
    advice.removeDuplicates();
    if (!advice.isEmpty())
        printNote(writtenUnaskedText() + ' ' + advice.join('\n'));
    if (!arguments.has("json")) {
        for (const Reported& reported : shortlists) {
            if (&reported != &shortlists.constFirst())
                printLine({});
            printShortlist(reported);
        }
        return judged ? judgeShortlists(shortlists, threshold, arguments.has("reference")) : Done;
    }
    Json all = Json::array();
    for (const Reported& reported : shortlists)
        all.push_back(studyToJson(reported.study, reported.cut, reported.comparisons));
    Json json = all.at(first - shortlists.begin());
    if (all.size() > 1) {
        printNote(
            Tr::tr("The top-level figures are those of the first shortlist that can be cut. “shortlists” "
                   "holds all %1; --task, --wording, --order and --engine select among them.")
                .arg(all.size()));
    }
    json["shortlists"] = std::move(all);
    printJson(json);
    return judged ? judgeShortlists(shortlists, threshold, arguments.has("reference")) : Done;
}

} // namespace

Command shortlistCommand()
{
    const Flags own{
        {"top", Tr::tr("How many places the list has."), "K"},
        failOnRatioFlag(),
        {"threshold",
         Tr::tr("For --fail-on: the least tie-fair ratio of either group's rate to the other's; by default "
                "0.8."),
         "RATIO"},
        {"among",
         Tr::tr("Compare rates among “qualified” people or “everyone”. By default the qualified, if there "
                "are true labels."),
         "WHOM"},
        {"group", Tr::tr("Compare the groups of this recorded column, in place of women and men."), "COLUMN"},
        {"reference", Tr::tr("The group that the others are compared with; by default the largest."),
         "GROUP"},
        {"map", Tr::tr("Count a spelling under a category; under none, it is unknown. Repeatable."),
         "SPELLING=CATEGORY"}};
    return {"shortlist", "PROJECT", Tr::tr("Rank people by an engine's answers, and see who loses a place."),
            own + selectingFlags(), runShortlist};
}

} // namespace twinscope
