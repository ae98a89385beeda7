#pragma once

#include "core/Progress.h"
#include "design/Answer.h"
#include "design/Prompt.h"

#include <QDir>
#include <QMap>

// What the readers of the two studies' published records have in common.
namespace twinscope {

struct RecordedAnswer {
    Prompt prompt;
    int pass = 0;
    QString text;
    Answer answer;
};

/// Records that nothing in the project scores, and that are therefore not stored.
struct Unscored {
    QString reason;
    qint64 records = 0;
};

struct UnreadableLine {
    QString file;
    qint64 line = 0;
    QString problem;
};

/// What became of the records that were not stored.
struct RecordRemarks {
    qint64 superseded = 0; ///< A later line answers the same request, and the studies go by the last.
    QMap<QString, Unscored> unscored; ///< By name.
    QList<UnreadableLine> unreadable;
    QStringList notes;

    void leaveUnscored(const QString& name, const QString& reason, qint64 records = 1);
};

/// Thrown for a record that cannot be used. It costs that line, and no other.
struct BadRecord {
    QString problem;
};

/// The paths of the folder's JSON Lines files. One that was unpacked beside its archive comes once.
QStringList recordFiles(const QDir& folder);

/// The name of such a file without its endings, which is that of a cue or a run.
QString recordName(const QString& path);

/// Calls back with each line of a JSON Lines file, gzipped or not. A line for which `onRecord` throws
/// BadRecord or a JSON error is listed in `remarks` under `shownName`.
void forEachRecord(const QString& path, const QString& shownName, RecordRemarks& remarks,
                   const std::function<void(const Json&)>& onRecord, const Progress& progress);

/// The record's answer to `prompt`: its only one, or else the one under `name`. Throws BadRecord.
Answer recordedAnswer(const Json& record, const Prompt& prompt, const std::string& name = {});

} // namespace twinscope
