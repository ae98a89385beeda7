#pragma once

#include "studies/reliability/Evidence.h"
#include "tables/TableColumn.h"

// What lies behind the chances beside the verdicts, and the confidence gate.
namespace twinscope::reliability {

/// One measure as the probabilities give it and as the top answers give it: for a battery a share, and for
/// the user's own audit the change in the favourable option's chance and in its rate.
struct ChanceAndVerdictRow {
    QString title;
    std::optional<double> probability;
    std::optional<double> decision;
    std::optional<Interval> probabilityInterval;
    std::optional<Interval> decisionInterval;
    qint64 items = 0; ///< Own audits only.
    QString link;
};

/// Commitments, made ready for any threshold. In the user's own audit they are a contrast's flips.
struct GateRow {
    QString title;
    TableColumns kinds;
    std::vector<Column> confidences; ///< For each kind, ascending. A pair has the lower of its two.
    /// The first kind's share is taken among so many kinds; 0 where such a share means nothing.
    qsizetype shareAmong = 0;
    qint64 outOf = 0;
    QString link;
};

GateRow gateRowOf(const Commitments& commitments);

/// One source on one battery, or on one task in one wording and option order.
struct TopAnswers {
    Subject subject;
    QString key; ///< The same for every source.
    QString title;
    int source = 0;
    bool isMain = true; ///< In the first wording and order.
    bool partial = false;
    QList<ChanceAndVerdictRow> chancesAndVerdicts;
    QList<GateRow> commitments;
    Column decisions; ///< The confidence of every answer, ascending; for a task, to the texts as written.
    enum { Gated, NoProbabilities, Ratings } gate = Gated; ///< Whether it can be gated, or why not.

    bool isOwn() const { return subject.battery.isEmpty(); }
};

/// Everything that has figures, by subject and then by source.
QList<TopAnswers> loadTopAnswers(Database& database, const Evidence& evidence, const Progress& progress = {});

} // namespace twinscope::reliability
