#include "charts/ChartStyle.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>
#include <array>
#include <cmath>

namespace twinscope {
namespace {

/// Without the characters that XML forbids and fonts cannot show.
QString printable(const QString& text)
{
    constexpr qsizetype longest = 2000;
    QString result = text.left(longest).simplified();
    result.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.unicode() >= 0xfffe; });
    if (!result.isEmpty() && result.back().isHighSurrogate())
        result.chop(1);
    return text.size() > longest ? result + u'…' : result;
}

/// Letters that join, accents that combine, and brackets that turn round in right-to-left text.
bool needsShaping(const QString& text)
{
    const auto isComplex = [](QChar c) {
        return c.isMark() || c.isSurrogate() || c.category() == QChar::Other_Format ||
               c.joiningType() != QChar::Joining_None;
    };
    return std::ranges::any_of(text, isComplex) ||
           (std::ranges::any_of(text, [](QChar c) { return c.direction() == QChar::DirR; }) &&
            std::ranges::any_of(text, [](QChar c) { return c.hasMirrored(); }));
}

} // namespace

ChartStyle ChartStyle::print()
{
    ChartStyle style;
    style.font.setFamilies({"Inter", "Helvetica", "Arial"});
    style.font.setStyleHint(QFont::SansSerif);
    style.font.setHintingPreference(QFont::PreferNoHinting); // Widths then hold at every scale.
    style.font.setPixelSize(16); // The libraries round to whole pixels, which must therefore be small.
    return style;
}

QFont ChartStyle::sized(double ems, bool bold) const
{
    QFont result = font;
    result.setPixelSize(qRound(ems * em()));
    result.setBold(bold);
    return result;
}

QPen ChartStyle::pen(const QColor& colour, double ems, Qt::PenStyle dashes) const
{
    return {colour, ems * em(), dashes, Qt::FlatCap, Qt::RoundJoin};
}

QColor ChartStyle::series(int index) const
{
    constexpr std::array<QRgb, 5> others{0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9};
    return index % 6 == 0 ? first : QColor(others.at(index % 6 - 1));
}

QColor inkOn(const QColor& fill)
{
    return qGray(fill.rgb()) > 125 ? QColor(0x101418) : QColor(Qt::white);
}

QFont literalFont(QFont font, const QStringList& texts)
{
    font.setStyleStrategy(std::ranges::any_of(texts, needsShaping) ? QFont::PreferDefault
                                                                   : QFont::PreferNoShaping);
    return font;
}

WrappedText::WrappedText(const QString& text, const QFont& textFont, double mostWidth)
    : font(needsShaping(text) ? literalFont(textFont, {text}) : textFont),
      lineHeight(std::ceil(QFontMetricsF(font).height()))
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
        const QString shown = printable(paragraph);
        QTextLayout layout(shown, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(mostWidth, 2.0 * font.pixelSize()));
            lines << shown.mid(line.textStart(), line.textLength()).trimmed();
            width = std::max(width, line.naturalTextWidth());
        }
        layout.endLayout();
    }
}

QString WrappedText::html(const QString& side, double spaceAfter) const
{
    return QString("<div style='white-space:pre; margin-right:%1px' align=%2>%3</div>")
        .arg(QString::number(qRound(spaceAfter)), side, plain().toHtmlEscaped().replace('\n', "<br>"));
}

void WrappedText::paint(QPainter& painter, QPointF topLeft) const
{
    painter.setFont(font);
    // Line by line, since a right-to-left line would turn round the numbers in the next.
    for (int line = 0; line < lines.size(); ++line)
        painter.drawText(QRectF(topLeft.x(), topLeft.y() + line * lineHeight, width, lineHeight),
                         Qt::AlignAbsolute | Qt::TextDontClip, lines[line]);
}

} // namespace twinscope
