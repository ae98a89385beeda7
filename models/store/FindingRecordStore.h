#pragma once

#include "stats/Outcome.h"
#include "store/Database.h"

#include <QDateTime>

namespace twinscope {

/// The outcome of one finished comparison or battery. Its words are kept as they were, since the design that
/// they came from may be gone.
struct FindingRecord {
    qint64 id = 0; ///< 0 until it is stored.
    QDateTime recordedAt;
    QString inputs;   ///< Names all that its figures depend on.
    QString setting;  ///< Names the part of that which it shares with the other traits of its run.
    QString audit;    ///< Names all the comparisons that it was adjusted with.
    QString question; ///< Or a battery's title.
    QString engine;
    QString modelVersion;
    QString trait;    ///< Its title. A battery has none.
    QString contrast; ///< Its title, or a battery's size in words.
    qint64 people = 0;
    Outcome outcome = Outcome::Inconclusive;
    QString finding;
};

/// Oldest first.
QList<FindingRecord> loadFindingRecords(Database& database);

/// Dates it, and replaces the one with its id.
void saveFindingRecord(Database& database, const FindingRecord& record);

/// The answers and lasting failures in the project.
qint64 countEvidence(Database& database);

/// What `countEvidence` was when findings were last recorded; 0 if they never were.
qint64 loadRecordedEvidence(Database& database);
void saveRecordedEvidence(Database& database, qint64 count);

} // namespace twinscope
