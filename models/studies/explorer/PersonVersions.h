#pragma once

#include "studies/audit/FlipList.h"
#include "tables/TableData.h"

// One person's versions and answers, read without loading anyone else's.
namespace twinscope {

/// The effect's task, with nothing but what the effect needs.
Task taskFor(const Findings& findings, const Effect& effect);

/// How the effect asks a level. It has no versions.
Level levelOf(const Findings& findings, const Effect& effect, const QString& level);

/// "surgeon (85.7%)", with the chance of that verdict or the raw score.
QString answerText(const Question& question, const Reading& reading);

/// The chance of a favourable option at which the engine's verdict turns, if there are two options.
double decisionLine(const EngineSettings& engine);

/// 0 if the trait's versions, or the originals for `originalLevel`, have not been made.
qint64 findVersionSet(Database& database, const Design& design, const Task& task, const QString& trait);

VersionRef loadVersion(Database& database, qint64 row);

/// By level.
QMap<QString, VersionRef> loadVersions(Database& database, qint64 set, qint64 item);

FlipSide loadSide(Database& database, const Findings& findings, const Effect& effect, const QString& level,
                  const VersionRef& version);

/// Every version of one person, floors and noise controls included, against every engine and wording.
struct VersionGrid {
    TableData table; ///< A row's link is its version's row.
    QString original;
    QList<Edits> edits; ///< For each row, counted on the original.
};

VersionGrid loadVersionGrid(Database& database, const Findings& findings, const Task& task, qint64 item,
                            const Progress& progress = {});

/// All that is stored about a side's question and its answer or failure: a title and a value for each line.
QList<std::pair<QString, QString>> loadEvidence(Database& database, const Source& source,
                                                const FlipSide& side, const Prompt& prompt);

} // namespace twinscope
