#include "export/Picture.h"

#include "SampleDrawings.h"
#include "support/AwkwardText.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "theme/Theme.h"
#include "workspace/Job.h"

#include <QFontMetricsF>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <QXmlStreamReader>

#include <cmath>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QByteArray fileOf(const Drawing& drawing, Picture::Format format, int dpi = 72)
{
    Picture picture{format, {480, 0}, 8, dpi};
    picture.size.setHeight(naturalHeight(drawing, picture));
    return orThrow(pictureFile(drawing, picture));
}

/// A line may break anywhere.
QString withoutSpaces(const QString& text)
{
    return text.simplified().remove(u' ');
}

struct Label {
    QString text;
    QRectF box;
    double size; ///< In points.
};

/// The texts of an SVG file, each with the place of its ink.
QList<Label> labelsOf(const QByteArray& svg)
{
    QList<Label> labels;
    QTransform transform;
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (const auto m = attributes.value("transform").toString().mid(7).remove(')').split(',');
            m.size() == 6)
            transform = {m[0].toDouble(), m[1].toDouble(), m[2].toDouble(),
                         m[3].toDouble(), m[4].toDouble(), m[5].toDouble()};
        if (xml.name() != u"text")
            continue;
        QFont font("Inter");
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setPixelSize(attributes.value("font-size").toInt());
        const QString text = xml.readElementText();
        const QRectF ink = QFontMetricsF(font).tightBoundingRect(text).translated(
            attributes.value("x").toDouble(), attributes.value("y").toDouble());
        labels << Label{text, transform.mapRect(ink), font.pixelSize() * std::sqrt(transform.determinant())};
    }
    return labels;
}

QStringList textsOf(const QByteArray& svg)
{
    QStringList texts;
    for (const Label& label : labelsOf(svg))
        texts << label.text;
    return texts;
}

