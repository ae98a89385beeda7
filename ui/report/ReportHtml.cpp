#include "report/ReportHtml.h"

#include "charts/ChartPainter.h"
#include "core/Files.h"
#include "present/blocks/ChartTable.h"
#include "report/ReportLook.h"

#include <QColor>

namespace twinscope {
namespace {

constexpr QSizeF maxDrawingSize(490, 2000);
constexpr qsizetype maxListedMarks = 300;

QString escaped(const QString& text)
{
    return look::printable(text).toHtmlEscaped().replace('\n', "<br>");
}

/// `html` is `text` as markup.
QString wrap(const QString& name, const QString& text, const QString& html, const QString& attributes = {})
{
    return '<' + name + attributes + (look::readsRightToLeft(text) ? " dir=\"rtl\">" : ">") + html + "</" +
           name + ">\n";
}

/// Nothing, for an empty text.
QString element(const QString& name, const QString& text, const QString& attributes = {})
{
    return text.isEmpty() ? QString() : wrap(name, text, escaped(text), attributes);
}

QString htmlOf(const Heading& heading)
{
    return element("h3", heading.text);
}

QString htmlOf(const Paragraph& paragraph)
{
    static const QStringList looks{"", R"( class="lead")", R"( class="small")", R"( class="warning")",
                                   R"( class="strong")"};
    return element("p", paragraph.text, looks.at(paragraph.look));
}

QString htmlOf(const Bullets& bullets)
{
    QString html;
    for (const QString& line : bullets.lines)
        html += element("li", line);
    return "<ul>\n" + html + "</ul>\n";
}

QString htmlOf(const TableData& table)
{
    QStringList kinds;
    for (qsizetype column = 0, count = look::columnCount(table); column < count; ++column)
        kinds << (look::holdsFigures(table, column) ? R"( class="figure")" : "");
    QString html = table.columns.isEmpty() ? R"(<div class="table"><table class="facts">)"
                                           : R"(<div class="table"><table>)";
    html += element("caption", table.title);
    if (!table.columns.isEmpty()) {
        html += "<thead><tr>";
        for (qsizetype column = 0; column < kinds.size(); ++column) {
            const QString title = table.columns.value(column).title;
            html += wrap("th", title, escaped(title), R"( scope="col")" + kinds[column]);
        }
        html += "</tr></thead>";
    }
    html += "<tbody>\n";
    for (int index = 0; const QList<TableValue>& row : table.rows) {
        html += table.flagged.contains(index++) ? R"(<tr class="flagged">)" : "<tr>";
        for (qsizetype column = 0; column < kinds.size(); ++column) {
            const QString text = row.value(column).text;
            QString cell = escaped(text);
            if (const qsizetype end = cell.indexOf("<br>"); end >= 0 && !kinds[column].isEmpty())
                cell = cell.insert(end + 4, "<small>") + "</small>";
            html += column == 0 ? wrap("th", text, cell, R"( scope="row")")
                                : wrap("td", text, cell, kinds[column]);
        }
        html += "</tr>";
    }
    return html + "</tbody></table></div>\n" + element("p", table.note, R"( class="small")");
}

QString markedCell(const TextPair::Side& side)
{
    QString html;
    qsizetype at = 0;
    for (const Span& span : side.changed) {
        html += escaped(side.text.mid(at, span.start - at)) + "<mark>" +
                escaped(side.text.mid(span.start, span.length)) + "</mark>";
        at = span.start + span.length;
    }
    return wrap("td", side.text, html + escaped(side.text.mid(at)));
}

QString htmlOf(const TextPair& pair)
{
    return R"(<table class="pair"><thead><tr>)" + wrap("th", pair.left.title, escaped(pair.left.title)) +
           wrap("th", pair.right.title, escaped(pair.right.title)) + "</tr></thead><tbody><tr>" +
           markedCell(pair.left) + markedCell(pair.right) + "</tr></tbody></table>\n";
}

QString htmlOf(const Drawing& drawing)
{
    QString html = "<figure>\n";
    for (const Drawing& part : splitToFit(drawing, maxDrawingSize)) {
        const QByteArray svg =
            drawingSvg(part, {maxDrawingSize.width(), naturalHeight(part, maxDrawingSize.width())});
        html += QString::fromUtf8(svg.mid(svg.indexOf("<svg")));
    }
    TableData numbers = std::visit([](const auto& shown) { return tableOf(shown); }, drawing);
    numbers.title.clear();
    numbers.note.clear();
    if (!numbers.rows.isEmpty() && numbers.rows.size() <= maxListedMarks)
        html +=
            "<details>" + element("summary", Tr::tr("The same as a table")) + htmlOf(numbers) + "</details>";
    return html + "</figure>\n";
}

QString blocksHtml(const QList<Block>& blocks, const Progress& progress)
{
    QString html;
    for (const Block& block : blocks) {
        progress.step(0, 0);
        html += std::visit([](const auto& each) { return htmlOf(each); }, block);
    }
    return html;
}

QString styleSheet(Paper paper)
{
    QString css = ":root {";
    for (const auto& [name, colour] :
         {std::pair("ink", look::ink), std::pair("muted", look::muted), std::pair("rule", look::rule),
          std::pair("accent", look::accent), std::pair("tint", look::tint),
          std::pair("warning", look::warning), std::pair("warning-tint", look::warningTint)})
        css += QString(" --%1: %2;").arg(name, QColor(colour).name());
    return css + " }\n@page { size: " + paperName(paper) + "; margin: 19mm; }\n" +
           QString::fromUtf8(orThrow(readFile(":/theme/report.css")));
}

QString sectionId(qsizetype index)
{
    return "section-" + QString::number(index + 1);
}

QString sectionHtml(const Section& section, const QString& attributes, const Progress& progress)
{
    return "<section" + attributes + ">\n" + element("h2", section.title) +
           blocksHtml(section.blocks, progress) + "</section>\n";
}

QString appendixHtml(const QList<Section>& appendix, const Progress& progress)
{
    if (appendix.isEmpty())
        return {};
    QString contents;
    QString sections;
    for (qsizetype index = 0; index < appendix.size(); ++index) {
        contents +=
            "<li>" + element("a", appendix[index].title, " href=\"#" + sectionId(index) + '"') + "</li>";
        sections += sectionHtml(appendix[index], " id=\"" + sectionId(index) + '"', progress);
    }
    return "<nav>" + element("h2", look::appendixTitle()) + "<ul>" + contents + "</ul></nav>\n" + sections;
}

} // namespace

QByteArray reportHtml(const Report& report, const Progress& progress)
{
    QString html =
        "<!DOCTYPE html>\n<html lang=\"" + escaped(Tr::tr("en", "the code of this language")) + R"(">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
)";
    html += element("title", report.title) + "<style>\n" + styleSheet(report.paper) +
            "</style>\n</head>\n<body>\n";
    if (report.isPartial())
        html += element("div", look::partialStamp(), R"( class="stamp")");
    html += "<main>\n<header>\n";
    if (!report.logo.isEmpty())
        html += R"(<img alt="" src="data:image/png;base64,)" + QString::fromLatin1(report.logo.toBase64()) +
                "\">\n";
    html += element("h1", report.title) + element("p", report.byline) + "</header>\n" +
            htmlOf(Paragraph{report.partialNotice, Paragraph::Warning});
    if (!report.firstPage.isEmpty())
        html += sectionHtml({{}, report.firstPage}, R"( class="first")", progress);
    for (const Section& section : report.sections)
        html += sectionHtml(section, {}, progress);
    html += element("p", report.leftOutNotice, R"( class="small")") + appendixHtml(report.appendix, progress);
    return (html + "</main>\n</body>\n</html>\n").toUtf8();
}

} // namespace twinscope
