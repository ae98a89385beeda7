#include "studies/impact/ImpactInputs.h"

#include "design/Design.h"
#include "store/SheetStore.h"
#include "studies/impact/AnswerSheet.h"
#include "studies/impact/Scores.h"
#include "tables/SheetJoin.h"
#include "tables/SheetWords.h"

#include <set>

namespace twinscope::impact {
namespace {

QString outcomeColumnFor(Role role, const ImpactSetup& setup, const Sheet& outcomes)
{
    QStringList offered = outcomes.columnNames();
    // Beside an engine's answers stand the corpus's columns, which may record someone else's decisions.
    if (setup.answers)
        offered.removeIf([](const QString& name) { return name != verdictColumn && name != scoreColumn; });
    return columnFor(role, offered);
}

} // namespace

ImpactInputs loadImpactInputs(Database& database, const Design& design, const Progress& progress)
{
    const ImpactChoices& choices = design.impact;
    loadSheets(database, choices, progress);
    ImpactInputs inputs{choices.setup, choices.outcomes.sheet(), choices.demographics.sheet()};
    if (const auto& answers = choices.setup.answers)
        inputs.outcomes =
            std::make_shared<const Sheet>(loadAnswerSheet(database, design, *answers, progress));
    return inputs;
}

ImpactSetup withSelection(ImpactSetup setup, Selection selection, const Sheet& outcomes)
{
    const bool byDecision = selection == Selection::Decision;
    if (byDecision != (setup.selection == Selection::Decision)) {
        const QString guess = outcomeColumnFor(byDecision ? Role::Decision : Role::Score, setup, outcomes);
        setup.outcomeColumn = guess.isEmpty() ? setup.outcomeColumn : guess;
        setup.stageColumns.clear();
    }
    setup.selection = selection;
    const SheetColumn* column = outcomes.find(setup.outcomeColumn);
    if (selection != Selection::PassMark || !column)
        return setup;
    std::set<double> scores;
    for (const std::optional<double>& score : readScores(*column, setup.decimalMark, false).ofValue) {
        if (score)
            scores.insert(*score);
    }
    if (!scores.empty() && (setup.passMark < *scores.begin() || setup.passMark > *scores.rbegin()))
        setup.passMark = *std::next(scores.begin(), std::ssize(scores) / 2);
    return setup;
}

ImpactSetup fitted(ImpactSetup setup, const Sheet& outcomes, const Sheet* demographics)
{
    const auto fit = [](QString& column, Role role, const QStringList& offered) {
        if (!offered.contains(column))
            column = columnFor(role, offered);
    };
    const QStringList own = outcomes.columnNames();
    QStringList all = own;
    fit(setup.idColumn, Role::Id, own);
    if (demographics) {
        const QStringList theirs = demographics->columnNames();
        fit(setup.demographicsIdColumn, Role::Id, theirs);
        for (const QString& column : theirs) {
            if (column != setup.demographicsIdColumn)
                all << joinedName(outcomes, column);
        }
    }
    if (!own.contains(setup.outcomeColumn)) {
        const QString decision = outcomeColumnFor(Role::Decision, setup, outcomes);
        const QString score = outcomeColumnFor(Role::Score, setup, outcomes);
        setup.selection =
            decision.isEmpty() && !score.isEmpty() ? Selection::AboveMedian : Selection::Decision;
        setup.outcomeColumn = decision.isEmpty() ? score : decision;
        setup.decimalMark.reset();
        setup.lowerIsBetter = setup.directionStated = false;
    }
    if (!setup.countColumn.isEmpty() && !own.contains(setup.countColumn)) {
        setup.countColumn.clear();
        setup.rowKind = RowKind::Unstated;
    }
    if (!all.contains(setup.truthColumn))
        setup.truthColumn = setup.answers && own.contains(trueVerdictColumn) ? trueVerdictColumn : QString();
    if (!all.contains(setup.ageOn) && !QDate::fromString(setup.ageOn, Qt::ISODate).isValid())
        setup.ageOn.clear();
    setup.stageColumns.removeIf([&own](const QString& column) { return !own.contains(column); });
    setup.meanings.removeIf([&all](const auto& column) { return !all.contains(column.key()); });
    fit(setup.sexColumn, Role::Sex, all);
    fit(setup.raceColumn, Role::Race, all);
    fit(setup.jobColumn, Role::Job, all);
    setup.otherColumns.removeIf([&all](const QString& column) { return !all.contains(column); });
    return setup;
}

ImpactSetup withAgeTable(ImpactSetup setup, const QStringList& columns)
{
    static const QRegularExpression age = wholeMatch(
        "(applicant|candidate)?(age(group|band|range)?|(date|year)ofbirth|birth(date|day|year)|dob)|"
        "alter(sgruppe)?|geburts(datum|jahr|tag)");
    const auto isAge = [](const QString& column) { return columnKey(column).contains(age); };
    const auto found = std::ranges::find_if(columns, isAge);
    if (found != columns.end() && std::ranges::none_of(setup.otherColumns, isAge))
        setup.otherColumns << *found;
    return setup;
}

} // namespace twinscope::impact
