#include "report/BlockStrips.h"

#include <QFont>

#include <algorithm>
#include <iterator>

namespace twinscope {
namespace {

/// Fills that only touched would show a seam.
constexpr double overlap = 0.7;

/// On a tinted ground, with a bar down its left side.
Strips calloutStrips(const QString& text, const TextStyle& style, double width, QRgb background, QRgb bar)
{
    Strips strips = textStrips(text, style, width - 10, 0, 13);
    if (strips.isEmpty())
        return strips;
    strips.last().keepWithNext = true;
    strips.prepend({7, {}, 7, true});
    strips << Strip{7};
    for (Strip& strip : strips) {
        strip.content.fill({0, 0, 3, strip.height + overlap}, bar);
        strip.content.fill({3, 0, width - 3, strip.height + overlap}, background);
    }
    strips.last().height += 2;
    return strips;
}

Strips stripsOf(const Heading& heading, QSizeF printArea)
{
    return titleStrips(heading.text, {12, QFont::DemiBold, look::accent}, printArea.width(), 15);
}

Strips stripsOf(const Paragraph& paragraph, QSizeF printArea)
{
    switch (paragraph.look) {
    case Paragraph::Lead:
        return calloutStrips(paragraph.text, {11, QFont::DemiBold}, printArea.width(), look::tint,
                             look::accent);
    case Paragraph::Warning:
        return calloutStrips(paragraph.text, {}, printArea.width(), look::warningTint, look::warning);
    case Paragraph::Small:
        return textStrips(paragraph.text, {8, QFont::Normal, look::muted}, printArea.width(), 4);
    case Paragraph::Strong: return textStrips(paragraph.text, {11, QFont::DemiBold}, printArea.width(), 6);
    case Paragraph::Plain: break;
    }
    return textStrips(paragraph.text, {}, printArea.width(), 6);
}

Strips stripsOf(const Bullets& bullets, QSizeF printArea)
{
    const TextLine dot = breakLines(QStringLiteral("•"), {10, QFont::Normal, look::accent}, 20).first();
    Strips strips;
    for (const QString& line : bullets.lines) {
        Strips own = textStrips(line, {}, printArea.width(), strips.isEmpty() ? 6 : 3, 13);
        if (!own.isEmpty())
            own.first().content.write(dot, {2, 0}, 0);
        strips += own;
    }
    return strips;
}

Strips stripsOf(const Drawing& drawing, QSizeF printArea)
{
    // The rest of the page is for a heading and some words of introduction.
    const QSizeF maxSize(printArea.width(), 0.82 * printArea.height());
    Strips strips;
    for (const Drawing& part : splitToFit(drawing, maxSize)) {
        const QRectF rect(0, 0, maxSize.width(),
                          std::min(naturalHeight(part, maxSize.width()), maxSize.height()));
        Strip strip{rect.height() + 4, {}, 14};
        strip.content.drawings.append({rect, part});
        strips << strip;
    }
    return strips;
}

} // namespace

Strips blockStrips(const QList<Block>& blocks, QSizeF printArea, const Progress& progress)
{
    Strips strips;
    bool underHeading = true;
    for (const Block& block : blocks) {
        progress.step(0, 0);
        Strips own = std::visit([printArea](const auto& each) { return stripsOf(each, printArea); }, block);
        const auto* paragraph = std::get_if<Paragraph>(&block);
        // A heading and a few words under it say nothing by themselves at the foot of a page.
        const bool introduces = underHeading && paragraph && own.size() <= 4 && &block != &blocks.last() &&
                                !std::holds_alternative<Heading>(*std::next(&block));
        if (introduces || (paragraph && paragraph->text.endsWith(':'))) {
            for (Strip& strip : own)
                strip.keepWithNext = true;
        }
        underHeading = std::holds_alternative<Heading>(block);
        strips += own;
    }
    return strips;
}

Strips textStrips(const QString& text, const TextStyle& style, double width, double spaceBefore,
                  double indent)
{
    const QList<TextLine> lines = breakLines(text, style, width - indent);
    Strips strips;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const qsizetype below = lines.size() - 1 - index;
        Strip strip{
            style.lineHeight(), {}, index == 0 ? spaceBefore : 0, below == 1 || (index == 0 && below > 0)};
        strip.content.write(lines[index], {indent, 0}, width - indent);
        strips << strip;
    }
    return strips;
}

Strips titleStrips(const QString& text, const TextStyle& style, double width, double spaceBefore)
{
    Strips strips = textStrips(text, style, width, spaceBefore);
    for (Strip& strip : strips)
        strip.keepWithNext = true;
    return strips;
}

} // namespace twinscope
