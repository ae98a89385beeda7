#pragma once

#include "store/Database.h"

// What is stored and looked up to learn whether a model reads the passage that a trait edits.
namespace twinscope {

/// Two texts that differ only in the place of one person's edit. They get different answers if it is read.
struct PassageProbe {
    qint64 high = 0;
    qint64 low = 0;
};

/// `inputs` is the experiment's.
void storePassageProbes(Database& database, qint64 identity, const QString& inputs,
                        const QList<PassageProbe>& probes);
QList<PassageProbe> loadPassageProbes(Database& database, qint64 identity, const QString& inputs);

/// The median length of some evenly spaced texts of a set.
qsizetype typicalTextLength(Database& database, qint64 set);

/// The texts of the first few versions in `set`, each after that of its original.
std::vector<std::pair<qint64, qint64>> loadFirstTwins(Database& database, qint64 originalSet, qint64 set);

} // namespace twinscope
