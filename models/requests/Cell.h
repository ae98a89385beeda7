#pragma once

#include "store/AnswerStore.h"
#include "store/VersionStore.h"
#include "studies/audit/Measures.h"

namespace twinscope {

/// One trait or noise control of a task, in one wording and option order.
struct CellId {
    int task = 0;
    QString trait;
    int wording = 0;
    QString order;

    /// As stored by `markAsked`.
    QString key() const;
    bool isControl() const { return trait == askTwiceControl || trait == optionOrderControl; }
    bool operator==(const CellId&) const = default;
};

/// One request for each item that has this level.
struct Level {
    Prompt prompt;
    QList<int> order; ///< See OptionOrder::options.
    int pass = 0;
    QList<VersionRef> versions;
};

/// The one statement of what a design asks and compares. The plan, the findings and the flip list all
/// work from it, so they cannot disagree.
struct Cell {
    CellId id;
    QString inputs; ///< Changes with the cell's requests. Empty while its versions are not prepared.
    QMap<QString, Level> levels; ///< The original among them.
    QList<Contrast> contrasts;
};

/// None while the task's question is incomplete.
QList<Cell> cellsOf(const Design& design, const Task& task, const TaskTable& table);

/// `traitTitle` and `levelTitle`, which also know the noise controls.
QString cellTitle(const RuleSet& rules, const QString& trait);
QString cellLevelTitle(const RuleSet& rules, const QString& trait, const QString& level);

/// Why the engine is not asked this cell; empty if it is.
QString whyNotApplicable(const EngineSettings& engine, const Task& task, const CellId& cell);

/// Probabilities in the question's own order that total 1, from an answer to the options in `order`.
std::vector<double> normalised(const Answer& answer, const QList<int>& order);

/// Reads one identity's answers for one task, each prompt's only once.
class Readings
{
public:
    Readings(Database& database, const Task& task, const TaskTable& table, const EngineSettings& engine,
             qint64 identity);
    ~Readings();

    Families families(const Cell& cell);

    /// The number of distinct requests that have neither an answer nor a failure.
    qint64 pendingRequests(const Cell& cell);

private:
    struct ByText;
    const ByText& answersTo(const Level& level);
    Reading readingOf(const Answer& answer, const QList<int>& order) const;

    Database& m_database;
    Families m_blank;
    QString m_target;
    ScoreRule m_scoreRule;
    qint64 m_identity;
    std::map<std::pair<QByteArray, int>, std::unique_ptr<ByText>> m_answers;
};

} // namespace twinscope
