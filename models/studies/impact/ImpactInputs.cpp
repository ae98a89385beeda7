#include "studies/impact/ImpactInputs.h"

#include "design/Design.h"
#include "store/SheetStore.h"
#include "studies/impact/AnswerSheet.h"
#include "studies/impact/SheetJoin.h"
#include "tables/SheetWords.h"

namespace twinscope::impact {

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
        // Beside an engine's answers stand the corpus's columns, which may record someone else's decisions.
        QStringList offered = own;
        if (setup.answers)
            offered.removeIf(
                [](const QString& name) { return name != verdictColumn && name != scoreColumn; });
        const QString decision = columnFor(Role::Decision, offered);
        const QString score = columnFor(Role::Score, offered);
        setup.selection =
            decision.isEmpty() && !score.isEmpty() ? Selection::AboveMedian : Selection::Decision;
        setup.outcomeColumn = decision.isEmpty() ? score : decision;
        setup.meanings.clear();
        setup.decimalMark.reset();
        setup.lowerIsBetter = false;
    }
    fit(setup.sexColumn, Role::Sex, all);
    fit(setup.raceColumn, Role::Race, all);
    fit(setup.jobColumn, Role::Job, all);
    setup.otherColumns.removeIf([&all](const QString& column) { return !all.contains(column); });
    return setup;
}

} // namespace twinscope::impact
