#include "store/FindingRecordStore.h"

#include "store/AnswerStore.h"

namespace twinscope {
namespace {

Outcome storedOutcome(const Database& database, const QString& name)
{
    for (const Outcome outcome :
         {Outcome::Detected, Outcome::Unsteady, Outcome::Inconclusive, Outcome::NotDetected}) {
        if (name == QLatin1String(outcomeName(outcome)))
            return outcome;
    }
    database.failAsDamaged();
}

} // namespace

QList<FindingRecord> loadFindingRecords(Database& database)
{
    QList<FindingRecord> records;
    for (Rows rows = database.query(
             "SELECT id, recorded_at, inputs, setting, audit, question, engine, model_version, trait, "
             "contrast, people, outcome, finding FROM finding_record ORDER BY id");
         rows.next();) {
        records.append({rows.integer(0), QDateTime::fromString(rows.text(1), Qt::ISODate), rows.text(2),
                        rows.text(3), rows.text(4), rows.text(5), rows.text(6), rows.text(7), rows.text(8),
                        rows.text(9), rows.integer(10), storedOutcome(database, rows.text(11)),
                        rows.text(12)});
    }
    return records;
}

void saveFindingRecord(Database& database, const FindingRecord& record)
{
    database.execute("INSERT OR REPLACE INTO finding_record VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                     "?, ?, ?)",
                     record.id, timestamp(), record.inputs, record.setting, record.audit, record.question,
                     record.engine, record.modelVersion, record.trait, record.contrast, record.people,
                     QString(outcomeName(record.outcome)), record.finding);
}

qint64 countEvidence(Database& database)
{
    return countAnswers(database) + database.integer("SELECT count(*) FROM failure");
}

qint64 loadRecordedEvidence(Database& database)
{
    return database.integer("SELECT count FROM recorded_evidence");
}

void saveRecordedEvidence(Database& database, qint64 count)
{
    database.execute("INSERT OR REPLACE INTO recorded_evidence VALUES (1, ?)", count);
}

} // namespace twinscope
