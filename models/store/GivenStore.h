#pragma once

#include "core/Progress.h"
#include "store/Database.h"
#include "tables/Item.h"
#include "twins/Contrast.h"
#include "twins/TwinMaker.h"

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

/// Stores what an item's row holds in the user's columns of twins and harmless edits, by column.
void storeOwnVersions(Database& database, qint64 item, const QMap<QString, QString>& versions);

/// Loads the twins of one given trait.
class GivenTwins
{
public:
    GivenTwins(const RuleSet& rules, const QString& trait);

    /// An item's versions, with their edits worked out against `original`. It is ineligible unless it has
    /// every pair of one of the trait's contrasts. Own twins come with the text as written, and with the
    /// standard harmless edits of that.
    Twins of(Database& database, qint64 item, const QString& original) const;

    /// Whether they are the user's own, and not those of imported records.
    bool areOwn() const { return !m_columns.isEmpty(); }

private:
    Twins ownTwinsOf(Database& database, qint64 row, const QString& original) const;

    QString m_trait;
    QList<Contrast> m_contrasts;
    QMap<QString, QString> m_columns;
    std::optional<TwinMaker> m_harmless; ///< For own twins. It redacts nothing.
};

/// The rows of the items that have versions under `trait`, in ascending order.
std::vector<qint64> loadGivenItems(Database& database, qint64 corpus, const QString& trait);

} // namespace twinscope
