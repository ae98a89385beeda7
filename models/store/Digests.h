#pragma once

#include "core/Progress.h"

// SHA-256 over what a project holds, as hexadecimal digits. Old reports are checked against their project by
// the recipe in docs/report.md, so it can never change.
namespace twinscope {

class Database;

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

} // namespace twinscope
