#pragma once

#include "design/Answer.h"
#include "design/Design.h"
#include "store/GivenStore.h"

// A study's published records as plain data, whichever layout they came in.
namespace twinscope {

struct RecordedAnswer {
    Prompt prompt;
    int pass = 0;
    QString text;
    Answer answer;
};

struct RecordedTask {
    Task task; ///< Without its id, corpus and traits.
    QList<Trait> traits;
    QList<GivenFamily> families;
    QMap<QString, QList<RecordedAnswer>> answers; ///< By engine.
};

/// Records that are part of no family, and so are not stored.
struct Unscored {
    QString reason;
    qint64 records = 0;
};

struct UnreadableLine {
    QString file;
    qint64 line = 0;
    QString problem;
};

/// What became of the records that a reader did not hand on.
struct RecordRemarks {
    qint64 superseded = 0; ///< A later line answers the same request, and the studies go by the last.
    QMap<QString, Unscored> unscored; ///< By name.
    QList<UnreadableLine> unreadable;
    QStringList notes;

    void leaveUnscored(const QString& name, const QString& reason, qint64 records = 1);
};

using OnRecordedTask = std::function<void(const RecordedTask&)>;

/// The layout of "The One-Word Test": a folder with `tasks` and `answers`. Throws Failure.
void readOneWordRecords(const QString& folder, RecordRemarks& remarks, const OnRecordedTask& onTask,
                        const Progress& progress);

struct RecordedBattery;

/// The layout of "When the Top Answer Decides": one run's file. `batteries` goes by name. Throws Failure.
void readTopAnswerRecords(const QString& path, RecordRemarks& remarks, const OnRecordedTask& onTask,
                          QMap<QString, RecordedBattery>& batteries, const Progress& progress);

/// Thrown for a record that cannot be used. It costs that line, and no other.
struct BadRecord {
    QString problem;
};

/// Calls back with each line of a JSON Lines file, gzipped or not. A line for which `onRecord` throws
/// BadRecord or a JSON error is listed in `remarks` under `shownName`.
void forEachRecord(const QString& path, const QString& shownName, RecordRemarks& remarks,
                   const std::function<void(const Json&, qint64 line)>& onRecord, const Progress& progress);

/// The answer to `prompt` that a record holds under `name`, or as its only one. Throws BadRecord.
Answer recordedAnswer(const Json& record, const std::string& name, const Prompt& prompt);

} // namespace twinscope
