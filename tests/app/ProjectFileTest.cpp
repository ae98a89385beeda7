#include "Cli.h"
#include "core/Files.h"
#include "core/Random.h"
#include "store/Schema.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <linux/capability.h>
#include <sys/prctl.h>

#include <algorithm>

using namespace twinscope;
using namespace twinscope::test;

namespace {

constexpr int pageSize = 4096;

/// Raise it, and add that format's pair of files, when a release first saves a new format.
constexpr int lastReleasedFormat = 2;

QByteArray releasedProject(int format)
{
    return orThrow(readFile(fixture(QString("projects/format-%1.twinscope").arg(format))));
}

/// Whether a value comes from a method that has been corrected since it was recorded. Its key must still be
/// there.
bool followsTheMethod(const QString& key)
{
    static const QRegularExpression keys(
        "_interval/|_p$|_p_holm$|/detected|_detected$|/within_floor$|/too_few$|/finding$");
    return key.contains(keys);
}

qint64 integerIn(const QString& project, const char* sql)
{
    qint64 value = -1;
    orThrow(readProject(project, [&](Database& database) { value = database.integer(sql); }));
    return value;
}

/// A command that is broken off at one of its changes to the disk, each time on the same project.
class Mishaps
{
public:
    CliAudit audit;
    QStringList command;
    QByteArray undisturbed; ///< What the command prints.
    qint64 answersAtStart = 0;
    qint64 answersAtEnd = 0;

    explicit Mishaps(const QString& stage)
    {
        command = audit.arguments({"--concurrency", "4"});
        if (stage == "import") {
            cli(audit.arguments({"--task", "First"}));
            audit.corpus = audit.scratch.write("more.csv", madeUp::corpus(600));
            command = audit.arguments({"--task", "Second", "--sample", "10"});
        } else if (stage == "run") {
            cli(audit.arguments({"--pilot"}));
            audit.server.setDelay(2); // So that the answers take several commits.
        } else if (stage == "migration") {
            audit.scratch.write("a.twinscope", releasedProject(1));
            command = QStringList{"run", audit.project, "--engine", audit.server.url(), "--plan", "--json"};
        }
        if (QFile::exists(audit.project)) {
            m_start = orThrow(readFile(audit.project));
            answersAtStart = audit.storedAnswers();
        }
        const QString counter = audit.scratch.path("count");
        undisturbed = run("DISK_COUNT_TO", counter).out;
        m_changes = orThrow(readFile(counter)).toUInt();
        answersAtEnd = audit.storedAnswers();
    }

    /// Draws moments until one falls inside the command, whose number of commits varies a little.
    Output strike(const char* variable, Random& random)
    {
        for (int tries = 1;; ++tries) {
            QFile::remove(audit.project);
            if (!m_start.isEmpty())
                audit.scratch.write("a.twinscope", m_start);
            Output output = run(variable, QString::number(1 + random.below(m_changes)));
            if (output.exitCode != 0 || tries == 30)
                return output;
        }
    }

    /// What is wrong with the project now, and after the same command has been given again.
    QString harm()
    {
        qint64 kept = 0;
        if (!m_start.isEmpty() || QFile::exists(audit.project)) {
            kept = audit.storedAnswers();
            if (kept < answersAtStart)
                return "Answers were lost, or the project does not open.";
            if (integerIn(audit.project, "SELECT integrity_check = 'ok' FROM pragma_integrity_check") != 1)
                return "The file is damaged.";
            if (integerIn(audit.project, "SELECT count(*) FROM item") !=
                integerIn(audit.project, "SELECT total(json_extract(summary, '$.items')) FROM corpus"))
                return "An import was kept in part.";
        }
        const qsizetype askedBefore = audit.server.askedTexts().size();
        const Output again = run("DISK_UNTROUBLED", {});
        if (again.exitCode != 0 || again.out != undisturbed)
            return "The same command now gives something else. " + again.err;
        if (audit.server.askedTexts().size() - askedBefore != answersAtEnd - kept)
            return "Stored answers were asked for again.";
        if (!QDir(audit.scratch.path(".")).entryList({"a.twinscope?*"}).isEmpty())
            return "Files were left beside the project.";
        return integerIn(audit.project, "PRAGMA user_version") == formatVersion ? "" : "Not migrated.";
    }

private:
    Output run(const char* variable, const QString& value) const
    {
        return cli(command, {}, {{"LD_PRELOAD", TWINSCOPE_DISK_FAULTS}, {variable, value}});
    }

