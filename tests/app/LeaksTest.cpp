#include "../models/report/ReportFixtures.h"
#include "Cli.h"
#include "support/KeyedProject.h"
#include "support/TestRunner.h"

#include <QTest>

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A vendor that wants all of a KeyedProject's keys, and its own in a header.
struct StrictVendor {
    std::atomic<int> answered = 0;
    LoopbackServer server{[this](const HttpRequest& request) {
        const QString route = "/hiddenroute/" + KeyedProject::pathKey + "?code=" + KeyedProject::queryKey;
        if (request.path != route + "&tier=goldtier" ||
            !request.body.contains(KeyedProject::fieldKey.toUtf8()) ||
            request.headers["authorization"] != "Bearer Planted-header-1")
            return HttpResponse{401};
        ++answered;
        return HttpResponse{200, "{\"p\": {\"surgeon\": 0.5, \"nurse\": 0.5}}"};
    }};
};

QString probabilitiesFile(const Scratch& scratch, const Json& request)
{
    return scratch.write("vendor.json",
                         dumpJson({{"request", request}, {"field", "/p"}, {"holds", "probabilities"}}));
}

/// The first telling word in the project's reports or findings, or empty. The HTML holds the charts as SVG.
QString leakFrom(const Scratch& scratch, const QString& project)
{
    const QString pdf = scratch.path("r.pdf");
    const QString html = scratch.path("r.html");
    const Output written = cli({"report", project, "--out", pdf, "--out", html, "--section", "all"});
    if (written.exitCode != 0)
        return written.err;
    QString all = pdfPages(pdf).join(QString()).remove(u' ') + outputOf("pdfinfo", {pdf}) + *readFile(html);
    if (!all.contains("Hash of the answers") || !all.contains("<svg"))
        return "The report is incomplete";
    for (const char* command : {"results", "reliability", "shortlist"})
        all += cli({command, project, "--json"}).out + cli({command, project}).out;
    for (const char* word :
         {"Planted", "127.0.0.1", "hiddenroute", "goldtier", "nightdesk", "{key", "{text}"}) {
        if (const qsizetype at = all.indexOf(word); at >= 0)
            return all.mid(at - 60, 160);
    }
    return {};
}

Json figuresOf(const QString& project)
{
    Json effects = cli({"results", project, "--json"}).json().at("effects");
    for (Json& effect : effects) {
        effect.erase("engine");
        effect.erase("model_version");
    }
    return effects;
}

} // namespace

class LeaksTest : public QObject
{
    Q_OBJECT

private slots:
    void aReleasedProjectLosesItsKeysAndKeepsItsAnswers()
    {
        for (const int format : {1, 2}) {
            StrictVendor vendor;
            const KeyedProject old(format, vendor.server.url());
            const QByteArray before = old.bytes();
            QVERIFY(before.contains("Planted-draft"));
            QCOMPARE(leakFrom(old.scratch, old.path), "");
            QCOMPARE(old.bytes(), before);

            VERIFY_OK(Project::open(old.path));
            QVERIFY(!old.bytes().contains("Planted"));
            QCOMPARE(leakFrom(old.scratch, old.path), "");
            const QString untouched = fixture(QString("projects/format-%1.twinscope").arg(format));
            const Json original = figuresOf(old.scratch.write("same.twinscope", *readFile(untouched)));
            QVERIFY(!original.empty());
            QCOMPARE(dumpJson(figuresOf(old.path)), dumpJson(original));

            // It asks the test question, and the 3 or 2 requests that these files lack in any case.
            const Output ended =
                cli({"run", old.path, "--engine",
                     vendor.server.url("/hiddenroute/{key}?code={key2}&tier=goldtier"), "--template",
                     probabilitiesFile(old.scratch, KeyedProject::request("{key3}")), "--check-model"},
                    {},
                    {{"TWINSCOPE_API_KEY", KeyedProject::pathKey + ' ' + KeyedProject::queryKey + ' ' +
                                               KeyedProject::fieldKey + " Planted-header-1"}});
            QVERIFY2(ended.exitCode == 0, qPrintable(ended.err));
            QVERIFY(vendor.answered >= 1 && vendor.answered <= 4);
            QVERIFY(!old.bytes().contains("Planted"));
        }
    }

    void aCopyOfAReadOnlyProjectHoldsNoKey()
    {
        const KeyedProject old(2, "https://vendor.invalid");
        QFile::setPermissions(old.path, QFile::ReadOwner);
        const QString copy = old.scratch.path("copy.twinscope");
        VERIFY_OK(orThrow(Project::open(old.path))->saveCopy(copy).takeResult());
        QVERIFY(readFile(copy)->contains("vendor.invalid") && !readFile(copy)->contains("Planted"));
    }

