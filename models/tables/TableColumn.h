#pragma once

#include "core/Tr.h"

#include <QStringList>

namespace twinscope {

/// The heading of a table's column, or of a chart's axis. People read its title. A CSV file is headed by its
/// key, which is the same in every language, so that programs can rely on it.
struct TableColumn {
    TableColumn() = default;
    /// A heading that is never translated, such as "s_AMB".
    TableColumn(const char* symbol) : key(symbol), title(key) {}
    /// A text of the user's, which is its own key.
    explicit TableColumn(const QString& text) : key(text), title(text) {}
    explicit TableColumn(QString english, QString shown) : key(std::move(english)), title(std::move(shown)) {}

#if 0 // Only lupdate reads this. It puts the texts of `tr` beside those of `Tr::tr`.
    Q_DECLARE_TR_FUNCTIONS(twinscope::Tr)
#endif
    /// A heading of ours, whose key is its English.
    static TableColumn tr(const char* english)
    {
        return TableColumn(english, Tr::tr(english));
    }

    /// Fills in both the key and the title. A part is another heading, or a text of the user's.
    template <class... Parts>
    TableColumn arg(const Parts&... parts) const
    {
        return TableColumn(key.arg(TableColumn(parts).key...), title.arg(TableColumn(parts).title...));
    }

    operator const QString&() const
    {
        return title;
    }
    bool operator==(const TableColumn&) const = default;

    QString key;
    QString title;
};

using TableColumns = QList<TableColumn>;

inline QStringList titlesOf(const TableColumns& columns)
{
    return {columns.begin(), columns.end()};
}

} // namespace twinscope
