#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "store/Database.h"

#include <array>

namespace twinscope {

/// Which column plays which part, by name. Empty means that none does.
struct AnswerColumns {
    QString id;
    QString verdict;
    QString score; ///< One number: a raw score, or the favourable option's probability.
    QMap<QString, QString> probabilities; ///< By option, as `labelKey` spells it.
};

/// The user's overrides. Whatever is not set is guessed; an empty column name means "use none".
struct AnswerOptions {
    std::optional<QString> idColumn;
    std::optional<QString> verdictColumn;
    std::optional<QString> scoreColumn;
    QMap<QString, QString> probabilityColumns; ///< By option.
    std::optional<QChar> delimiter;
    std::optional<QChar> decimalMark;
    // Unless set, these stay as the engine's ScoreRule has them.
    std::optional<bool> isProbability;
    std::optional<double> passMark;
    std::optional<bool> lowerIsBetter;
    QString yesMeans; ///< The option that "yes", "true" or 1 stands for among the verdicts, or empty.
};

enum class RowFate { Stored, AlreadyStored, Conflicting, UnknownId, Empty, Unreadable };

inline constexpr std::array rowFates{RowFate::Stored,    RowFate::AlreadyStored, RowFate::Conflicting,
                                     RowFate::UnknownId, RowFate::Empty,         RowFate::Unreadable};

/// "stored", "already_stored", "conflicting", "unknown_id", "empty" or "unreadable", as in JSON.
QString rowFateName(RowFate fate);

struct AnswerRow {
    qint64 line = 0;
    RowFate fate = RowFate::Stored;
    QString id;
    QString detail; ///< How the answer was read, or why it was not.
};

/// How a file of answers is read. Every row has exactly one fate.
struct AnswerAccount {
    QString format;
    QStringList columnNames;
    QStringList optionNames; ///< Of all the project's questions.
    AnswerColumns columns;
    ScoreRule rule;             ///< The engine's, with the overrides and guesses worked in.
    bool hasYesOrNo = false;    ///< The verdicts include such words.
    QString yesMeans;           ///< The option that "yes" is read as. Empty if the user has yet to say.
    bool asksDirection = false; ///< The user has yet to say which end of the scores is better.
    QString problem; ///< Why the file cannot be imported like this, with the remedy; empty if it can.
    QStringList warnings;
    std::array<qint64, rowFates.size()> counts{};
    QList<AnswerRow> leftOut;  ///< The rows whose answer is not in the project afterwards, blank ones aside.
    QList<AnswerRow> examples; ///< The first of the others.
    qint64 unanswered = 0;     ///< The engine's requests that still have no answer afterwards.
    qint64 failed = 0;         ///< Those of them that this file leaves as failed requests.

    qint64 count(RowFate fate) const { return counts.at(static_cast<std::size_t>(fate)); }

    /// Only the first problem is kept.
    void complain(const QString& text)
    {
        if (problem.isEmpty())
            problem = text;
    }
};

/// Throws the account's `problem`, if it has one: as Usage where the user must say which way a column points.
void throwProblem(const AnswerAccount& account);

/// Says what `storeAnswerFile` would do, and stores no answer. It may have to make the twins, so it needs the
/// project's writer. Throws Failure if the file is no table.
AnswerAccount previewAnswerFile(Database& database, const Design& design, const EngineSettings& engine,
                                const QString& path, const AnswerOptions& options,
                                const Progress& progress = {});

/// Stores the file's new answers, and the design with the engine's new ScoreRule: all of it, or nothing.
/// Throws Failure, also for the account's `problem`.
AnswerAccount storeAnswerFile(Database& database, const Design& design, const EngineSettings& engine,
                              const QString& path, const AnswerOptions& options,
                              const Progress& progress = {});

} // namespace twinscope
