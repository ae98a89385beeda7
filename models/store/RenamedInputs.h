#pragma once

#include "design/Design.h"
#include "store/Database.h"

#include <QHash>

// Twins, runs and records are found by fingerprints of the design, and corrections are part of those. These
// keep them findable when a correction has to lose its content. Call them inside a transaction.
namespace twinscope {

using CorrectionsChange = std::function<void(QList<Correction>&)>;

/// Files what was made under each of the designs as if it had been made with its corrections changed. Where
/// two designs become alike, the first has its way.
void renameVersionInputs(Database& database, const QList<Design>& designs, const CorrectionsChange& change);

/// `names` gives the new `inputs` or `setting` for an old one.
void renameFindingRecords(Database& database, const QHash<QString, QString>& names);

/// In the recorded predictions and the test families, which hold a copy of them.
void changeRegisteredCorrections(Database& database, const CorrectionsChange& change);

} // namespace twinscope
