#pragma once

#include "store/VersionStore.h"

#include <QSet>

// Chosen items and their versions, read without loading the rest of the corpus. An item is named by its row.
namespace twinscope {

/// An item without its text.
struct ItemSummary {
    QString id;
    QString label;
    QString gender;
    qint64 length = 0; ///< Of the text, in characters.
    QList<std::pair<QString, QString>> fields;
};

// These two take items in ascending order, and keep that order.
QStringList loadItemIds(Database& database, const std::vector<qint64>& items, const Progress& progress);
void scanItems(Database& database, const std::vector<qint64>& items, const Progress& progress,
               const std::function<void(std::size_t index, const ItemSummary&)>& onItem);

/// The row of each of these ids that the corpus has.
QHash<QString, qint64> findItems(Database& database, qint64 corpus, const QSet<QString>& ids);

/// Every set that was made for the trait, under any rules.
QList<qint64> findVersionSets(Database& database, const QString& trait);

/// Whether the item is in the set's sample and could take its trait.
bool isEligibleIn(Database& database, qint64 set, qint64 item);

VersionRef loadVersion(Database& database, qint64 row);
/// 0 for the row 0.
qint64 setOfVersion(Database& database, qint64 row);

/// By level.
QMap<QString, VersionRef> loadVersions(Database& database, qint64 set, qint64 item);

} // namespace twinscope
