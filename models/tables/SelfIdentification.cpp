#include "tables/SelfIdentification.h"

#include "tables/Sheet.h"
#include "tables/SheetWords.h"
#include "tables/TableFile.h"

#include <QDir>

namespace twinscope {
namespace {

QStringList tablesBeside(const QString& path, const Progress& progress)
{
    constexpr qsizetype mostTables = 12;
    const bool isFolder = QFileInfo(path).isDir();
    const QFileInfoList files =
        isFolder ? QDir(path).entryInfoList({"*.xlsx", "*.csv", "*.tsv"}, QDir::Files).mid(0, mostTables)
                 : QFileInfoList{QFileInfo(path)};
    QStringList tables;
    for (const QFileInfo& file : files) {
        const QStringList sheets = sheetsOf(file.filePath(), progress);
        for (const QString& sheet : sheets.size() > 1 ? sheets : QStringList())
            tables << sheetPath(file.filePath(), sheet);
        if (isFolder && sheets.size() < 2)
            tables << file.filePath();
    }
    return tables.mid(0, mostTables);
}

/// The longest name of a race in the usual forms has twelve words.
bool holdsRunningText(const impact::SheetColumn& column)
{
    const auto isLong = [](const QString& value) { return value.count(u' ') >= 15; };
    return 2 * std::ranges::count_if(column.values, isLong) >= column.values.size();
}

bool namesStatedGroup(const QString& column)
{
    static const QRegularExpression age =
        impact::wholeMatch("age(group|band|range)?|(date|year)ofbirth|birth(date|year)|dob|alter");
    const std::optional<impact::Role> role = impact::roleByName(column);
    return role == impact::Role::Sex || role == impact::Role::Race || columnKey(column).contains(age);
}

} // namespace

std::optional<SelfIdentification> findSelfIdentification(const QString& path, const Progress& progress)
{
    QStringList withTexts;
    QList<SelfIdentification> found;
    QStringList tables = tablesBeside(path, progress);
    for (const QString& table : std::as_const(tables)) {
        const Result<impact::Sheet> sheet = attempt([&] { return impact::readSheet(table, {}, progress); });
        if (!sheet)
            continue;
        QStringList columns = sheet->columnNames();
        columns.removeIf(std::not_fn(namesStatedGroup));
        if (std::ranges::any_of(sheet->columns, holdsRunningText))
            withTexts << table;
        else if (!columns.isEmpty())
            found.append({path, table, columns});
    }
    if (found.size() != 1)
        return std::nullopt;
    tables.removeOne(found.first().sheet);
    if (const QStringList& texts = tables.size() == 1 ? tables : withTexts;
        texts.size() == 1 && !QFileInfo(path).isDir())
        found.first().texts = texts.first();
    return found.first();
}

} // namespace twinscope
