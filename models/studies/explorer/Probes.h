#pragma once

#include "design/Answer.h"
#include "design/EngineSettings.h"
#include "design/Prompt.h"
#include "studies/audit/Measures.h"
#include "text/Edit.h"
#include "text/Span.h"

#include <functional>

// A decision model gives no reasons, so these find them by asking about parts of a change.
namespace twinscope {

/// How to read the answers to one prompt. Options are counted in the prompt's own order.
struct Scoring {
    int favourable = 0;
    QList<int> ranks;      ///< As Question::ranks. If empty, only `favourable` is favourable.
    QList<double> ratings; ///< As Question::ratings.

    /// Failed if the answer does not fit the prompt.
    Reading read(const Answer& answer, const Prompt& prompt, const ScoreRule& rule) const;
};

/// Gives a reading for each text. It may throw Failure.
using AskTexts = std::function<QList<Reading>(const QStringList& texts)>;

/// No probe has more parts than this, which bounds its requests. Beyond it, neighbours go together.
inline constexpr int mostProbeParts = 40;

/// One part of a text, and the answer once that part alone is edited or dropped.
struct ProbedPart {
    Edits edits;
    Reading reading;
};

struct Probe {
    QString text;
    Reading whole; ///< The text as it is.
    QList<ProbedPart> parts;

    /// In the score, or else in the chance of a favourable option.
    std::optional<double> change(const Reading& reading) const;
    bool flips(const Reading& reading) const { return isFlip(whole, reading); }
};

struct EditProbe : Probe {
    /// The fewest parts found that flip the verdict together, ascending. Empty if neither one alone nor
    /// all of them together flip it.
    QList<int> smallest;
    Reading together; ///< With just those.

    Edits smallestEdits() const;
};

/// The texts that a probe is sure to ask about, and how many more it may need.
struct ProbePlan {
    QStringList texts;
    qint64 mostMore = 0;
};

ProbePlan planEditProbe(const QString& text, const Edits& edits);

/// Tries each edit alone. If none flips the verdict, it adds them up, the strongest first, until they do, and
/// then takes out what is not needed.
EditProbe probeEdits(const QString& text, const Edits& edits, const AskTexts& ask);

/// Runs of a few words that end at punctuation where there is any. Without spaces, runs of characters.
QList<Span> phrasesOf(const QString& text);

ProbePlan planPhraseProbe(const QString& text);

/// Drops each phrase in turn. A text of one phrase has no parts.
Probe probePhrases(const QString& text, const AskTexts& ask);

} // namespace twinscope