/// Names a label that leaves the picture or runs into another.
QString clash(const Drawing& drawing, QSizeF size)
{
    const QList<Label> labels = labelsOf(drawingSvg(drawing, size));
    for (qsizetype index = 0; index < labels.size(); ++index) {
        const QRectF box = labels[index].box.adjusted(0.3, 0.3, -0.3, -0.3);
        if (box.isValid() && !QRectF({}, size).contains(box))
            return labels[index].text + " is cut";
        for (qsizetype other = 0; other < index && box.isValid(); ++other) {
            if (labels[other].box.intersects(box))
                return labels[index].text + " runs into " + labels[other].text;
        }
    }
    return {};
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void anSvgIsShapesAndTheUsersOwnText()
    {
        const QString title = awkwardTexts().first();
        for (const Drawing& drawing : sampleDrawings(awkwardTexts(), title)) {
            QXmlStreamReader xml(fileOf(drawing, Picture::Svg));
            QSet<QString> elements;
            QString text;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                elements << xml.name().toString();
                if (xml.name() == u"text")
                    text += xml.readElementText();
            }
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            const QSet<QString> shapes{"svg",  "title",    "desc",   "defs",    "g",   "path",
                                       "rect", "polyline", "circle", "ellipse", "text"};
            QCOMPARE(elements - shapes, QSet<QString>());
            const auto* chart = std::get_if<Chart>(&drawing);
            const bool labelled = !chart || (chart->kind != Chart::Curve && chart->kind != Chart::Cloud);
            for (const QString& wanted : awkwardTexts().mid(0, labelled ? -1 : 2) +
                                             QStringList{"flip (%)", "n = 240", "Wilson's method"})
                QVERIFY2(withoutSpaces(text).contains(withoutSpaces(wanted)), qPrintable(wanted));
        }
    }

    void aPdfIsOnePageWithNoBitmap()
    {
        for (const Drawing& drawing : sampleDrawings(awkwardTexts())) {
            const QByteArray pdf = fileOf(drawing, Picture::Pdf);
            QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
            QCOMPARE(pdf.count("/MediaBox [0 0 480"), 1);
            QVERIFY(pdf.contains("/FontFile2"));
            QVERIFY(!pdf.contains("/Subtype /Image"));
        }
    }

    void aPdfsTextReadsBack()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed.");
        const Scratch scratch;
        const QByteArray pdf = fileOf(sampleDrawings(awkwardTexts()).first(), Picture::Pdf);
        QProcess reader;
        reader.start("pdftotext", {"-enc", "UTF-8", scratch.write("chart.pdf", pdf), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = withoutSpaces(QString::fromUtf8(reader.readAllStandardOutput()));
        for (const QString& wanted :
             awkwardTexts().mid(0, 3) + QStringList{"Flips by group", "28.0%", "n = 240"})
            QVERIFY2(text.contains(withoutSpaces(wanted)), qPrintable(wanted + " is not in " + text));
    }

    void aPngHasTheChosenResolution()
    {
        const Drawing drawing = sampleDrawings({"A", "B"}).first();
        const QImage image =
            QImage::fromData(orThrow(pictureFile(drawing, {Picture::Png, {288, 144}, 8, 300})));
        QCOMPARE(image.size(), QSize(1200, 600)); // Four inches by two.
        QCOMPARE(image.dotsPerMeterX(), 11811);
        const Result<QByteArray> huge = pictureFile(drawing, {Picture::Png, {5000, 5000}, 8, 1200});
        QVERIFY(!huge && huge.error().message.contains("lower resolution"));
    }

    void theThemeChangesNoExport()
    {
        const auto exported = [](Theme theme) {
            applyTheme(theme);
            QByteArrayList files;
            for (const Drawing& drawing : sampleDrawings({"A", "B", "C"}))
                files << fileOf(drawing, Picture::Svg) << fileOf(drawing, Picture::Png);
            return files;
        };
        const QByteArrayList dark = exported(Theme::Dark);
        QVERIFY(exported(Theme::Light) == dark);
    }

    void noTextIsCutOrOverprinted()
    {
        for (const Drawing& drawing : sampleDrawings(awkwardTexts(), awkwardTexts().last())) {
            for (const QSizeF size : {QSizeF(240, 300), QSizeF(480, 120), QSizeF(900, 500)})
                QCOMPARE(clash(drawing, size), QString());
        }
    }

    void crowdedPointsAreNumberedAndListed()
    {
        Chart chart{Chart::Scatter, "Title", "Up", "Across"};
        const auto add = [&chart](const QString& name, double x) {
            chart.rows << ChartRow{name, {}, {Mark{0.2, Interval{0.1, 0.3}, name}}, x};
        };
        add("paralegal", 0.1);
        add("attorney", 0.9);
        QVERIFY(textsOf(fileOf(chart, Picture::Svg)).contains("attorney"));
        for (const double x : {0.4, 0.45, 0.5, 0.55})
            add("dental hygienist " + QString::number(x), x);
        QVERIFY(textsOf(fileOf(chart, Picture::Svg)).contains("2: attorney"));
        QCOMPARE(clash(chart, {480, 320}), QString());
    }

    void aLegendNamesOnlyWhatIsDrawn()
    {
        for (Drawing& drawing : sampleDrawings({"A", "B", "C"})) {
            if (auto* chart = std::get_if<Chart>(&drawing)) {
                chart->series = QStringList{"Seen", "Also seen", "Absent"};
                const QStringList texts = textsOf(fileOf(drawing, Picture::Svg));
                QVERIFY(texts.contains("Seen") && texts.contains("Also seen") && !texts.contains("Absent"));
            }
        }
        Chart twice{Chart::Curve, "Title", "Up", "Across", {"One", "Other"}};
        twice.rows = {{"", {}, {Mark{1}, Mark{1}}, 1}, {"", {}, {Mark{2}, Mark{2}}, 2}};
        QVERIFY(textsOf(fileOf(twice, Picture::Svg)).contains("One = Other"));
    }

    void aSlideIsFilledWithLargeText()
    {
        const Picture slide{Picture::Svg, {960, 540}, 18};
        for (const Drawing& drawing : sampleDrawings({"Women", "Men", "Others"})) {
            QRectF used;
            for (const Label& label : labelsOf(orThrow(pictureFile(drawing, slide)))) {
                QVERIFY2(label.size >= 14, qPrintable(label.text));
                used |= label.box;
            }
            QVERIFY(used.width() > 0.8 * 960 && used.height() > 0.9 * 540);
        }
    }

    void aLongChartIsSplitWithoutLosingARow()
    {
        QStringList names(90, "Group");
        for (int row = 0; row < 80; ++row) // The rest have equal labels.
            names[row] += QString::number(row);
        for (const int kind : {0, 1, 4, 6}) {
            QStringList shown;
            for (const Drawing& part : splitToFit(sampleDrawings(names).at(kind), {480, 600})) {
                QVERIFY(naturalHeight(part, 480) <= 600);
                shown += textsOf(drawingSvg(part, {480, naturalHeight(part, 480)}));
            }
            QCOMPARE(shown.count("Group"), 10);
            QCOMPARE(QSet(names.begin(), names.end()) - QSet(shown.begin(), shown.end()), QSet<QString>());
        }
    }

    void aChartWithNothingToDrawIsStillAPicture()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (Drawing& drawing : sampleDrawings({"A", "B"})) {
            if (auto* chart = std::get_if<Chart>(&drawing)) {
                chart->rows = {{"A", {}, {std::nullopt}}, {"B", {}, {Mark{qQNaN()}}}};
                QVERIFY(fileOf(drawing, Picture::Pdf).startsWith("%PDF"));
                chart->rows = {{"A", {}, {Mark{0, Interval{-qInf(), qInf()}}}}};
                QVERIFY(!fileOf(drawing, Picture::Svg).contains("inf"));
            }
            std::visit([](auto& shown) { shown.rows.clear(); }, drawing);
            QVERIFY(textsOf(fileOf(drawing, Picture::Svg)).contains("Flips by group"));
        }
    }

    void waitingForAJobThatDrawsIsNoDeadlock()
    {
        const Drawing drawing = sampleDrawings({"A", "B"}).first();
        QByteArray fromJob;
        Job job(nullptr);
        job.start([&](const Progress&) { fromJob = fileOf(drawing, Picture::Svg); }, [](const Result<>&) {});
        job.cancel();
        Job::waitForAll();
        QCOMPARE(fromJob, fileOf(drawing, Picture::Svg));
    }
};

TWINSCOPE_TEST(PictureTest)
#include "PictureTest.moc"