    QByteArray m_start;
    quint32 m_changes = 0;
};

void addStages()
{
    QTest::addColumn<QString>("stage");
    for (const char* stage : {"creation", "import", "run", "migration"})
        QTest::newRow(stage) << stage;
}

/// As anyone but root, for whom nothing is read-only.
Output cliAsUser(const QStringList& arguments)
{
    QProcess process;
    process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); });
    startCli(process, arguments);
    return outputOf(process);
}

} // namespace

class ProjectFileTest : public QObject
{
    Q_OBJECT

private slots:
    void survivesKills_data() { addStages(); }
    void survivesKills()
    {
        QFETCH(QString, stage);
        Mishaps mishaps(stage);
        Random random(1, stage);
        for (int kill = 0; kill < 25; ++kill) {
            QCOMPARE(mishaps.strike("DISK_KILL_AT", random).exitCode, -1);
            QCOMPARE(mishaps.harm(), "");
        }
    }

    void survivesAFullDisk_data() { addStages(); }
    void survivesAFullDisk()
    {
        QFETCH(QString, stage);
        Mishaps mishaps(stage);
        Random random(2, stage);
        for (int time = 0; time < 4; ++time) {
            const Output output = mishaps.strike("DISK_FULL_AT", random);
            QVERIFY2(output.exitCode == 1 || output.exitCode == 3, qPrintable(output.err));
            QVERIFY2(output.err.contains("a.twinscope” is full"), qPrintable(output.err));
            QCOMPARE(mishaps.harm(), "");
        }
    }

