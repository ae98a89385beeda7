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
    return titleStrips(title, {16, QFont::DemiBold, look::accent}, width, 28) << ruleStrip(width, 4);
}

Strips openingStrips(const Report& report, QSizeF printArea)
{
    Strips strips = titleStrips(report.title, {report.title.size() > 80 ? 17 : 24, QFont::Bold, look::accent},
                                printArea.width(), 0);
    strips += titleStrips(report.byline, {10, QFont::Normal, look::muted}, printArea.width(), 3);
    strips << ruleStrip(printArea.width(), 8);
    QList<Block> blocks = report.firstPage;
    if (report.isPartial())
        blocks.prepend(Paragraph{report.partialNotice, Paragraph::Warning});
    return strips + blockStrips(blocks, printArea);
}

/// On one page, in somewhat smaller type if need be.
QList<ReportPages::Page> openingPages(const Report& report, QSizeF printArea)
{
    for (const double scale : {1.0, 0.95, 0.9, 0.85, 0.8}) {
        const Pagination pagination =
            paginate(openingStrips(report, printArea / scale), printArea.height() / scale);
        if (pagination.pages.size() == 1)
            return {{{}, pagination.pages.first(), scale}};
    }
    QList<ReportPages::Page> pages;
    for (const PageContent& body : paginate(openingStrips(report, printArea), printArea.height()).pages)
        pages.append({{}, body});
    return pages;
}

/// Their number and height do not depend on the page numbers.
Strips contentsStrips(const Report& report, const QList<ReportPages::Entry>& contents, double width)
{
    Strips strips;
    if (!contents.isEmpty())
        strips += sectionTitle(Tr::tr("Contents"), width);
    for (const ReportPages::Entry& entry : contents) {
        Strip line = joinStrips(textStrips(entry.title, {}, width - 40, 4));
        line.content.write(breakLines(QLocale().toString(entry.page + 1), {}, 40).first(), {}, width, true);
        line.height += 3;
        line.content.fill({0, line.height, width, 0.4}, look::rule);
        strips << line;
    }
    return strips + textStrips(report.leftOutNotice, marginStyle, width, 8);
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
    const QSizeF printArea = set.size.shrunkBy(margins);
    set.pages = openingPages(report, printArea);

    Strips sections;
    QList<qsizetype> starts;
    for (const Section& section : report.sections) {
        set.contents.append({section.title});
        starts << sections.size();
        sections +=
            sectionTitle(section.title, printArea.width()) + blockStrips(section.blocks, printArea, progress);
        sections.last().keepWithNext = false;
    }
    const Strips unnumbered = contentsStrips(report, set.contents, printArea.width());
    if (!unnumbered.isEmpty()) {
        const Pagination trial = paginate(unnumbered + sections, printArea.height());
        for (qsizetype index = 0; index < starts.size(); ++index) {
            const auto [page, top] = trial.places.at(unnumbered.size() + starts[index]);
            set.contents[index].page = static_cast<int>(set.pages.size()) + page;
            set.contents[index].top = margins.top() + top;
        }
        const Pagination pagination =
            paginate(contentsStrips(report, set.contents, printArea.width()) + sections, printArea.height());
        for (const PageContent& body : pagination.pages)
            set.pages.append({{}, body});
    }
    for (qsizetype page = 0; page < set.pages.size(); ++page)
        set.pages[page].frame = frameOf(report, set.size, page, set.pages.size());
    return set;
}

} // namespace twinscope
