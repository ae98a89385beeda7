#pragma once

#include "core/Progress.h"
#include "store/AnswerStore.h"

// What identifies a project's evidence: hashes of its content, and where and when each part came from.
namespace twinscope {

/// SHA-256, as hexadecimal digits. Old reports are checked against their project by the recipe in
/// docs/manual/report.md, so it can never change.
struct Digest {
    QString hash;
    qint64 rows = 0;
    /// Of answers only: when the first and the last were stored.
    QString from;
    QString to;
};

Digest corpusDigest(Database& database, qint64 corpus, const Progress& progress = {});
Digest answersDigest(Database& database, qint64 identity, const Progress& progress = {});

/// `role` is "outcomes" or "demographics".
Digest sheetDigest(Database& database, const QString& role, const Progress& progress = {});

/// The name of the sheet's file, or none if the project has no sheet in this role.
std::optional<QString> loadSheetName(Database& database, const QString& role);

/// What tells the identity from others of its model version, as given to `startRun`.
Json loadIdentityDetails(Database& database, qint64 identity);

// These two are as `timestamp` gives them.
QString loadImportTime(Database& database, qint64 corpus);
QString loadAnswerTime(Database& database, qint64 identity, const RequestKey& request);

} // namespace twinscope
