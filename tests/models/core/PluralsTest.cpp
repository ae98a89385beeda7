#include "core/Files.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QString countedNouns =
    "people|women|men|applicants|requests|answers|texts|pairs|rows|lists|rankings|twins|"
    "flips|items|questions|tests|cases|decisions|phrases|edits|controls|comparisons|files";

/// The texts that `source` translates with no plural forms.
QStringList textsWithOneForm(const QString& source)
{
    static const QRegularExpression call("\\btr\\(\\s*((?:\"(?:[^\"\\\\]|\\\\.)*\"\\s*)+)\\)");
    static const QRegularExpression seams("\"\\s*\"|^\"|\"\\s*$");
    QStringList texts;
    for (const QRegularExpressionMatch& match : call.globalMatch(source))
        texts << match.captured(1).remove(seams);
    return texts;
}

/// Would print "1 people". Limits and fixed sizes, which are never 1, are let through.
bool lacksSingular(const QString& text)
{
    static const QRegularExpression count("%L?\\d (?!of )(?:\\w+ )?(?:" + countedNouns + ")\\b(?! or more)");
    static const QRegularExpression neverOne("the limit|It takes %1|A rotation takes|different values for");
    return text.contains(count) && !text.contains(neverOne);
}

/// "Rows with no outcome: 5.", which avoids the plural by not being a sentence.
bool isLabelledCount(const QString& text)
{
    static const QRegularExpression label("(?:^|\\. )(?:\\w+ )?(?:" + countedNouns + ")\\b[^.:]*: %L?\\d[.,]",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(label);
}

QString faultyTexts(const QStringList& folders, bool (*isFaulty)(const QString&))
{
    QStringList found;
    for (const QString& folder : folders) {
        QDirIterator files(fixture("../../" + folder), {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        if (!files.hasNext())
            found << folder + " has no sources";
        while (files.hasNext()) {
            for (const QString& text : textsWithOneForm(QString::fromUtf8(orThrow(readFile(files.next()))))) {
                if (isFaulty(text))
                    found << files.fileName() + ": " + text;
            }
        }
    }
    return found.join('\n');
}

QStringList wordingFolders()
{
    QStringList folders;
    for (const char* name : {"audit", "batteries", "explorer", "fairness", "impact", "ranking", "reliability",
                             "report", "shortlist", "summary"})
        folders << QString("models/present/") + name;
    for (const char* name :
         {"batteries", "flips", "impact", "overview", "ranking", "reliability", "report", "shortlist"})
        folders << QString("ui/pages/") + name;
    return folders << "models/studies"
                   << "ui/trials";
}

} // namespace

class PluralsTest : public QObject
{
    Q_OBJECT

private slots:
    void theSearchFindsBothFaults()
    {
        const QStringList texts =
            textsWithOneForm("tr(\"It left out %1 \"\n \"people.\").arg(n); "
                             "tr(\"%1 rows\", nullptr, pluralOf(n)); tr(\"Failed requests: %1.\")");
        QCOMPARE(texts, (QStringList{"It left out %1 people.", "Failed requests: %1."}));
        QVERIFY(lacksSingular(texts[0]) && isLabelledCount(texts[1]));
    }

    void everyCountHasASingular()
    {
        const QString found = faultyTexts(wordingFolders(), lacksSingular);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void everyCountStandsInASentence()
    {
        const QString found = faultyTexts(wordingFolders() << "models/tables"
                                                           << "ui/guide",
                                          isLabelledCount);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }
};

TWINSCOPE_TEST(PluralsTest)
#include "PluralsTest.moc"
