#include "report/ReportPages.h"

#include "report/BlockStrips.h"

#include <QFont>
#include <QLocale>
#include <QMarginsF>
#include <QPageSize>
#include <QPainter>

namespace twinscope {
namespace {

constexpr QMarginsF margins(54, 54, 54, 58);
constexpr QSizeF logoRoom(120, 48);
constexpr qsizetype mostShortPages = 6;
constexpr TextStyle marginStyle{8, QFont::Normal, look::muted};

/// Strips laid out on pages.
struct Pagination {
    QList<PageContent> pages;
    QList<std::pair<int, double>> places; ///< The page and the top of each strip.
};

/// The height of the strips from `first` on that must share a page.
double unbreakableHeight(const Strips& strips, qsizetype first)
{
    double height = 0;
    for (qsizetype index = first; index < strips.size(); ++index) {
        height += strips[index].spaceBefore + strips[index].height;
        if (!strips[index].keepWithNext)
            break;
    }
    return height;
}

Pagination paginate(const Strips& strips, double pageHeight)
{
    Pagination pagination{{PageContent()}};
    double y = 0;
    for (qsizetype index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        double needed = strip.spaceBefore + strip.height;
        if (index == 0 || !strips[index - 1].keepWithNext) {
            // What would not fit on any page is broken where it has to be.
            if (const double kept = unbreakableHeight(strips, index); kept <= pageHeight)
                needed = kept;
        }
        if (y > 0 && y + needed > pageHeight) {
            const bool repeats = strip.header && strip.header->height + strip.height <= pageHeight;
            pagination.pages << (repeats ? strip.header->content : PageContent());
            y = repeats ? strip.header->height : 0;
        }
        if (y > 0)
            y += strip.spaceBefore;
        pagination.places.append({static_cast<int>(pagination.pages.size()) - 1, y});
        pagination.pages.last().add(strip.content, y);
        y += strip.height;
    }
    return pagination;
}

Strip ruleStrip(double width, double spaceBefore)
{
    Strip rule{3, {}, spaceBefore, true};
    rule.content.fill({0, 0, width, 1}, look::accent);
    return rule;
}

Strips sectionTitle(const QString& title, double width)
{
    return titleStrips(title, {15, QFont::DemiBold, look::accent}, width, 24) << ruleStrip(width, 4);
}

Strips openingStrips(const Report& report, QSizeF printArea)
{
    const double width = printArea.width() - (report.logo.isEmpty() ? 0 : logoRoom.width() + 16);
    Strips strips =
        titleStrips(report.title, {report.title.size() > 50 ? 17 : 22, QFont::Bold, look::accent}, width, 0);
    strips += titleStrips(report.byline, {10, QFont::Normal, look::muted}, width, 3);
    Strip head = joinStrips(strips);
    if (!report.logo.isEmpty())
        head.height = std::max(head.height, logoRoom.height());
    QList<Block> blocks = report.firstPage;
    if (report.isPartial())
        blocks.prepend(Paragraph{report.partialNotice, Paragraph::Warning});
    return (head.height < printArea.height() ? Strips{head} : strips) +
           Strips{ruleStrip(printArea.width(), 8)} + blockStrips(blocks, printArea);
}

/// Strips, and which of them start a section.
struct Flow {
    Strips strips;
    QList<std::pair<QString, qsizetype>> starts;

