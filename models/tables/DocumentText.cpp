#include "core/Files.h"
#include "tables/Documents.h"
#include "tables/Limits.h"
#include "tables/OfficeFile.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace twinscope {
namespace {

constexpr int pdfSeconds = 20;

/// As Word shows it with all changes accepted, a paragraph a line.
QString wordPartText(const OfficeFile& file, const QString& part)
{
    QString text;
    for (XmlPart xml(file, part); text.size() <= limits::textBytes && xml.nextWithin(0);) {
        // A text box is stored twice, and a paragraph's settings list tab stops.
        if (xml.is("Fallback") || xml.is("pPr") || xml.is("del") || xml.is("moveFrom"))
            xml.skip();
        else if (xml.is("t"))
            text += xml.text();
        else if (xml.is("p") || xml.is("br") || xml.is("cr"))
            text += u'\n';
        else if (xml.is("tab"))
            text += u'\t';
        else if (xml.is("noBreakHyphen"))
            text += u'-';
        else if ((xml.is("headerReference") || xml.is("footerReference")) &&
                 file.relationships(part).isEmpty())
            throw damagedOfficeFile(); // The name that is often there would be lost unnoticed.
    }
    return text.size() > limits::textBytes ? text : tidyCell(text);
}

/// With its headers and footers, since a résumé often has the name there.
DocumentText wordText(const QString& path, const Progress& progress)
{
    constexpr qsizetype mostMargins = 6; // For first, odd and even pages.
    const OfficeFile file(path, progress);
    if (file.kind() != OfficeKind::Document)
        failInput(Tr::tr("It is not a TXT, PDF or DOCX file. If it is a résumé, save it as one."));
    const QString main = file.mainPart();
    QStringList texts{wordPartText(file, main)};
    QList<Relationship> margins = file.relationships(main);
    margins.removeIf(
        [](const Relationship& each) { return each.type != u"header" && each.type != u"footer"; });
    for (const Relationship& margin : margins.mid(0, mostMargins)) {
        if (const QString text = wordPartText(file, margin.part); !text.isEmpty() && !texts.contains(text))
            texts.insert(margin.type == u"header" ? 0 : texts.size(), text);
    }
    return {DocumentText::Kind::Word, texts.join(u'\n')};
}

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
                  {"-enc", "UTF-8", "-eol", "unix", QFileInfo(path).absoluteFilePath(), "-"});
    if (!poppler.waitForStarted())
        throw Failure{{ErrorKind::Storage,
                       Tr::tr("Reading a PDF needs the program pdftotext, which is not installed. Install "
                              "Poppler (on Debian: poppler-utils), or save the résumés as DOCX or TXT.")}};
    QByteArray text;
    QByteArray complaint;
    const QDeadlineTimer patience(pdfSeconds * 1000);
    const Result<> status = attempt([&] {
        for (bool running = true; running && text.size() <= 2 * limits::textBytes;) {
            progress.step(0, 0);
            if (patience.hasExpired())
                failInput(Tr::tr("The PDF could not be read within %1 seconds. Save it again, or as DOCX.",
                                 nullptr, pluralOf(pdfSeconds))
                              .arg(pdfSeconds));
            running = !poppler.waitForFinished(20) && poppler.state() != QProcess::NotRunning;
            text += poppler.readAllStandardOutput();
            complaint = (complaint + poppler.readAllStandardError()).right(1000);
        }
    });
    const bool stopped = poppler.state() != QProcess::NotRunning;
    poppler.kill();
    poppler.waitForFinished();
    orThrow(status);
    if (!stopped && (poppler.exitStatus() != QProcess::NormalExit || poppler.exitCode() != 0))
        failInput(complaint.contains("password")
                      ? Tr::tr("The PDF has a password. Save it without one.")
                      : Tr::tr("The PDF is damaged or cut off. Copy it again, or save it as DOCX."));
    return text;
}

DocumentText pdfText(const QString& path, const Progress& progress)
{
    DocumentText document{DocumentText::Kind::Pdf, QString::fromUtf8(runPdfToText(path, progress))};
    if (document.text.size() > limits::textBytes)
        return document;
    QStringList pages = document.text.split(u'\f');
    if (pages.last().isEmpty())
        pages.removeLast();
    for (QString& page : pages)
        page = tidyCell(page);
    document.hasBarePages = pages.removeAll(QString()) > 0;
    // A line that breaks within a sentence would hide from the rules what follows "her".
    static const QRegularExpression wrap(QStringLiteral("(?<=[^\\s.:!?])\\n(?=\\p{Ll})"));
    document.text = pages.join(u'\n').replace(wrap, QStringLiteral(" "));
    for (char16_t ligature = u'\uFB00'; ligature <= u'\uFB06'; ++ligature)
        document.text.replace(QChar(ligature),
                              QString(QChar(ligature)).normalized(QString::NormalizationForm_KC));
    return document;
}

} // namespace

DocumentText readDocument(const QString& path, const Progress& progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        failInput(Tr::tr("It cannot be opened (%1). Check its permissions.").arg(file.errorString()));
    protectInput(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QByteArray head = file.read(8);
    if (isPdf(head) || suffix == u"pdf")
        return pdfText(path, progress);
    if (isZip(head))
        return wordText(path, progress);
    if (suffix == u"docx")
        failInput(
            Tr::tr("The document has a password, or is damaged. Save it again as DOCX with no password."));
    return {.text = QString::fromUtf8(TextSource(path, progress).extendPast(limits::textBytes))};
}

} // namespace twinscope
