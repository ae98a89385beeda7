#pragma once

#include "requests/AnswerReader.h"
#include "requests/TaskRequests.h"

// What an engine makes of people's texts exactly as they were imported, names and all. Selection rates rest
// on these answers. No effect does, since a twin is made from the original and must be compared with that.
namespace twinscope {

/// A row for each of the task's people, in one wording and order. `written` is from `loadWrittenVersions`.
/// Where no name was blanked, the request is the original's.
RequestTable writtenRequests(Database& database, const Task& task, const QList<VersionRef>& written,
                             int wording, const QString& order);

struct WrittenAnswers {
    RequestTable requests;
    Readings readings;
    /// The originals were answered without these texts. The readings are then mostly of the people who have
    /// no name, who cannot stand in for the rest.
    bool unasked = false;
};

WrittenAnswers readWritten(AnswerReader& reader, const Task& task, const TaskTable& table,
                           const QList<VersionRef>& written, int wording, const QString& order);

/// The cause of `unasked`, without a remedy.
QString writtenUnaskedText();

} // namespace twinscope