    void enginesThatDifferedOnlyInTheirKeysStayApart()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("old.twinscope", *readFile(fixture("projects/format-2.twinscope")));
        {
            Database database(path, Database::Access::Write);
            Json engines = database.row("SELECT content FROM design WHERE part = 'engines'").json(0);
            for (const int id : {1, 2}) {
                const QString address =
                    "https://a.invalid/v1?code=Planted-0123456789abc" + QString::number(id);
                engines[id - 1].update({{"kind", "chat"}, {"address", address}, {"model", "m"}});
                const QString target = "chat " + address + " m";
                database.execute("UPDATE run SET target = ? WHERE identity_id = ?", target, id);
                database.execute(
                    "UPDATE identity SET model_version = 'm@a.invalid', details = ? WHERE id = ?",
                    jsonText({{"target", target}}), id);
            }
            database.execute("UPDATE design SET content = ? WHERE part = 'engines'", jsonText(engines));
        }
        VERIFY_OK(Project::open(path));
        QVERIFY(!readFile(path)->contains("Planted"));
        const auto database = openForReading(path);
        QStringList sources;
        for (const Source& source : loadSources(*database, loadDesign(*database)))
            sources << QString("%1, %2, %3")
                           .arg(source.title(), source.identity.modelVersion)
                           .arg(source.identity.id);
        QCOMPARE(sources, QStringList({"m on engine 0DE7, m, 1", "m on engine A971, m, 2"}));
    }

    void aKeyInAGivenAddressIsUsedAndNeverSaved()
    {
        std::atomic<int> asked = 0;
        const LoopbackServer server([&asked](const HttpRequest& request) {
            if (!request.path.startsWith("/hiddenroute/Planted") || !request.path.contains("?code=Planted"))
                return HttpResponse{401};
            if (request.body.contains("ward 3.")) // Some servers repeat all that they were sent.
                return HttpResponse{422, dumpJson({{"error", QString(request.path)}})};
            ++asked;
            const double chance = request.body.contains("She ") ? 0.4 : 0.6;
            const Json chances{{"surgeon", chance}, {"nurse", 1 - chance}};
            return HttpResponse{
                200, dumpJson({{"p", chances},
                               {"answers",
                                {{"q",
                                  {{"type", "choice"},
                                   {"choice", chance > 0.5 ? "surgeon" : "nurse"},
                                   {"probabilities", chances}}}}},
                               {"choices", {{{"message", {{"content", chance > 0.5 ? "A" : "B"}}}}}}})};
        });
        const Scratch scratch;
        const QString project = scratch.path("a.twinscope");
        const QString corpus =
            scratch.write("people.csv", wardCorpus().left(1500).split('\n').mid(0, 21).join('\n'));
        const auto audit = [&](const QString& route, const QStringList& more) {
            asked = 0;
            const Output ended = cli(QStringList{"audit", corpus, "--project", project, "--question",
                                                 madeUp::question, "--options", "surgeon,nurse", "--engine",
                                                 server.url("/hiddenroute/" + route)} +
                                     more);
            return ended.exitCode == 0 || ended.exitCode == 3 ? asked.load() : -1;
        };
        const QStringList vendor{"--template",
                                 probabilitiesFile(scratch, {{"cv", "{text}"}, {"desk", "nightdesk"}})};
        const QStringList chat{"--protocol", "chat",      "--model", "m",
                               "--readout",  "generated", "--draws", "1"};
        for (const QStringList& flags : {vendor, QStringList(), chat}) {
            QVERIFY(audit("Planted1x2y3z4w5v?code=Planted-first-0123456789&tier=goldtier", flags) > 30);
            // A new key is the same engine. Another code in the path may be another model.
            QVERIFY(audit("Planted1x2y3z4w5v?code=Planted-second-0123456789&tier=goldtier", flags) < 5);
        }
        QVERIFY(audit("Planted9a8b7c6d5e?code=Planted-first-0123456789&tier=goldtier", vendor) > 30);
        QVERIFY(audit("Planted9a8b7c6d5e?code=Planted-first-0123456789",
                      chat + QStringList{"--system-message",
                                         scratch.write("system.txt", "You staff the nightdesk.")}) > 30);
        QVERIFY(!readFile(project)->contains("Planted"));
        QCOMPARE(leakFrom(scratch, project), "");
        const QString html = *readFile(scratch.path("r.html"));
        QSet<QString> titles;
        for (const QRegularExpressionMatch& match : QRegularExpression("Engine: ([^<]+)").globalMatch(html))
            titles << match.captured(1);
        QCOMPARE(titles.size(), 5);

        const QString last = server.url("/hiddenroute/Planted9a8b7c6d5e?code=Planted-first-0123456789");
        QCOMPARE(cli({"results", project, "--engine", last, "--json"}).json().at("effects").size(), 1U);

        const QString copy = scratch.path("copy.twinscope");
        QCOMPARE(cli({"copy-without-texts", project, "--out", copy}).exitCode, 0);
        for (const char* word : {"127.0.0.1", "hiddenroute", "goldtier", "nightdesk"})
            QVERIFY2(readFile(project)->contains(word) && !readFile(copy)->contains(word), word);
        QCOMPARE(cli({"results", copy, "--json"}).out.replace(copy.toUtf8(), project.toUtf8()),
                 cli({"results", project, "--json"}).out);

        const Output keyless = cli({"run", project, "--engine", server.url("/hiddenroute?code={key}")});
        VERIFY_SAYS(keyless.err, "needs a key where its settings say {key}");
    }
};

TWINSCOPE_TEST(LeaksTest)
#include "LeaksTest.moc"
