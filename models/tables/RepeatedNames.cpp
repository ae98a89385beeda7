#include "tables/RepeatedNames.h"

#include "tables/Item.h"
#include "tables/Table.h"

#include <QRegularExpression>
#include <QSet>

namespace twinscope {
namespace {

/// The name and its number, which is 0 if it has none.
std::pair<QString, int> splitRepeat(const QString& column)
{
    static const QRegularExpression numbered(QStringLiteral("\\A(.+) \\(([1-9]\\d{0,4})\\)\\z"));
    if (!column.endsWith(u')'))
        return {column, 0};
    const auto match = numbered.match(column);
    return {match.hasMatch() ? match.captured(1) : column, match.captured(2).toInt()};
}

} // namespace

QString withoutRepeatNumber(const QString& column)
{
    return splitRepeat(column).first;
}

QList<QList<qsizetype>> repeatedNames(const QStringList& columns)
{
    QList<QList<qsizetype>> groups;
    QHash<QString, qsizetype> groupByKey;
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const auto [name, number] = splitRepeat(columns[column]);
        // In "score (100)" the number is a part of the name.
        const qsizetype earlier = groups.value(groupByKey.value(labelKey(name), -1)).size();
        const QString key = labelKey(number <= earlier + 1 ? name : columns[column]);
        if (!groupByKey.contains(key)) {
            groupByKey.insert(key, groups.size());
            groups.emplace_back();
        }
        groups[groupByKey[key]] << column;
    }
    groups.removeIf([](const QList<qsizetype>& group) { return group.size() < 2; });
    return groups;
}

QStringList withNumberedRepeats(QStringList columns, const QList<QList<qsizetype>>& groups)
{
    QSet<QString> taken(columns.cbegin(), columns.cend());
    for (const QList<qsizetype>& group : groups) {
        for (const qsizetype column : group)
            taken.remove(columns[column]);
        int number = 0;
        for (const qsizetype column : group) {
            const QString name = withoutRepeatNumber(columns[column]);
            // Not translated, because a project stores it and a flag names it.
            do
                columns[column] = QStringLiteral("%1 (%2)").arg(name, QString::number(++number));
            while (taken.contains(columns[column]));
            taken << columns[column];
        }
    }
    return columns;
}

void Table::numberRepeats()
{
    m_columns = withNumberedRepeats(m_columns, repeatedNames(m_columns));
}

} // namespace twinscope
