#pragma once

#include "tables/TableColumn.h"

#include <optional>

namespace twinscope {

struct TableValue {
    TableValue(QString shown = {}, std::optional<double> exact = {}) : text(std::move(shown)), number(exact)
    {
    }

    QString text;                 ///< Plain text, as shown.
    std::optional<double> number; ///< At full precision, for spreadsheets. A rate is a fraction.
};

/// A table as plain data: the one shape that the window, the report and the exports share.
struct TableData {
    QString title;
    TableColumns columns;
    QList<QList<TableValue>> rows;
    QString note;
    QStringList links;  ///< What a click on each row opens (see ChartRow), or none.
    QList<int> flagged; ///< The rows that fail their test. A cell says so too, in words.
};

} // namespace twinscope
