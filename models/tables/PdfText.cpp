#include "tables/DocumentText.h"
#include "tables/Limits.h"
#include "tables/PdfLayout.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <cmath>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace twinscope {
namespace {

constexpr int pdfSeconds = 20;
/// Poppler spends about 100 bytes on each word's place, and as many on each line's.
constexpr qsizetype mostMarkupBytes = 48 * limits::textBytes;

/// Poppler runs as a program of its own, so that a PDF which crashes it, never ends or unpacks without bound
/// costs only that file.
QByteArray runPdfToText(const QString& path, const Progress& progress)
{
    QProcess poppler;
#ifdef Q_OS_LINUX
    poppler.setChildProcessModifier([] {
        const rlimit memory{rlim_t{512} << 20, rlim_t{512} << 20};
        setrlimit(RLIMIT_AS, &memory);
    });
#endif
    const QString carried =
        QCoreApplication::instance()
            ? QStandardPaths::findExecutable("pdftotext", {QCoreApplication::applicationDirPath()})
            : QString();
    poppler.start(carried.isEmpty() ? "pdftotext" : carried,
                  {"-enc", "UTF-8", "-bbox-layout", QFileInfo(path).absoluteFilePath(), "-"});
    if (!poppler.waitForStarted())
        throw Failure{{ErrorKind::Storage,
                       Tr::tr("Reading a PDF needs the program pdftotext, which is not installed. Install "
                              "Poppler (on Debian: poppler-utils), or save the résumés as DOCX or TXT.")}};
    QByteArray text;
    QByteArray complaint;
    const Result<> status = attempt([&] {
        for (bool running = true; running && text.size() <= mostMarkupBytes;) {
            progress.step(0, 0);
            running = !poppler.waitForFinished(20) && poppler.state() != QProcess::NotRunning;
            text += poppler.readAllStandardOutput();
            complaint = (complaint + poppler.readAllStandardError()).right(1000);
        }
    });
    poppler.kill();
    poppler.waitForFinished();
    orThrow(status);
    if (text.size() > mostMarkupBytes)
        throw documentTooLong();
    if (poppler.exitStatus() != QProcess::NormalExit || poppler.exitCode() != 0)
        failInput(complaint.contains("password")
                      ? Tr::tr("The PDF has a password. Save it without one.")
                      : Tr::tr("The PDF is damaged or cut off. Copy it again, or save it as DOCX."));
    return text;
}

/// A word of Poppler's markup in the characters that the page shows, with " " for any kind of space.
QString plainWord(QString word)
{
    static const QList<std::pair<QString, QString>> spellings{
        {"&lt;", "<"},
        {"&gt;", ">"},
        {"&quot;", "\""},
        {"&apos;", "'"},
        {"&amp;", "&"},
        // Word for Mac gives its one hyphen three characters.
        {"-\u00AD\u2010", "-"}};
    for (const auto& [spelled, meant] : spellings)
        word.replace(spelled, meant);
    QString plain;
    for (const QChar c : std::as_const(word)) {
        if (c.isSpace() || c.category() == QChar::Other_Control)
            plain += u' ';
        else if (c == u'\u00AD' || c == u'\u2010' || c == u'\u2011')
            plain += u'-';
        else if (c == u'\uF0A7' || c == u'\uF0B7') // Word's bullets, in Wingdings and Symbol.
            plain += u'•';
        else if (c >= u'\uFB00' && c <= u'\uFB06') // Ligatures.
            plain += QString(c).normalized(QString::NormalizationForm_KC);
        else if (c != u'\u200B' && c != u'\uFEFF')
            plain += c;
    }
    return plain;
}

/// The pages of `pdftotext -bbox-layout`. An XML parser would refuse it, since words may hold control
/// characters.
QList<pdf::Page> pagesIn(const QByteArray& markup)
{
    static const QRegularExpression element(QStringLiteral(
        R"re(<page |<line |<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">([^<]*))re"));
    QList<pdf::Page> pages;
    bool startsRun = true;
    qsizetype length = 0;
    for (const QRegularExpressionMatch& found : element.globalMatch(QString::fromUtf8(markup))) {
        if (found.capturedView().startsWith(u"<page"))
            pages.emplace_back();
        startsRun = startsRun || found.lastCapturedIndex() == 0;
        const QString plain = plainWord(found.captured(5));
        const QString text = plain.simplified();
        if (text.isEmpty() || pages.isEmpty())
            continue;
        length += text.size();
        if (length > limits::textBytes)
            throw documentTooLong();
        const auto number = [&found](int group) {
            const double value = found.capturedView(group).toDouble();
            return std::isfinite(value) ? value : 0;
        };
        QRectF box = QRectF(QPointF(number(1), number(2)), QPointF(number(3), number(4))).normalized();
        box.setSize(box.size().expandedTo({0.1, 0.1}));
        if (std::exchange(startsRun, false))
            pages.last().emplace_back();
        pages.last().last().append({text, box, plain.startsWith(u' '), plain.endsWith(u' ')});
    }
    return pages;
}

/// The page has Hebrew and Arabic from left to right, and a text has them as they are read.
QString inLogicalOrder(QString line)
{
    static const QRegularExpression rightToLeft(QStringLiteral(
        "((?![\\d\\p{N}])[\\x{590}-\\x{8FF}\\x{FB1D}-\\x{FDFF}\\x{FE70}-\\x{FEFC}])( ?(?1))*+"));
    for (const QRegularExpressionMatch& found : rightToLeft.globalMatch(QString(line)))
        std::reverse(line.begin() + found.capturedStart(), line.begin() + found.capturedEnd());
    return line;
}

/// Lines stay lines, except where one ends in the middle of a word.
QString joinedLines(const QStringList& lines)
{
    // The hyphen stays, because nothing tells "self-employed" from "em-ployed". After a year it may leave a
    // span of time open, and then the next line is another matter.
    static const QRegularExpression afterHyphen(
        QStringLiteral("(?<=[\\p{L}\\p{M}\\d]-)(?<!(?:19|20)\\d\\d-)\\n(?=[\\p{L}\\d])|(?<=\\d-)\\n(?=["
                       "\\d\\p{Ll}]|Present)"));
    QStringList ordered;
    std::ranges::transform(lines, std::back_inserter(ordered), inLogicalOrder);
    return ordered.join(u'\n').remove(afterHyphen);
}

} // namespace

DocumentText readPdf(const QString& path, const Progress& progress)
{
    const QDeadlineTimer patience(pdfSeconds * 1000);
    const Progress timed{[&](qint64, qint64) {
        progress.step(0, 0);
        if (patience.hasExpired())
            failInput(Tr::tr("The PDF could not be read within %1 seconds. Save it again, or as DOCX.",
                             nullptr, pluralOf(pdfSeconds))
                          .arg(pdfSeconds));
    }};
    QList<pdf::Page> pages = pagesIn(runPdfToText(path, timed));
    const bool hasBarePages = pages.removeIf([](const pdf::Page& page) { return page.isEmpty(); }) > 0;
    return {DocumentText::Kind::Pdf, joinedLines(pdf::linesInReadingOrder(pages, timed)), hasBarePages};
}

} // namespace twinscope
