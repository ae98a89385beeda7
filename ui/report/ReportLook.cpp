#include "report/ReportLook.h"

#include "core/Tr.h"

#include <algorithm>

namespace twinscope::look {

QString printable(QString text)
{
    constexpr QChar unseen(0x200b);
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text.at(index);
        const char16_t code = character.unicode();
        const QChar next = index + 1 < text.size() ? text.at(index + 1) : QChar();
        if (character.isHighSurrogate() && next.isLowSurrogate())
            ++index;
        else if (character.isSurrogate() || code >= 0xfffe)
            text[index] = QChar::ReplacementCharacter;
        else if (code == '\n' || code == 0x2028 || code == 0x2029 || (code == '\r' && next != u'\n'))
            text[index] = u'\n';
        else if (character.category() == QChar::Other_Control)
            text[index] = u' ';
        else if ((code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069))
            text[index] = unseen;
    }
    return text;
}

bool readsRightToLeft(QStringView paragraph)
{
    qsizetype lead = 0;
    for (const QChar character : paragraph) {
        if (character.direction() == QChar::DirR || character.direction() == QChar::DirAL)
            ++lead;
        else if (character.direction() == QChar::DirL)
            --lead;
    }
    return lead > 0;
}

qsizetype columnCount(const TableData& table)
{
    qsizetype count = table.columns.size();
    for (const QList<TableValue>& row : table.rows)
        count = std::max(count, row.size());
    return count;
}

bool holdsFigures(const TableData& table, qsizetype column)
{
    if (column == 0 || table.columns.isEmpty())
        return false;
    qsizetype lead = 0;
    for (const QList<TableValue>& row : table.rows) {
        const QString text = row.value(column).text;
        if (text.size() > 48)
            return false;
        // A name or a sentence can hold a digit too, but does not start with one.
        if (!text.isEmpty())
            lead += std::ranges::any_of(text.left(3), [](QChar each) { return each.isDigit(); }) ? 2 : -1;
    }
    return lead > 0;
}

QString partialStamp()
{
    return Tr::tr("PARTIAL");
}

QString appendixTitle()
{
    return Tr::tr("Technical appendix");
}

} // namespace twinscope::look
