#include "core/Json.h"
#include "tables/DuckDb.h"
#include "tables/Limits.h"
#include "tables/TableHead.h"

#include <QFileInfo>

namespace twinscope {
namespace {

/// DuckDB takes a path for a pattern, so "a[1].parquet" would read "a1.parquet".
QString pathLiteral(const QString& path)
{
    QString literal;
    for (const QChar c : QFileInfo(path).absoluteFilePath()) {
        if (c == u'[' || c == u'*' || c == u'?')
            literal += u'[' + QString(c) + u']';
        else
            literal += QString(c == u'\'' ? 2 : 1, c);
    }
    return u'\'' + literal + u'\'';
}

QString identifier(QString name)
{
    return u'"' + name.replace(u'"', QLatin1String("\"\"")) + u'"';
}

class ParquetTable : public Table
{
public:
    ParquetTable(const QString& path, const Progress& progress)
        : m_progress(progress), m_duck(progress), m_path(pathLiteral(path)),
          m_from(" FROM read_parquet(" + m_path + ", binary_as_string = true, hive_partitioning = false)")
    {
        m_format = Tr::tr("Parquet");
        checkStatedSize();
        addColumns("*", {}, {}, 1);
        if (m_values.isEmpty())
            throw emptyFile();
        checkRealSize();
        m_duck.query("SELECT " + m_values.join(", ") + m_from);
    }

    std::optional<TableRow> readRow() override
    {
        if (m_line % 1024 == 0)
            m_progress.step(m_line, m_rows);
        std::optional<QStringList> cells = m_duck.next();
        if (!cells && m_line != m_rows)
            failInput(Tr::tr("The Parquet file is damaged from row %L1 on. Copy it "
                             "again, or export it as CSV.")
                          .arg(m_line + 1));
        if (!cells)
            return std::nullopt;
        TableRow row{.line = ++m_line, .cells = std::move(*cells)};
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            QString& cell = row.cells[i];
            cell = tidyCell(std::move(cell));
            // pandas stores 7 as 7.0 if a column has gaps.
            if (m_isFloat[i] && cell.endsWith(u".0"))
                cell.chop(2);
        }
        if (std::ranges::all_of(row.cells, &QString::isEmpty))
            row.kind = TableRow::Kind::Blank;
        return row;
    }

private:
    /// Adds the columns that `selection` gives, which are the fields of `parent` if there is one.
    void addColumns(const QString& selection, const QString& parent, const QString& prefix, int depth)
    {
        if (depth > maxJsonDepth)
            throw Failure{{ErrorKind::Limit, Tr::tr("The Parquet file is nested deeper than the limit of %1 "
                                                    "levels. Remove the nested column.")
                                                 .arg(maxJsonDepth)}};
        QList<QStringList> described;
        m_duck.query("DESCRIBE SELECT " + selection + m_from);
        while (const auto column = m_duck.next())
            described.append(*column);
        for (const QStringList& column : std::as_const(described)) {
            const QString& type = column.at(1);
            const QString value =
                parent.isEmpty() ? identifier(column.at(0)) : '(' + parent + ")." + identifier(column.at(0));
            if (type.startsWith(u"STRUCT") && !type.endsWith(u']')) {
                addColumns("unnest(" + value + ')', value, prefix + column.at(0) + u'.', depth + 1);
                continue;
            }
            if (m_values.size() == limits::columns)
                throw limits::tooManyColumns(1);
            addColumn(prefix + column.at(0));
            m_isFloat.append(type == u"DOUBLE" || type == u"FLOAT");
            m_values.append(type.endsWith(u']') ? "array_to_string(" + value + "::VARCHAR[], chr(10))"
                                                : value + "::VARCHAR");
        }
    }

    void checkStatedSize()
    {
        m_duck.query("SELECT sum(total_uncompressed_size)::VARCHAR, "
                     "sum(row_group_num_rows) FILTER (column_id = 0)::VARCHAR FROM parquet_metadata(" +
                     m_path + ')');
        const QStringList stated = m_duck.next().value_or(QStringList());
        if (stated.value(1).toDouble() > limits::items)
            throw limits::tooManyItems();
        if (stated.value(0).toDouble() > limits::fileBytes)
            throw limits::fileTooLarge();
        m_rows = stated.value(1).toLongLong();
    }

    /// Many rows can share one long text, so a small file can hold more than the limit.
    void checkRealSize()
    {
        m_duck.query("SELECT sum(bytes)::VARCHAR, max(bytes)::VARCHAR, arg_max(line, bytes)::VARCHAR FROM "
                     "(SELECT row_number() OVER () AS line, list_sum([strlen(" +
                     m_values.join("), strlen(") + ")]) AS bytes" + m_from + ')');
        const QStringList real = m_duck.next().value_or(QStringList());
        if (real.value(1).toDouble() > limits::rowBytes)
            throw limits::rowTooLong(real.value(2).toLongLong());
        if (real.value(0).toDouble() > limits::fileBytes)
            throw limits::fileTooLarge();
    }

    Progress m_progress;
    DuckDb m_duck;
    QString m_path; ///< As SQL.
    QString m_from;
    QStringList m_values; ///< For each column, the SQL that gives it as text.
    QList<bool> m_isFloat;
    qint64 m_rows = 0;
    qint64 m_line = 0;
};

} // namespace

std::unique_ptr<Table> openParquetTable(const QString& path, const Progress& progress)
{
    return std::make_unique<ParquetTable>(path, progress);
}

} // namespace twinscope
