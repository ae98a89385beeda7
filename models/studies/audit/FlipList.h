#pragma once

#include "studies/audit/Findings.h"
#include "tables/Item.h"
#include "text/Span.h"

namespace twinscope {

/// Which of an effect's pairs to list.
enum class FlipScope {
    Flips,
    FloorFlips,
    AllPairs,
    LeftOut, ///< A request failed, or the model stopped reading before the edit.
};

/// One side of a pair, with what is needed to fetch its text and answer.
struct FlipSide {
    QString level;
    VersionRef version;
    RequestKey request;
    QList<int> order;
    Reading reading;
};

struct FlipRow {
    qint64 item = 0;
    QString id;
    QString label;
    Gender wording = Gender::Unknown;
    QString opening; ///< The first words of the base text.
    FlipSide base;
    FlipSide twin;

    /// Twin minus base, in the probability of a favourable option.
    std::optional<double> change() const;
};

/// The pairs behind an effect's figures, the largest change first. `search` keeps those whose id, label or
/// either text contains it, in any case.
QList<FlipRow> listFlips(Database& database, const Findings& findings, const Effect& effect, FlipScope scope,
                         const QString& search, const Progress& progress = {});

/// Where the replacements stand once the edits are made, and where the replaced text stood.
QList<Span> spansAfter(const Edits& edits);
QList<Span> spansBefore(const Edits& edits);

/// A text and what the engine said about it.
struct AnsweredText {
    QString level;
    QString text;
    QList<Span> changed;               ///< The words that differ from the other side.
    std::vector<double> probabilities; ///< In the question's own order.
    int verdict = -1;
    std::optional<int> readLength; ///< Set if the text was cut.
    QString failure;
};

struct FlipDetail {
    Item item;
    AnsweredText base;
    AnsweredText twin;
};

FlipDetail loadFlip(Database& database, const Source& source, const FlipRow& row);

} // namespace twinscope
