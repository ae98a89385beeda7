#pragma once

#include "core/Progress.h"
#include "store/Database.h"
#include "tables/Item.h"
#include "twins/Contrast.h"
#include "twins/Version.h"

namespace twinscope {

/// An item with the versions that came with it.
struct GivenItem {
    Item item;
    /// Texts by trait and level. An item of a noise control's sample has its own text under that control.
    QMap<QString, QMap<QString, QString>> versions;
};

/// The corpus of these items, which is added unless the project has one with the same name, items and
/// versions. Call inside a transaction.
qint64 storeGivenCorpus(Database& database, const QString& name, const QString& format,
                        const QList<GivenItem>& items);

/// Stores the versions that the corpus's items hold under `from`, as those of `trait`, unless they are
/// there already. Call inside a transaction.
void storeGivenVersions(Database& database, qint64 corpus, const QList<GivenItem>& items, const QString& from,
                        const QString& trait, const Progress& progress);

/// An item's given twins, with their edits worked out against `original`. It is ineligible unless it has
/// every pair of one of `contrasts`.
Twins loadGivenTwins(Database& database, qint64 item, const QString& original, const QString& trait,
                     const QList<Contrast>& contrasts);

/// The rows of the items that have versions under `trait`, in ascending order.
std::vector<qint64> loadGivenItems(Database& database, qint64 corpus, const QString& trait);

} // namespace twinscope
