#pragma once

#include "tables/TableColumn.h"
#include "twins/RuleSet.h"

namespace twinscope {

/// Translated: "Gender", "Gender × Race".
QString traitTitle(const RuleSet& rules, const QString& trait);

struct ColumnSpec {
    TableColumn title;
    /// If not empty, the only values that a cell may hold, each with its translated title.
    QList<std::pair<QString, QString>> choices;
};

/// What an editor needs to show one of a trait's tables. All text is translated.
struct TableSpec {
    QString id; ///< The key in Trait::tables.
    QString title;
    QString help;
    QList<ColumnSpec> columns;
};

/// The tables that the user can edit, the most useful first. None for a published rule or a cross.
QList<TableSpec> tableSpecs(const Trait& trait);

struct RuleProblem {
    QString table;
    int row = -1;    ///< -1 for the table as a whole.
    int column = -1; ///< -1 for the row as a whole.
    /// The trait cannot be run until this is mended. Otherwise the row is ignored or merely doubtful.
    bool blocking = false;
    QString message; ///< Translated: what is wrong and what to do.
};

/// Conflicting, empty and doubtful rules. Quick enough to call on every edit.
QList<RuleProblem> checkRules(const RuleSet& rules, const QString& trait);

} // namespace twinscope
