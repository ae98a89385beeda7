#include "tables/ColumnParts.h"

namespace twinscope::corpus_columns {
namespace {

QList<QRegularExpression> patterns(std::initializer_list<const char*> alternatives)
{
    QList<QRegularExpression> list;
    for (const char* names : alternatives)
        list.append(QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(names))));
    return list;
}

} // namespace

const QList<QRegularExpression>& textNames()
{
    static const QList<QRegularExpression> names = patterns(
        {"hardtext", "(full)?texts?",
         "(applicant|candidate|short|full)?(bios?|biography|resumes?|cv|curriculumvitae)(text|str)?"});
    return names;
}

const std::array<Part, 3>& parts()
{
    static const std::array<Part, 3> all{{
        {&ColumnMap::id, &ReadOptions::idColumn, "--id-column",
         patterns({"id",
                   "(applicant|application|candidate|person|employee|item|record|row|bio|text|resume|cv)"
                   "(id|no|number|ref)",
                   "identifier|uu?id|ref|reference", "no|nr|number|index"})},
        {&ColumnMap::gender, &ReadOptions::genderColumn, "--gender-column",
         patterns({"gender", "sex", "(applicant|candidate|stated)(gender|sex)|gendersex|sexgender"})},
        {&ColumnMap::label, &ReadOptions::labelColumn, "--label-column",
         patterns({"(true|gold|correct)(label|answer|profession|occupation)|groundtruth", "profession",
                   "occupation", "labels?", "job(title)?", "role|position", "class|category|target"})},
    }};
    return all;
}

QStringList bestNamed(const QList<QRegularExpression>& names, const QStringList& columns)
{
    QStringList best;
    qsizetype bestRank = 2 * names.size();
    for (const QString& column : columns) {
        const QString keys[] = {columnKey(column), columnKey(column.section(u'.', -1))};
        for (qsizetype rank = 0; rank <= bestRank && rank < 2 * names.size(); ++rank) {
            if (!keys[rank / names.size()].contains(names[rank % names.size()]))
                continue;
            if (rank < bestRank)
                best.clear();
            bestRank = rank;
            best.append(column);
        }
    }
    return best;
}

QString columnCalled(const QString& name, const QStringList& columns)
{
    if (name.isEmpty() || columns.contains(name))
        return name;
    auto found = std::ranges::find(columns, labelKey(name), labelKey);
    // Of several that the file calls so, the first stands for all until a row shows that they differ.
    if (found == columns.end())
        found = std::ranges::find(columns, labelKey(name + " (1)"), labelKey);
    return found == columns.end() ? QString() : *found;
}

QStringList columnsUnder(const QString& name, const QStringList& columns)
{
    if (const QString column = columnCalled(name, columns); !column.isEmpty())
        return {column};
    QStringList section = columns;
    section.removeIf(
        [&name](const QString& column) { return !column.startsWith(name + u'.', Qt::CaseInsensitive); });
    return section;
}

QStringList ownColumnsOf(const Table& table)
{
    return table.columns().first(table.columns().size() - table.joinedColumns().size());
}

QStringList chosenNames(const ReadOptions& options)
{
    QStringList chosen = options.textColumns;
    for (const Part& part : parts())
        chosen << (options.*part.choice).value_or(QString());
    for (const ListPart& part : listParts)
        chosen += (options.*part.choice).value_or(QStringList());
    chosen.removeAll(QString());
    return chosen;
}

} // namespace twinscope::corpus_columns
