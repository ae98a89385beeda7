#pragma once

#include "cli/Arguments.h"
#include "studies/impact/ImpactInputs.h"

// The flags that say what the values of a column stand for. Everything here throws Failure.
namespace twinscope {

/// The column as its sheet spells it. Where both sheets have one of that name, the demographics' is the one
/// that was asked for.
QString columnNamed(const QString& name, const impact::ImpactInputs& inputs);

/// Splits "COLUMN:VALUE", if it starts with one of these columns. Otherwise the value is for all of them.
std::pair<QStringList, QString> scoped(const QString& text, const QStringList& columns,
                                       const impact::ImpactInputs& inputs);

/// Gives the values of the outcome, the stages and the truth their meanings.
void applyValueFlags(const Arguments& arguments, impact::ImpactInputs& inputs);

/// Each `--map` as its spelling, which may start with a column, and its category.
QList<std::pair<QString, QString>> mappingsFrom(const Arguments& arguments);

} // namespace twinscope
