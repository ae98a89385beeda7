#include "core/Files.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The texts of a layer's sources and headers, by their paths within it.
QMap<QString, QString> sourcesOf(const QString& layer)
{
    const QDir root(fixture("../../" + layer));
    QMap<QString, QString> sources;
    for (QDirIterator files(root.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        sources[root.relativeFilePath(path)] = QString::fromUtf8(orThrow(readFile(path)));
    }
    return sources;
}

/// Each file with a header of the same layer that it includes.
QList<std::pair<QString, QString>> includesOf(const QString& layer)
{
    static const QRegularExpression include("#include \"([^\"]+)");
    const QMap<QString, QString> sources = sourcesOf(layer);
    QList<std::pair<QString, QString>> includes;
    for (const auto& [path, text] : sources.asKeyValueRange()) {
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            if (sources.contains(match.captured(1)))
                includes.append({path, match.captured(1)});
        }
    }
    return includes;
}

/// The folders that lie on a cycle or lead to one: those left once every dead end is taken away.
QStringList foldersInCycles(const QList<std::pair<QString, QString>>& includes)
{
    QMap<QString, QSet<QString>> uses;
    for (const auto& [file, header] : includes) {
        if (file.section('/', 0, -2) != header.section('/', 0, -2))
            uses[file.section('/', 0, -2)] << header.section('/', 0, -2);
    }
    for (qsizetype before = -1; before != uses.size();) {
        before = uses.size();
        for (const QString& folder : uses.keys()) {
            uses[folder].removeIf([&uses](const QString& used) { return !uses.contains(used); });
            if (uses[folder].isEmpty())
                uses.remove(folder);
        }
    }
    return uses.keys();
}

/// The layer's files that match, outside the folders `allowed`.
QString filesWith(const QString& layer, const QString& pattern, const QString& allowed)
{
    const QRegularExpression wanted(pattern);
    const QRegularExpression exempt("^(" + allowed + ")/");
    const QMap<QString, QString> sources = sourcesOf(layer);
    QStringList found;
    for (const auto& [path, text] : sources.asKeyValueRange()) {
        if (text.contains(wanted) && !path.contains(exempt))
            found << path;
    }
    return found.join(", ");
}

} // namespace

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void foldersOfModelsIncludeOnlyEarlierOnes()
    {
        const QStringList order{"core",  "stats",    "tables",  "text",     "twins",  "design",
                                "store", "requests", "studies", "exchange", "present"};
        for (const auto& [file, header] : includesOf("models")) {
            const qsizetype used = order.indexOf(header.section('/', 0, 0));
            QVERIFY2(used >= 0 && used <= order.indexOf(file.section('/', 0, 0)),
                     qPrintable(file + " includes " + header));
        }
    }

    void noLayerHasACycle()
    {
        QCOMPARE(foldersInCycles({{"a/1", "b/1"}, {"b/1", "b/c/1"}, {"b/c/1", "a/2"}, {"b/1", "d/1"}}),
                 (QStringList{"a", "b", "b/c"}));
        for (const QString layer : {"models", "engines", "ui", "app"}) {
            const auto includes = includesOf(layer);
            QVERIFY(!includes.isEmpty());
            QCOMPARE(foldersInCycles(includes).join(", "), "");
        }
    }

    void onlyTheStoreRunsSql()
    {
        const QString statement =
            R"((?i:database|reader)(\.|->)(query|execute|integer|insert|scan|handle)|<sqlite3)";
        QVERIFY(!filesWith("models", statement, "-").isEmpty());
        for (const QString layer : {"models", "engines", "ui", "app"})
            QCOMPARE(filesWith(layer, statement, "store"), "");
    }

    void onlyPresentMakesTablesAndWritesFigures()
    {
        const QString prose = R"(\b(TableData|percentText|pointsText|pValueText)\b)";
        QVERIFY(!filesWith("models", prose, "-").isEmpty());
        // An importer says how it read each row, beside its error messages.
        QCOMPARE(filesWith("models", prose, "core|tables|exchange|present"), "");
    }
};

TWINSCOPE_TEST(LayersTest)
#include "LayersTest.moc"
