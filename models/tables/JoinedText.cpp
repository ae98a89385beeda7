#include "tables/JoinedText.h"

#include "tables/CellNumber.h"
#include "tables/JsonResume.h"
#include "tables/NameColumns.h"

namespace twinscope {

JoinedText::JoinedText(const Table& table, const ColumnMap& map)
{
    static const QStringList selfEvident{"name", "label",   "email",    "phone",
                                         "url",  "website", "location", "profiles"};
    const QStringList& columns = table.columns();
    const QStringList resume = table.resumeColumns();
    for (const QString& column : map.names) {
        if (!table.joinedColumns().contains(column))
            m_name << columns.indexOf(column);
    }
    for (const QString& column : map.texts) {
        if (map.names.contains(column))
            continue;
        const qsizetype index = columns.indexOf(column);
        if (!resume.contains(column)) {
            m_sections.append({index, table.hasNames() ? headingOf(column) + u'\n' : QString()});
        } else if (const QString detail = jsonResumeDetail(column); detail.isEmpty()) {
            m_sections.append({index, jsonResumeHeading(column) + u'\n'});
        } else {
            const bool isBare = selfEvident.contains(detail.section(u'.', 0, 0));
            m_details.append(
                {index, isBare ? QString() : headingOf(detail) + ": ", detail.startsWith(u"location.")});
        }
    }
}

QString JoinedText::of(const QStringList& cells) const
{
    QStringList lines;
    bool inAddress = false;
    for (const Piece& detail : m_details) {
        const QString cell = cells.value(detail.column);
        if (meansMissing(cell))
            continue;
        if (std::exchange(inAddress, detail.isAddress) && detail.isAddress)
            lines.last() += ", " + cell;
        else
            lines << detail.lead + cell;
    }
    QStringList blocks;
    for (const Piece& section : m_sections) {
        if (const QString cell = cells.value(section.column); !meansMissing(cell))
            blocks << section.lead + cell;
    }
    if (lines.isEmpty() && blocks.isEmpty())
        return {};

    QStringList parts;
    for (const qsizetype column : m_name)
        parts << cells.value(column);
    if (const QString name = nameFromCells(parts); !name.isEmpty())
        lines.prepend(name);
    if (!lines.isEmpty())
        blocks.prepend(lines.join(u'\n'));
    return blocks.join(u"\n\n");
}

} // namespace twinscope
