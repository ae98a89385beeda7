#include "tables/Csv.h"

#include <QLocale>

#include <cmath>

namespace twinscope {
namespace {

QString inQuotationMarks(QString text)
{
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

bool runsAsFormula(const QString& text)
{
    const QStringView start = QStringView(text).trimmed();
    if (start.isEmpty() || !QStringView(u"=+-@").contains(start.front()))
        return false;
    bool isNumber = false;
    return !std::isfinite(start.toDouble(&isNumber)) || !isNumber;
}

QString guardedText(const QString& text)
{
    return runsAsFormula(text) ? u'\'' + text : text;
}

QString csvText(const QString& text)
{
    return text.isEmpty() ? text : inQuotationMarks(guardedText(text));
}

QString csvNumber(double number)
{
    return QString::number(number + 0.0, 'g', QLocale::FloatingPointShortest);
}

QByteArray csvLine(const QStringList& cells)
{
    return cells.join(u',').toUtf8() + "\r\n";
}

QByteArray csvHeader(const QStringList& cells)
{
    return "\xEF\xBB\xBF" + csvLine(cells);
}

QString tabbedLine(QStringList texts)
{
    for (QString& text : texts) {
        // An opening quotation mark would swallow the cells after it.
        if (text.startsWith(u'"'))
            text = inQuotationMarks(text);
    }
    return texts.join(u'\t') + u'\n';
}

} // namespace twinscope