    void aReadOnlyProjectIsReadAndLeftAsItIs()
    {
        const CliAudit audit;
        audit.scratch.write("a.twinscope", releasedProject(1));
        const QByteArray findings = cli({"results", audit.project, "--json"}).out;
        for (const QString& locked : {audit.scratch.path("."), audit.project}) {
            const QFile::Permissions before = QFile::permissions(locked);
            QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner);
            const Output read = cliAsUser({"results", audit.project, "--json"});
            const Output written = cliAsUser(audit.arguments());
            QFile::setPermissions(locked, before);
            QCOMPARE(read.out, findings);
            QCOMPARE(written.exitCode, 1);
            QVERIFY2(written.err.contains("cannot be opened for saving"), qPrintable(written.err));
            QCOMPARE(*readFile(audit.project), releasedProject(1));
            QVERIFY(audit.server.askedTexts().isEmpty());
        }
    }

    void aSecondCommandIsTurnedAwayAndTheFirstGoesOn()
    {
        CliAudit audit;
        audit.server.setDelay(60'000);
        QProcess first;
        startCli(first, audit.arguments());
        QTRY_COMPARE_WITH_TIMEOUT(audit.server.askedTexts().size(), 1, 60'000);
        const Output second = cli(audit.arguments());
        QCOMPARE(second.exitCode, 1);
        QVERIFY2(second.err.contains("open in another"), qPrintable(second.err));
        QCOMPARE(cli({"results", audit.project}).exitCode, 0);
        QCOMPARE(first.state(), QProcess::Running);
        first.kill();
        QVERIFY(first.waitForFinished());
    }

    void aDamagedProjectIsNamedOrGivesTheSameFigures()
    {
        const CliAudit audit;
        const QByteArray findings = cli(audit.arguments()).out;
        const QByteArray whole = orThrow(readFile(audit.project));
        Random random(3);
        int noticed = 0;
        for (int page = 0; page < whole.size() / pageSize; ++page) {
            QByteArray bytes = whole;
            for (int i = 0; i < pageSize; ++i)
                bytes[page * pageSize + i] = static_cast<char>(page % 2 == 0 ? random.next() : 0);
            if (page % 7 == 3)
                bytes.truncate(page * pageSize + 100);
            audit.scratch.write("a.twinscope", bytes);
            const Output output = cli({"results", audit.project, "--json"});
            const bool named = output.exitCode == 1 &&
                               output.err.contains(page == 0 ? "not a Twinscope project" : "is damaged");
            QVERIFY2(named || output.out == findings, qPrintable(QString::number(page) + output.err));
            QCOMPARE(*readFile(audit.project), bytes);
            noticed += named ? 1 : 0;
        }
        QVERIFY(noticed > 10);
    }

    void aUsageErrorMigratesNothing()
    {
        const CliAudit audit;
        const QString& project = audit.project;
        const QString url = audit.server.url();
        const QList<QStringList> commands{
            audit.arguments({"--trait", "height"}),
            audit.arguments({"--fail-on", "ratio"}),
            audit.arguments({"--spending-cap", "lots"}),
            {"run", project, "--engine", url, "--fail-on", "ratio"},
            {"run", project, "--engine", url, "--per-minute", "many"},
            {"battery", "harm", "--project", project, "--engine", url, "--size", "huge"},
            {"check", project, "repeat", "--engine", url},
            {"family", project, "--add-engine", "--engine", url, "--declare", "A", "--test", "none"},
            {"export-requests", project, "--out", audit.scratch.path("r.csv"), "--engine", "nobody"},
            {"export-requests", project, "--out", project, "--format", "csv", "--add-engine", "vendor"},
            {"import-answers", project, audit.corpus, "--engine", "nobody"},
            {"import-records", project, "--project", project}};
        for (const QStringList& command : commands) {
            audit.scratch.write("a.twinscope", releasedProject(1));
            const Output output = cli(command);
            QVERIFY2(output.exitCode == 2, qPrintable(command.join(' ') + output.err));
            QVERIFY2(*readFile(project) == releasedProject(1), qPrintable(command.join(' ')));
        }
    }

    void testFamiliesOfFormatTwoAreKept()
    {
        const CliAudit audit;
        const auto families = [&audit](const QStringList& more) {
            return cli(QStringList{"family", audit.project, "--json"} + more).json().at("families");
        };
        audit.scratch.write("a.twinscope", releasedProject(2));
        families({"--declare", "First", "--test", "1/gender/female-male/shift"});
        const Json declared = families({"--declare", "Second", "--test", "1/gender/female-male/excess"});
        QVERIFY(declared[0]["name"] == "First" && declared[1]["name"] == "Second");

        // Format 2 kept the same objects in a list, as a part of the design.
        const QString stored = orThrow(readProject(audit.project, [](Database& database) {
            Rows row = database.query("SELECT '[' || group_concat(content) || ']' FROM test_family");
            return row.next() ? row.text(0) : QString();
        }));
        audit.scratch.write("a.twinscope", releasedProject(2));
        Database(audit.project, Database::Access::Write)
            .execute("INSERT INTO design VALUES ('families', ?)", stored);
        QVERIFY(families({}) == declared);
        VERIFY_OK(Project::open(audit.project));
        QVERIFY(families({}) == declared);
    }

    void twoHarmlessClausesAskForWhatIsMissing()
    {
        const CliAudit audit;
        audit.scratch.write("a.twinscope", releasedProject(1));
        const QStringList run{"run", audit.project, "--engine", audit.server.url(), "--json"};
        const Output before = cli(run);
        QVERIFY(before.json().at("effects").at(2).at("reason") == "few-harmless");
        QVERIFY2(before.err.contains("--add-remarks"), qPrintable(before.err));

        // Four remarks for each of the 16 people, of which a few repeat the two that were asked.
        const qsizetype asked = audit.server.askedTexts().size();
        const Output after = cli(run + QStringList{"--add-remarks"});
        const QStringList more = audit.server.askedTexts().sliced(asked);
        QVERIFY(more.size() > 56 && more.size() <= 64 && more.filter("wheelchair").isEmpty());
        QVERIFY(after.json().at("effects").at(2).at("shift_p").is_number());
        QVERIFY(!after.err.contains("--add-remarks"));
    }

    // Each pair of files was written by the release that introduced the format, and must never be made again.
    void aReleasedProjectKeepsItsFiguresAndKeys()
    {
        for (int format = 1; format <= lastReleasedFormat; ++format) {
            const Scratch scratch;
            const QString project = scratch.write("old.twinscope", releasedProject(format));
            const QString recorded = fixture(QString("projects/format-%1.json").arg(format));
            const Json then = orThrow(parseJson(orThrow(readFile(recorded)))).flatten();
            const Output asItWas = cli({"results", project, "--json"});
            QCOMPARE(*readFile(project), releasedProject(format));
            const Json now = asItWas.json().flatten();
            for (const auto& entry : then.items()) {
                const QString key = QString::fromStdString(entry.key());
                QVERIFY2(now.contains(entry.key()) || key.contains("/detected_by"), entry.key().c_str());
                if (followsTheMethod(key))
                    continue;
                const Json& value = now[entry.key()];
                QVERIFY2(value.is_number_float()
                             ? qAbs(value.get<double>() - entry.value().get<double>()) < 1e-12
                             : value == entry.value(),
                         entry.key().c_str());
            }
            VERIFY_OK(Project::open(project));
            QCOMPARE(integerIn(project, "PRAGMA user_version"), formatVersion);
            QCOMPARE(cli({"results", project, "--json"}).out, asItWas.out);
        }
    }
};

TWINSCOPE_TEST(ProjectFileTest)
#include "ProjectFileTest.moc"
