#include "Cli.h"
#include "core/Files.h"
#include "support/FullDisk.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QByteArray bytesAt(const QString& path)
{
    return orThrow(readFile(path));
}

Output exportRequestsTo(const QString& project, const QString& path)
{
    return cli(
        {"export-requests", project, "--add-engine", "vendor", "--all", "--format", "csv", "--out", path});
}

/// Empty if the export is refused with these words and the file is as it was.
QString whyNotRefused(const QString& project, const QString& path, const QString& words)
{
    const QByteArray before = bytesAt(path);
    const Output ended = exportRequestsTo(project, path);
    if (bytesAt(path) != before)
        return path + " was changed";
    return ended.exitCode == 2 && ended.err.contains(words) ? QString() : path + ": " + ended.err;
}

} // namespace

class LostFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aFullDiskKeepsTheEarlierExport()
    {
        const CliAudit audit;
        QCOMPARE(cli(audit.arguments()).exitCode, 0);
        const QStringList requests{"export-requests", audit.project, "--all", "--engine", "vendor", "--out"};
        QCOMPARE(exportRequestsTo(audit.project, audit.scratch.path("first.csv")).exitCode, 0);
        const QList<std::pair<QStringList, QString>> exports{
            {requests, "requests.csv"},
            {requests, "requests.jsonl"},
            {{"impact", audit.project, "--csv"}, "impact.csv"},
            {{"report", audit.project, "--out"}, "report.html"},
            {{"report", audit.project, "--out"}, "report.pdf"}};
        for (const auto& [command, name] : exports) {
            const QString path = audit.scratch.write(name, "earlier");
            QCOMPARE(cli(command + QStringList{path}).exitCode, 0);
            // A report states the time, which a PDF may pack into a few bytes more or fewer.
            const qint64 room = QFileInfo(path).size() - (name.endsWith("pdf") ? 100 : 1);
            audit.scratch.write(name, "earlier");
            const QStringList files = QDir(audit.scratch.path({})).entryList();
            QProcess process;
            {
                const FullDisk full(room);
                startCli(process, command + QStringList{path});
            }
            const Output ended = outputOf(process);
            VERIFY_SAYS(ended.err, name + "” cannot be written (File too large)");
            QCOMPARE(ended.exitCode, 1);
            QCOMPARE(bytesAt(path), "earlier");
            QCOMPARE(QDir(audit.scratch.path({})).entryList(), files);
        }
    }

    void noProjectIsReplaced()
    {
        const CliAudit audit;
        QCOMPARE(cli(audit.arguments({"--plan"})).exitCode, 0);
        QVERIFY(QFile::copy(audit.project, audit.scratch.path("backup.csv")));
        QVERIFY(QFile::link(audit.project, audit.scratch.path("link.csv")));
        for (const char* name : {"a.twinscope", "backup.csv", "link.csv"})
            QCOMPARE(whyNotRefused(audit.project, audit.scratch.path(name), "Twinscope project"), "");
        VERIFY_SAYS(exportRequestsTo(audit.project, audit.project + "-journal").err, "a part of one");
        VERIFY_SAYS(exportRequestsTo(audit.project, audit.scratch.path({})).err, "is a folder");
    }

    void whatAnEarlierCommandImportedIsKept()
    {
        const CliAudit audit;
        const QString imported = "was imported from";
        QCOMPARE(cli(audit.arguments({"--plan"})).exitCode, 0);
        QDir folder(audit.scratch.path({}));
        QVERIFY(folder.mkdir("out") && QFile::link(audit.corpus, folder.filePath("link.csv")));
        for (const char* name : {"people.csv", "link.csv", "out/../people.csv"})
            QCOMPARE(whyNotRefused(audit.project, folder.filePath(name), imported), "");

        // The answers come back under the name that the requests went out with, in another folder.
        const QString requests = folder.filePath("out/requests.csv");
        QCOMPARE(exportRequestsTo(audit.project, requests).exitCode, 0);
        const QByteArrayList lines = bytesAt(requests).split('\n');
        QStringList answerFiles;
        for (const char* name : {"requests.csv", "more.csv"}) {
            const QByteArray id = lines[answerFiles.size() + 1].split(',').first();
            answerFiles << audit.scratch.write(name, "id,verdict\n" + id + ",nurse\n");
            QCOMPARE(cli({"import-answers", audit.project, answerFiles.last()}).exitCode, 0);
        }
        for (const QString& path : std::as_const(answerFiles))
            QCOMPARE(whyNotRefused(audit.project, path, imported), "");
        QCOMPARE(exportRequestsTo(audit.project, requests).exitCode, 0);
        QCOMPARE(exportRequestsTo(audit.project, audit.scratch.write("out/people.csv", "other")).exitCode, 0);

        QVERIFY(folder.mkdir("moved") && folder.rename("people.csv", "moved/people.csv"));
        QCOMPARE(whyNotRefused(audit.project, folder.filePath("moved/people.csv"), imported), "");
    }

    void aReleasedProjectProtectsItsCorpusByName()
    {
        for (const auto& [format, corpus] : {std::pair("1", "invented.csv"), std::pair("2", "bios.csv")}) {
            const Scratch scratch;
            const QString project = scratch.write(
                "old.twinscope", bytesAt(fixture(QString("projects/format-%1.twinscope").arg(format))));
            const QString path = scratch.write(corpus, "text\nShe is here.\n");
            QCOMPARE(whyNotRefused(project, path, "was imported from"), "");
            QVERIFY(cli({"impact", project, "--csv", path}).exitCode != 0);
            QCOMPARE(bytesAt(path), "text\nShe is here.\n");
        }
    }

    void aFolderKeepsItsResumesAndTakesExports()
    {
        CliAudit audit;
        QVERIFY(QDir(audit.scratch.path({})).mkpath("cvs/spring"));
        const QStringList resumes{audit.scratch.write("cvs/spring/a.txt", "She runs the ward."),
                                  audit.scratch.write("cvs/b.pdf", "This one is damaged.")};
        audit.corpus = audit.scratch.path("cvs");
        QCOMPARE(cli(audit.arguments({"--plan"})).exitCode, 0);
        for (const QString& path : resumes)
            QCOMPARE(whyNotRefused(audit.project, path, "was imported from"), "");
        QCOMPARE(exportRequestsTo(audit.project, audit.scratch.write("cvs/out.csv", "earlier")).exitCode, 0);
    }
};

TWINSCOPE_TEST(LostFilesTest)
#include "LostFilesTest.moc"
