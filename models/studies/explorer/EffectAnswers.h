#pragma once

#include "studies/audit/Findings.h"
#include "tables/Item.h"
#include "text/Edit.h"
#include "text/Span.h"

// How the explorer and the shortlist get from an effect to its requests and what the engine said to them.
namespace twinscope {

/// The contrast's pairs, followed by its floor's.
QList<LevelPair> allPairsOf(const Contrast& contrast);

/// The chance of a favourable option at which the engine's verdict turns, if there are two options.
double decisionLine(const EngineSettings& engine);

/// The prompt in which the effect asks a level.
Prompt promptOf(const Findings& findings, const Effect& effect, const QString& level);

/// One version of one item as an effect asked it, and what the engine said.
struct PairSide : StoredAnswer {
    QString level;
    VersionRef version;
    QList<int> order; ///< See OptionOrder::options.

    // Only `loadPair` fills these two.
    QString text;
    QList<Span> changed; ///< The words that differ from the other side.
};

PairSide loadSide(Database& database, const Findings& findings, const Effect& effect, const QString& level,
                  const VersionRef& version);

/// By level, the item's original and all that the effect compares. A version that it lacks reads as Absent.
QMap<QString, PairSide> loadSides(Database& database, const Findings& findings, const Effect& effect,
                                  qint64 item);

/// Two sides of one item, with their texts.
struct PairDetail {
    Item item;
    PairSide base;
    PairSide twin;
    Edits edits; ///< They turn the base text into the twin.
};

PairDetail loadPair(Database& database, qint64 item, const PairSide& base, const PairSide& twin);

/// Reads the answers of everyone in one task's sample. A person is an index into `table().items`.
class TaskAnswers
{
public:
    /// Of the task's traits, only the versions of `traits` are loaded.
    TaskAnswers(Database& database, const Findings& findings, const Task& task, const QStringList& traits);

    const TaskTable& table() const { return m_table; }

    /// Everyone's readings at the levels of these pairs.
    ItemReadings readings(const Effect& effect, const QList<LevelPair>& pairs);

    /// The person must have a reading at this level.
    VersionRef versionOf(const Effect& effect, const QString& level, std::size_t person) const;

private:
    Database& m_database;
    const Findings& m_findings;
    Task m_task;
    TaskTable m_table;
    QList<Experiment> m_experiments;
    std::optional<AnswerReader> m_reader; ///< Of `m_source`.
    int m_source = -1;
};

} // namespace twinscope
