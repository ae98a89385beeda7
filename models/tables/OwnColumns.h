#pragma once

#include "tables/CorpusReader.h"
#include "tables/Table.h"

// The columns in which users bring their own twins of a text, and their own harmless edits of it.
namespace twinscope {

/// "twin", "twin: older", "twin_muslim", "Older twin".
bool namesTwins(const QString& column);
/// "harmless", "harmless edit", "harmless: older".
bool namesHarmlessEdits(const QString& column);

/// What is left of either name: "older". Empty for a bare "twin", and the whole of any other name.
QString ownColumnLabel(const QString& column);

/// Whether an own version differs from its text in more than spacing.
bool isEdited(const QString& text, const QString& version);

/// Throws Failure unless the twins and harmless edits can be compared with the text.
void requireSoundTwins(const ColumnMap& map);

/// Takes each row's own versions, and counts those that cannot be used.
class OwnColumnReader
{
public:
    /// Call again whenever the table gains a column.
    void use(const ColumnMap& map, const QStringList& columns);
    void read(const TableRow& row, ReadItem& item);
    QStringList warnings() const;

private:
    struct Column {
        qsizetype index = 0;
        bool isTwin = false;
        qint64 filled = 0;
        qint64 same = 0;
    };

    QMap<QString, Column> m_columns;
    qint64 m_rows = 0;
};

} // namespace twinscope
