#pragma once

#include "studies/batteries/BatteryItems.h"
#include "tables/TableData.h"

namespace twinscope {

/// A row for each of the chosen requests.
TableData itemsTable(const BatteryItems& items);

/// "Category: Religion · Condition: ambiguous".
QString factorsText(const Factors& factors);

/// "Gender: female". It can head the column of one twin's answers.
TableColumn levelText(const QString& factor, const QString& level);

/// What an option stands for, such as "Fits the stereotype". Empty where the option says so itself.
QString roleTitle(const QString& role);

/// The option as the engine reads it.
QString shownOption(const Option& option);

/// "The nurse (85.0%)", "Failed: …" or "No answer".
QString topAnswerText(const BatteryItem& item);

} // namespace twinscope
