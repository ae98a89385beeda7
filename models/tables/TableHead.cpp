#include "tables/TableHead.h"

#include <QMap>
#include <QRegularExpression>

namespace twinscope {
namespace {

template <class Width>
qsizetype commonest(const QList<QStringList>& rows, Width widthOf)
{
    QMap<qsizetype, int> counts;
    for (const QStringList& row : rows)
        ++counts[widthOf(row)];
    qsizetype best = 0;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        best = count.value() >= counts.value(best) ? count.key() : best;
    return best;
}

/// Compares the first row with those below it, column by column. Nothing if that settles nothing.
std::optional<bool> startsWithHeader(const QList<QStringList>& rows)
{
    static const QRegularExpression digit(QStringLiteral("\\d"));
    const auto hasDigit = [](const QString& cell) { return cell.contains(digit); };
    int forHeader = 0;
    int forData = 0;
    const QStringList& first = rows.first();
    for (qsizetype column = 0; column < first.size(); ++column) {
        const QString& top = first[column];
        QStringList below;
        for (const QStringList& row : rows.mid(1)) {
            if (!row.value(column).isEmpty())
                below.append(row[column]);
        }
        const auto most = [&](auto test) {
            return std::count_if(below.cbegin(), below.cend(), test) * 4 > below.size() * 3;
        };
        if (top.isEmpty())
            continue;
        if (below.contains(top) || (isProse(top) && !top.endsWith(u'?') && !top.endsWith(u':')))
            ++forData;
        else if (most(isProse))
            ++forHeader;
        else if (most(hasDigit))
            ++(hasDigit(top) ? forData : forHeader);
    }
    if (forHeader == forData)
        return std::nullopt;
    return forHeader > forData;
}

} // namespace

TableHead findHead(const QList<QStringList>& rows, const TableOptions& options)
{
    TableHead head{.stated = options.hasHeader};
    if (!rows.isEmpty() && std::ranges::any_of(rows.first(), options.isKnownValue))
        head.stated = false;
    const auto filled = [](const QStringList& row) { return row.size() - row.count(QString()); };
    const qsizetype usuallyFilled = commonest(rows, filled);
    std::optional<qsizetype> start;
    bool dataSeen = false;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QStringList& row = rows[i];
        const qsizetype known = std::ranges::count_if(row, options.isKnownName);
        const bool full = filled(row) >= std::min(usuallyFilled, std::max<qsizetype>(2, usuallyFilled - 1));
        // One name alone may be a title, or a value that happens to be a name.
        const bool named = known > 1 || (known == 1 && full && (!dataSeen || usuallyFilled == 1));
        if (named && known > head.knownNames && head.stated.value_or(true)) {
            head.knownNames = known;
            start = i;
        } else if (full && !start) {
            start = i;
        }
        dataSeen = dataSeen || (full && std::ranges::any_of(row, isProse));
    }
    head.titleRows = start.value_or(0);
    head.rows = rows.mid(head.titleRows);
    head.usualWidth = commonest(head.rows, [](const QStringList& row) { return row.size(); });
    return head;
}

bool hasHeader(const TableHead& head, qint64 line, QStringList& warnings)
{
    if (head.stated)
        return *head.stated;
    const std::optional<bool> guess = head.knownNames > 0 ? true : startsWithHeader(head.rows);
    if (!guess)
        failInput(Tr::tr("Line %1 could hold the names of the columns or the first row of data. Say "
                         "which in the preview, or with --header yes or --header no.")
                      .arg(line));
    if (!*guess)
        warnings.append(Tr::tr("Line %1 looks like data, so the file was read without a header. If it holds "
                               "the names of the columns, say so in the preview, or with --header yes.")
                            .arg(line));
    return *guess;
}

QString titleWarning(qint64 line)
{
    return Tr::tr("The table starts on line %1. What is above it was taken for a title and left out.")
        .arg(line);
}

Failure emptyFile()
{
    return {{ErrorKind::Input, Tr::tr("The file is empty. Check that it is the right one.")}};
}

void Table::addColumn(const QString& name)
{
    // Not translated, because a project stores it and a flag names it.
    const QString base =
        name.isEmpty() ? QStringLiteral("column %1").arg(m_columns.size() + 1) : name.simplified();
    QString unique = base;
    while (m_takenNames.contains(unique))
        unique = QStringLiteral("%1 (%2)").arg(base, QString::number(++m_takenNames[base]));
    m_takenNames.insert(unique, 1);
    m_columns.append(unique);
}

void Table::widen(qsizetype width, const QStringList& header)
{
    while (m_columns.size() < width)
        addColumn(header.value(m_columns.size()));
}

} // namespace twinscope