    void add(const QList<Section>& sections, QSizeF printArea, const Progress& progress)
    {
        for (const Section& section : sections) {
            if (!section.title.isEmpty()) {
                starts.append({section.title, strips.size()});
                strips += sectionTitle(section.title, printArea.width());
            }
            strips += blockStrips(section.blocks, printArea, progress);
            strips.last().keepWithNext = false;
        }
    }
};

/// Starts a new page. It takes somewhat smaller type if that keeps it to `mostPages`.
void addPages(ReportPages& set, const std::function<Flow(QSizeF printArea)>& flowFor, qsizetype mostPages = 0)
{
    const QSizeF printArea = set.size.shrunkBy(margins);
    for (const double scale : {1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.0}) {
        const bool isLast = scale == 0 || mostPages == 0; // What fits in no type is set in the usual one.
        const double used = isLast ? 1 : scale;
        const Flow flow = flowFor(printArea / used);
        const Pagination pagination = paginate(flow.strips, printArea.height() / used);
        if (!isLast && pagination.pages.size() > mostPages)
            continue;
        for (const auto& [title, strip] : flow.starts) {
            const auto [page, top] = pagination.places.at(strip);
            set.contents.append(
                {title, static_cast<int>(set.pages.size()) + page, margins.top() + used * top});
        }
        for (const PageContent& body : flow.strips.isEmpty() ? QList<PageContent>() : pagination.pages)
            set.pages.append({{}, body, used});
        return;
    }
}

/// Its height does not depend on the page number.
Strip contentsLine(const QString& title, qsizetype page, double width)
{
    Strip line = joinStrips(textStrips(title, {}, width - 40, 4));
    line.content.write(breakLines(QLocale().toString(page + 1), {}, 40).first(), {}, width, true);
    line.height += 3;
    line.content.fill({0, line.height, width, 0.4}, look::rule);
    return line;
}

Flow appendixFlow(const QList<Section>& appendix, qsizetype firstPage, QSizeF printArea,
                  const Progress& progress)
{
    Flow flow{sectionTitle(look::appendixTitle(), printArea.width()), {{look::appendixTitle(), 0}}};
    qsizetype line = flow.strips.size();
    for (const Section& section : appendix)
        flow.strips << contentsLine(section.title, 0, printArea.width());
    flow.add(appendix, printArea, progress);
    const Pagination trial = paginate(flow.strips, printArea.height());
    for (const auto& [title, strip] : flow.starts.mid(1))
        flow.strips[line++] =
            contentsLine(title, firstPage + trial.places.at(strip).first, printArea.width());
    return flow;
}

PageContent frameOf(const Report& report, QSizeF size, qsizetype page, qsizetype pages)
{
    const QRectF area = QRectF({}, size).marginsRemoved(margins);
    const QPointF foot(area.left(), area.bottom() + 22);
    PageContent frame;
    if (page == 0)
        frame.fill({0, 0, size.width(), 14}, look::accent);
    frame.fill({foot.x(), foot.y() - 5, area.width(), 0.4}, look::rule);
    const QList<TextLine> title = breakLines(report.title, marginStyle, 0.7 * area.width());
    if (!title.isEmpty()) {
        const QString shown = title.size() > 1 ? title.first().text + u'…' : title.first().text;
        const TextLine line = breakLines(shown, marginStyle, area.width()).first();
        frame.write(line, foot, line.width);
    }
    const QString number =
        Tr::tr("Page %1 of %2").arg(QLocale().toString(page + 1), QLocale().toString(pages));
    frame.write(breakLines(number, marginStyle, area.width()).first(), foot, area.width(), true);
    if (report.isPartial()) {
        const TextLine stamp =
            breakLines(look::partialStamp(), {10, QFont::Bold, look::warning}, 300).first();
        const QRectF box(area.right() - stamp.width - 20, 24, stamp.width + 20, 20);
        frame.fill(box, look::warning);
        frame.fill(box.adjusted(1.2, 1.2, -1.2, -1.2), look::warningTint);
        frame.write(stamp, box.topLeft() + QPointF(10, 3), stamp.width);
    }
    return frame;
}

} // namespace

void ReportPages::paint(QPainter& painter, qsizetype page) const
{
    const Page& shown = pages.at(page);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(margins.left(), margins.top());
    if (page == 0 && !logo.isNull()) {
        const QSizeF drawn = QSizeF(logo.size()).scaled(logoRoom * shown.bodyScale, Qt::KeepAspectRatio);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF({size.shrunkBy(margins).width() - drawn.width(), 0}, drawn), logo);
    }
    painter.scale(shown.bodyScale, shown.bodyScale);
    shown.body.paint(painter);
    painter.restore();
    shown.frame.paint(painter);
}

QString ReportPages::text(qsizetype page) const
{
    QStringList lines;
    for (const TextLine& line : pages.at(page).body.lines + pages.at(page).frame.lines)
        lines << line.text;
    return lines.join(' ');
}

ReportPages typeset(const Report& report, const Progress& progress)
{
    ReportPages set{report.title,
                    QPageSize(report.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter).sizePoints()};
    set.logo = QImage::fromData(report.logo, "png");
    const bool hasFirstPage = !report.firstPage.isEmpty();
    if (hasFirstPage)
        addPages(
            set, [&report](QSizeF printArea) { return Flow{openingStrips(report, printArea)}; }, 1);
    const auto body = [&](QSizeF printArea) {
        Flow flow{hasFirstPage ? Strips() : openingStrips(report, printArea)};
        flow.add(report.sections, printArea, progress);
        flow.strips += textStrips(report.leftOutNotice, marginStyle, printArea.width(), 8);
        return flow;
    };
    addPages(set, body, hasFirstPage ? mostShortPages - 1 : 0);
    if (!report.appendix.isEmpty()) {
        addPages(set, [&](QSizeF printArea) {
            return appendixFlow(report.appendix, set.pages.size(), printArea, progress);
        });
    }
    for (qsizetype page = 0; page < set.pages.size(); ++page)
        set.pages[page].frame = frameOf(report, set.size, page, set.pages.size());
    return set;
}

} // namespace twinscope
