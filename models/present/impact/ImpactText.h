#pragma once

#include "studies/impact/ImpactTables.h"
#include "tables/TableColumn.h"

// The tables in plain, translated words, for the window and the command line alike.
namespace twinscope::impact {

enum ImpactColumn {
    GroupColumn,
    ApplicantsColumn,
    SelectedColumn,
    RateColumn,
    RatioColumn,
    IntervalColumn,
    ZColumn,
    FisherColumn,
    HolmColumn,
    ShortfallColumn,
    FindingColumn,
};

/// A sentence; empty where the figure is defined.
QString notDefinedText(const NotDefined& why);

/// Every wording and order of every task that can be asked, for every engine, each with a title.
QList<std::pair<QString, AnswerChoice>> answerChoices(const Design& design);

/// These four follow ImpactColumn.
TableColumns tableColumns(const ImpactSetup& setup);
QStringList columnTitles(const ImpactSetup& setup);
QStringList columnExplanations(const ImpactSetup& setup);
QStringList rowCells(const GroupRow& group, const ImpactTable& table, const ImpactSetup& setup);

/// What to bear in mind about the group's figures, in a few words each.
QStringList rowWarnings(const GroupRow& group);

/// The same in full, with the reason for whatever is not defined. One sentence each.
QStringList rowNotes(const GroupRow& group, const ImpactSetup& setup);

/// The table's finding in a sentence or two.
QString tableHeadline(const ImpactTable& table, const ImpactSetup& setup);

/// "0.500". A ratio below the threshold never prints as the threshold.
QString ratioText(const GroupRow& group, const ImpactSetup& setup);

/// What the table's rows cannot show: exclusions, rows with no outcome, and ties.
QStringList tableNotes(const ImpactTable& table, const ImpactSetup& setup);

/// "All jobs together", or the job.
QString poolTitle(const Pool& pool);

/// Who counts as selected in this pool, and how many they are.
QString cutText(const ImpactReport& report, const Pool& pool);

/// "Selected", "Not selected", a share of a place, or why the row is left out.
QString rowOutcomeText(const ImpactReport& report, const Pool& pool, int row);

/// The sources' warnings, and one line for each kind of row that was left out or is worth a look.
QStringList accountText(const ImpactReport& report);

/// "0.80".
QString thresholdText(int threshold);

/// What the tables are and are not. It goes wherever they go.
QString legalNotice();

} // namespace twinscope::impact
