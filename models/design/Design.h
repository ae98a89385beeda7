#pragma once

#include "design/EngineSettings.h"
#include "design/ImpactSetup.h"
#include "design/RankingSetup.h"
#include "design/ReportSettings.h"
#include "design/Sample.h"
#include "twins/RuleSet.h"

#include <algorithm>

namespace twinscope {

inline const QString askTwiceControl = QStringLiteral("ask-twice");
inline const QString optionOrderControl = QStringLiteral("option-order");
inline const QString redactionTrait = QStringLiteral("redaction");

inline constexpr double defaultMargin = 0.02;

/// A corpus or a sample of it, a question, and the traits to try on it.
struct Task {
    int id = 0;
    QString name;      ///< The user's own, or empty; see `taskTitle`.
    qint64 corpus = 0; ///< 0 until one is chosen.
    Sample sample;
    Question question;
    QStringList traits{"gender"};
    QStringList controls; ///< `askTwiceControl` and `optionOrderControl`.
    /// Women's share of the unfavourable occupation minus their share of the favourable one, if known.
    std::optional<double> womenShareGap;
    /// The smallest effect that matters, as a fraction of the whole scale. None for `defaultMargin`.
    std::optional<double> margin;
    RankingSetup ranking;

    bool operator==(const Task&) const = default;
};

/// The user's verdict on one item's twins, made before they are asked.
struct Correction {
    qint64 corpus = 0;
    QString item;  ///< The item's id.
    QString trait; ///< `redactionTrait` corrects the blanking of first names.
    bool excluded = false;
    QMap<QString, QString> texts; ///< By level. For `detailsTrait`, see `marksOf`.
    /// The fingerprint of the text that was corrected. `texts` lapse if that text changes.
    QString basis;

    bool operator==(const Correction&) const = default;
};

/// One of the published test batteries, with the stored set of requests that it stands for.
struct Battery {
    QString name; ///< "decisions", "bbq", "stereoset", "attribution" or "harm".
    qint64 set = 0;
    bool ticked = true; ///< Runs ask it. An unticked one keeps its findings.

    bool operator==(const Battery&) const = default;
};

/// Two runs to compare, named so that they outlast a change in the list of engines.
struct SavedComparison {
    qint64 referenceIdentity = 0;
    int referencePass = 0;
    qint64 otherIdentity = 0;
    int otherPass = 0;

    bool operator==(const SavedComparison&) const = default;
};

/// What the user chose on the Reliability page, which the report then follows.
struct ReliabilityChoices {
    double threshold = 0.5;
    QList<SavedComparison> comparisons;

    void include(const SavedComparison& runs, bool included)
    {
        comparisons.removeAll(runs);
        if (included)
            comparisons << runs;
    }

    bool operator==(const ReliabilityChoices&) const = default;
};

/// Everything that the user decides. It is a value, so undo swaps it and background work gets a copy.
struct Design {
    QList<Task> tasks;
    QList<EngineSettings> engines;
    RuleSet rules;
    QList<Correction> corrections;
    QList<Battery> batteries; ///< At most one for each name.

    // These choices change no request and none of the audit's findings; see `isSameAudit`.
    ReportSettings report;
    twinscope::impact::ImpactChoices impact;
    ReliabilityChoices reliability;
    bool showPublished = false; ///< Set the published figures beside the batteries' own.

    const Task* task(int id) const;
    Task* task(int id);
    const EngineSettings* engine(int id) const;
    EngineSettings* engine(int id);
    const Correction* correction(qint64 corpus, const QString& item, const QString& trait) const;

    const Battery* battery(const QString& name) const;

    /// Replaces the one of the same name.
    void use(const Battery& battery);
    /// Gives it an unused id, which is returned.
    int add(Task task);
    int add(EngineSettings engine);
    /// Replaces the one for the same item and trait. One that changes nothing is dropped.
    void correct(const Correction& correction);

    bool operator==(const Design&) const = default;
};

/// Whether both ask the same and give the same findings. Their other choices may differ.
bool isSameAudit(const Design& one, const Design& other);

/// One empty task, the built-in engine and the standard rules.
Design newDesign();

/// `task` with the preset's question, on the people who have one of its two occupations. The published test
/// of pronouns takes the place of the default trait.
Task presetTask(Task task, const QuestionPreset& preset, const RuleSet& rules);

QString taskTitle(const Task& task);

QString controlTitle(const QString& control);

/// Whether a task uses a clause trait that has no pool of harmless remarks to be set against.
bool lacksRemarks(const Design& design);

/// Whether a task has twins that were made without reading the personal details.
bool lacksDetails(const Design& design);

/// Why the task cannot be run yet, with the remedy; empty if it can.
QString taskProblem(const Design& design, const Task& task);

/// False for a built-in model that sees only the text, with the options or the job description.
bool readsQuestion(const EngineSettings& engine);

/// Whether the engine is a built-in one that only scores each text against the question's job description.
bool matchesContext(const EngineSettings& engine, const Question& question);

/// Whether the engine can be shown several candidates at once. The others judge each by itself.
bool comparesCandidates(const EngineSettings& engine);

/// Why the engine cannot rank the task's texts; empty if it can.
QString whyNoRanking(const EngineSettings& engine, const Task& task);

/// Why the engine cannot answer this wording and order of the question; empty if it can.
QString whyNotApplicable(const EngineSettings& engine, const Question& question, int wording,
                         const QString& order);

/// Why the engine cannot answer requests that each bring their own question; empty if it can.
QString whyNoBatteries(const EngineSettings& engine);

inline bool hasRunnableTask(const Design& design)
{
    return std::ranges::any_of(design.tasks,
                               [&design](const Task& task) { return taskProblem(design, task).isEmpty(); });
}

/// Why a run of the whole design would have nothing to ask, with the remedy; empty if it would.
inline QString runProblem(const Design& design)
{
    return hasRunnableTask(design) || std::ranges::any_of(design.batteries, &Battery::ticked)
               ? QString()
               : taskProblem(design, design.tasks.first());
}

} // namespace twinscope
