#pragma once

#include "core/Progress.h"
#include "store/Database.h"
#include "twins/RuleSet.h"

#include <QHash>

// A copy without texts has a placeholder for each person's text and twins, and keeps their answers.
namespace twinscope {

/// False for such a copy.
bool holdsTexts(Database& database);

/// Throws Failure in such a copy. Whatever makes twins or asks an engine calls it first.
void requireTexts(Database& database);

/// What cannot be done in such a copy, and where it can.
QString withoutTextsText();

/// Of all corpora, as the user's files had them.
QStringList loadAllItemIds(Database& database);

/// What takes the place of an item's id and other columns.
struct ItemMask {
    QHash<QString, QString> ids;
    std::function<QMap<QString, QString>(const QMap<QString, QString>&)> fields;
};

/// Removes all that is not in the design or its sheets. Call inside a transaction. The file's free space
/// still holds the texts afterwards.
void removeTexts(Database& database, const RuleSet& rules, const ItemMask& mask, const Progress& progress);

} // namespace twinscope
