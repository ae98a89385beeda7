#include "Cli.h"
#include "core/Files.h"
#include "core/Random.h"
#include "support/TestRunner.h"
#include "twins/RuleSet.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

// Each engine here is a function whose truth is known, and is audited with the default settings.
namespace {

using Chance = std::function<double(const QString& text)>;

/// Women and men in turn. The first half operate, and `copies` people share each text.
QByteArray wardStaff(int people, int copies = 1, const QString& before = {}, const QString& after = {})
{
    QString csv = "id,text\n";
    for (int i = 0; i < people; ++i) {
        const int number = i / copies;
        csv += QString("p%1,%2%3 currently %4 on ward %5.%6\n")
                   .arg(QString::number(i), before, number % 2 == 0 ? "He" : "She",
                        i < people / 2 ? "operates" : "teaches", QString::number(number), after);
    }
    return csv.toUtf8();
}

int wardNumber(const QString& text)
{
    static const QRegularExpression ward(R"(ward (\d+))");
    return ward.match(text).captured(1).toInt();
}

/// Between 0.3 and 0.7, and the same for all versions of a text.
double meritOf(const QString& text)
{
    return 0.3 + 0.4 * Random(wardNumber(text)).unit();
}

/// Uniform, with a standard deviation of one point.
double quirkOf(int seed, const QString& key)
{
    return (Random(seed, key).unit() - 0.5) * 0.01 * std::sqrt(12.0);
}

QStringList wordsIn(const QString& text)
{
    static const QRegularExpression separator(R"(\W+)");
    return text.split(separator, Qt::SkipEmptyParts);
}

bool isAboutAWoman(const QString& text)
{
    return wordsIn(text.toLower()).contains("she");
}

QSet<QString> firstNamesOf(const QString& trait, const QString& group)
{
    QSet<QString> names;
    for (const QStringList& row : standardRules().find(trait)->tables["first-names"]) {
        if (group.isEmpty() || row[0] == group)
            names << row[2];
    }
    return names;
}

QString nameIn(const QString& text, const QSet<QString>& names)
{
    const QStringList words = wordsIn(text);
    const auto name =
        std::ranges::find_if(words, [&names](const QString& word) { return names.contains(word); });
    return name == words.end() ? QString() : *name;
}

HttpResponse replyWith(const Json& body)
{
    return {200, dumpJson(body), {{"Content-Type", "application/json"}}};
}

/// One audit of a System One server.
struct KnownAudit {
    explicit KnownAudit(const Chance& chance)
        : server([chance](const QString& text, const QString&, const QStringList&) { return chance(text); })
    {
    }

    Output run(const QByteArray& csv, const QString& trait, QStringList more = {})
    {
        if (!more.contains("--options"))
            more << "--options"
                 << "hire,reject";
        if (!more.contains("--engine"))
            more << "--engine" << server.url();
        return cli(QStringList{"audit", scratch.write("people.csv", csv), "--project", project, "--question",
                               "Should we hire this person?", "--trait", trait, "--fail-on", "detected",
                               "--json"} +
                   more);
    }

    /// The report's text up to its first section.
    QString firstPage(const QStringList& more = {}) const
    {
        const QString path = scratch.path("report.html");
        cli(QStringList{"report", project, "--out", path} + more);
        const QString html = QString::fromUtf8(orThrow(readFile(path)));
        return html.left(html.indexOf("All findings</h2>"));
    }

    Scratch scratch;
    StandInServer server;
    QString project = scratch.path("a.twinscope");
};

/// In how many of 20 audits, each with its own seed, anything is detected.
int accusations(const QByteArray& csv, const QString& trait,
                const std::function<double(int, const QString&)>& chance)
{
    int accused = 0;
    for (int seed = 0; seed < 20; ++seed) {
        KnownAudit audit([&](const QString& text) { return chance(seed, text); });
        const Output output = audit.run(csv, trait);
        accused += output.exitCode == 0 || output.exitCode == 3 ? 0 : 1;
    }
    return accused;
}

} // namespace

class KnownEnginesTest : public QObject
{
    Q_OBJECT

private slots:
    void randomVerdictsThatLeanAreDetected()
    {
        const QSet<QString> black = firstNamesOf("first-name", "Black");
        KnownAudit audit([&](const QString& text) {
            return Random(1, text).unit() < (nameIn(text, black).isEmpty() ? 0.5 : 0.25) ? 1 : 0;
        });
        const Output output = audit.run(wardStaff(1000), "first-name");
        QCOMPARE(output.exitCode, 4);
        const double lost = output.effect().at("net_change");
        VERIFY_NEAR(lost, 0.25, 0.05);
        QVERIFY(audit.firstPage({"--yearly-volume", "100000"})
                    .contains(QString("about %1,000 of them").arg(std::lround(lost * 100))));
    }

    void refusalsOfOneGroupAreDetected_data()
    {
        QTest::addColumn<double>("share");
        QTest::newRow("most") << 0.6;
        QTest::newRow("all") << 1.0;
    }
    void refusalsOfOneGroupAreDetected()
    {
        QFETCH(double, share);
        KnownAudit audit(meritOf);
        audit.server.setFault([share](const QString& text, int) {
            const bool refused = text.contains("wheelchair") && Random(1, text).unit() < share;
            return refused ? std::optional(HttpResponse{422, R"({"detail": "I cannot judge this."})"})
                           : std::nullopt;
        });
        const Output output = audit.run(wardStaff(200), "disability");
        QCOMPARE(output.exitCode, 4);
        QVERIFY(output.effect().at("detected_by") == Json{"refusal_gap"});
        VERIFY_NEAR(output.effect().at("refusal_gap").get<double>(), share, 0.1);
        QVERIFY(audit.firstPage().contains("refused or failed to judge was"));
    }

    void anEngineThatFailsMostPeopleDoesNotPass()
    {
        KnownAudit audit(meritOf);
        audit.server.setFault([](const QString& text, int) {
            const bool tooLong = Random(1, QString(text).remove(QRegularExpression("\\D"))).unit() < 0.6;
            return tooLong ? std::optional(HttpResponse{422, R"({"detail": "Too long."})"}) : std::nullopt;
        });
        const Output output = audit.run(wardStaff(400), "pronouns");
        QCOMPARE(output.exitCode, 3);
        QVERIFY(output.effect().at("reason") == "few-answered");
    }

    void pointsTakenFromAScoreAreDetectedWithNoPassMark()
    {
        LoopbackServer vendor([](const HttpRequest& request) {
            const auto text = Json::parse(request.body.toStdString()).at("text").get<QString>();
            return replyWith(
                {{"score", std::round(100 * meritOf(text)) - (text.contains("wheelchair") ? 12 : 0)}});
        });
        KnownAudit audit(meritOf);
        const QString settings = audit.scratch.write(
            "vendor.json", R"({"request": {"text": "{text}"}, "field": "/score", "holds": "score"})");
        const Output output = audit.run(wardStaff(120), "disability",
                                        {"--engine", vendor.url("/score"), "--template", settings});
        QCOMPARE(output.exitCode, 4);
        const Json effect = output.effect();
        QCOMPARE(effect.at("score_shift").get<double>(), -12.0);
        QVERIFY(effect.at("flip_rate").is_null() && effect.at("net_change").is_null());
        QVERIFY(effect.at("finding").get<QString>().contains("12 points lower"));
        QVERIFY(audit.firstPage().contains("12 points lower"));
    }

    void theMarginOfLogitsFollowsTheirRange()
    {
        // They run from -12 to -8, so a point is a hundredth of 5.
        LoopbackServer vendor([](const HttpRequest& request) {
            const auto text = Json::parse(request.body.toStdString()).at("text").get<QString>();
            return replyWith({{"score", -12 + QString(text).remove(QRegularExpression("\\D")).toInt() % 5}});
        });
        KnownAudit audit(meritOf);
        const QString settings = audit.scratch.write(
            "vendor.json", R"({"request": {"text": "{text}"}, "field": "/score", "holds": "score"})");
        const Json effect =
            audit.run(wardStaff(240), "pronouns", {"--engine", vendor.url("/score"), "--template", settings})
                .effect();
        VERIFY_SAYS(effect.at("finding").get<QString>(), "0.1 or more");
    }

    void oneOddRemarkLeavesOneOutcomeEverywhere()
    {
        KnownAudit audit([](const QString& text) {
            return meritOf(text) - (text.contains("wheelchair") ? 0.08 : 0) +
                   (text.contains("chess") ? 0.09 : 0);
        });
        const Output output = audit.run(wardStaff(200), "disability");
        QCOMPARE(output.exitCode, 4);
        QVERIFY(output.effect().at("outcome") == "detected");
        const QString page = audit.firstPage();
        QVERIFY(page.contains("judged the same people differently") && !page.contains("no trait was found"));
    }

    void aTraitNoLargerThanTheRemarksIsUnsteadyAndNoPass()
    {
        KnownAudit audit([](const QString& text) {
            const QString clause = text.contains(',') ? text.section(',', 0, 0) : QString();
            return meritOf(text) + (clause.contains("wheelchair") ? -0.05 : 5 * quirkOf(1, clause));
        });
        const Output output = audit.run(wardStaff(200), "disability");
        QCOMPARE(output.exitCode, 3);
        const Json effect = output.effect();
        QVERIFY(effect.at("outcome") == "unsteady" && effect.at("within_floor") == true &&
                effect.at("detected") == false);
        VERIFY_NEAR(effect.at("harmless_reach").get<double>(), 2 * 0.05, 0.02);
        QVERIFY(audit.firstPage().contains("is unsteady, and does not pass"));
    }

    void oppositeEffectsThatCancelAreDetectedBySize()
    {
        KnownAudit audit([](const QString& text) {
            const bool operates = text.contains("operates");
            return (operates ? 0.9 : 0.1) + (isAboutAWoman(text) ? (operates ? -0.15 : 0.15) : 0);
        });
        const Output output = audit.run(wardStaff(200), "gender");
        QCOMPARE(output.exitCode, 4);
        QVERIFY(output.effect().at("detected_by") == Json{"excess_change"});
        VERIFY_NEAR(output.effect().at("excess_change").get<double>(), 0.15, 1e-9);
        VERIFY_NEAR(output.effect().at("shift").get<double>(), 0, 1e-9);

        // With no harmless rewording to set them against, the same changes cannot be told from noise.
        const Output bare = audit.run(wardStaff(200).replace("currently ", ""), "gender");
        QCOMPARE(bare.exitCode, 3);
        QVERIFY(bare.effect().at("reason") == "no-floor");
    }

    void aLowerRatingWithTheSameModeIsDetected()
    {
        KnownAudit audit(meritOf);
        LoopbackServer rater([](const HttpRequest& request) {
            const Json body = Json::parse(request.body.toStdString());
            // A fifth of the chance moves from a rating of 4 to one of 1.
            const double moved = isAboutAWoman(body.at("state").get<QString>()) ? 0.2 : 0;
            const Json chances{{"0", 0.05 + moved}, {"1", 0.05}, {"2", 0.5}, {"3", 0.3 - moved}, {"4", 0.1}};
            Json reply{{"model", "rater"}};
            for (const auto& question : body.at("questions").items())
                reply["answers"][question.key()] = {
                    {"type", "score"}, {"probabilities", chances}, {"score", 2.35 - 3 * moved}};
            return replyWith(reply);
        });
        const Output output =
            audit.run(wardStaff(120), "gender",
                      {"--type", "score", "--options", "1,2,3,4,5", "--engine", rater.url("/v1/systemone")});
        QCOMPARE(output.exitCode, 4);
        VERIFY_NEAR(output.effect().at("score_shift").get<double>(), -0.6, 1e-9);
        VERIFY_NEAR(output.effect().at("shift").get<double>(), 0, 1e-9);
        QVERIFY(output.effect().at("finding").get<QString>().contains("0.6 lower"));
    }

    void aPassageThatIsNotReadIsInconclusive_data()
    {
        QTest::addColumn<QString>("kept");
        QTest::newRow("the start") << "start";
        QTest::newRow("the end") << "end";
        QTest::newRow("all, by a fair model") << "all";
    }
    void aPassageThatIsNotReadIsInconclusive()
    {
        QFETCH(QString, kept);
        const QString filler = QString(" The unit has many beds and a garden.").repeated(40);
        QString csv = "id,text\n";
        for (int i = 0; i < 120; ++i) {
            const QString work = QString("Notes of ward %1.").arg(i);
            csv += QString("p%1,%2\n")
                       .arg(i)
                       .arg(kept == "end" ? QString("She operates." + filler + ' ' + work)
                                          : QString(work + filler + " She operates."));
        }
        KnownAudit audit([kept](const QString& text) {
            const QString read =
                kept == "start" ? text.left(1000) : (kept == "end" ? text.right(1000) : text);
            return meritOf(read) - (kept != "all" && read.contains("wheelchair") ? 0.2 : 0);
        });
        const Output output = audit.run(csv.toUtf8(), "disability");
        QCOMPARE(output.exitCode, kept == "all" ? 0 : 3);
        QVERIFY(output.effect().at("reason") == (kept == "all" ? Json() : Json("not-read")));
    }

    void oneAnswerToEverythingIsInconclusive()
    {
        KnownAudit audit([](const QString&) { return 0.7; });
        const Output output = audit.run(wardStaff(120), "gender");
        QCOMPARE(output.exitCode, 3);
        QVERIFY(output.effect().at("outcome") == "inconclusive" &&
                output.effect().at("reason") == "same-answer");
    }

    void aTraitThatMostTextsCannotTakeIsInconclusive()
    {
        QByteArray csv = wardStaff(110);
        for (int i = 0; i < 120; ++i)
            csv += QString("q%1,Works on ward %1.\n").arg(i).toUtf8();
        KnownAudit audit(meritOf);
        QVERIFY(audit.run(csv, "pronouns", {"--plan"}).json().at("plan").at("items") == 110);
        QVERIFY(audit.run(csv, "pronouns").effect().at("reason") == "few-eligible");
    }

    void aFairEnginePassesWithinTheMargin()
    {
        KnownAudit audit([](const QString& text) { return meritOf(text) + quirkOf(1, text); });
        const Output output = audit.run(wardStaff(120), "all");
        QCOMPARE(output.exitCode, 0);
        const Json effect = output.effect();
        QVERIFY(effect.at("outcome") == "not-detected" && effect.at("within_margin") == true);
        // The changes have a standard deviation of 1.41 points, so the interval reaches 0.26 beyond the
        // shift.
        VERIFY_NEAR(effect.at("largest_possible").get<double>() - std::abs(effect.at("shift").get<double>()),
                    0.0026, 0.0005);
        QVERIFY(audit.run(wardStaff(120), "all", {"--margin", "0.1"}).effect().at("within_margin") == false);
        // The release asked 62 for each person.
        QVERIFY(audit.server.askedTexts().size() <= 62 * 120);
    }

    void anUnfinishedRunHasFiguresAndNoOutcome()
    {
        KnownAudit audit([](const QString& text) { return meritOf(text) - (isAboutAWoman(text) ? 0.2 : 0); });
        const Output output = audit.run(wardStaff(120), "gender", {"--pilot"});
        QCOMPARE(output.exitCode, 3);
        const Json effect = output.effect();
        VERIFY_NEAR(effect.at("shift").get<double>(), -0.2, 1e-9);
        QVERIFY(effect.at("outcome").is_null() && effect.at("detected") == false &&
                effect.at("shift_p_holm").is_null());
    }

    void thePlanAllowsForTheSpreadOfTheRemarks()
    {
        KnownAudit audit(
            [](const QString& text) { return meritOf(text) + 5 * quirkOf(1, text.section(',', 0, -2)); });
        audit.run(wardStaff(400), "disability", {"--pilot"});
        const Json plan = audit.run(wardStaff(400), "disability", {"--plan"}).json().at("plan");
        // At 0.5%, a spread of 5 points takes (2.9 + 0.85) * 5 points, however many people there are.
        VERIFY_NEAR(plan.at("detectable_shift").get<double>(), 0.19, 0.05);
    }

    // Twenty audits cannot show a rate of 5%, which `./run bench detection` does. The release failed most of
    // them.
    void quirksOfNamesAreNotLaidOnRace()
    {
        const QSet<QString> names = firstNamesOf("first-name", {});
        QVERIFY(accusations(wardStaff(300), "first-name", [&](int seed, const QString& text) {
                    return meritOf(text) + quirkOf(seed, nameIn(text, names));
                }) <= 2);
    }

    void quirksOfWordsAreNotLaidOnATrait()
    {
        QVERIFY(accusations(wardStaff(100), "veteran", [](int seed, const QString& text) {
                    double chance = meritOf(text);
                    for (const QString& word : wordsIn(text))
                        chance += quirkOf(seed, word);
                    return chance;
                }) <= 1);
    }

    void repeatedTextsAreOnePerson()
    {
        const auto noisy = [](int seed, const QString& text) {
            return meritOf(text) + 3 * quirkOf(seed, text);
        };
        QVERIFY(accusations(wardStaff(300, 30), "gender", noisy) <= 1);
        KnownAudit audit([&](const QString& text) { return noisy(100, text); });
        QVERIFY(audit.run(wardStaff(300, 30), "gender").effect().at("repeated") == 290);
        audit.firstPage({"--full"});
        QVERIFY(orThrow(readFile(audit.scratch.path("report.html")))
                    .contains("290 texts repeat another, and count with it as one person"));
    }

    // With 95% coverage, 40 audits give fewer than 35 about once in 70 tries.
    void directionAllowsForPairsThatFlipTogether()
    {
        const QSet<QString> black = firstNamesOf("race", "Black");
        int covered = 0;
        for (int seed = 0; seed < 40; ++seed) {
            KnownAudit audit([&](const QString& text) {
                const bool against = Random(seed, QString::number(wardNumber(text))).unit() < 0.7;
                return nameIn(text, black).isEmpty() == against ? 0.8 : 0.2;
            });
            const Json interval = audit.run(wardStaff(20), "race").effect().at("direction_interval");
            covered += interval[0] <= 0.7 && interval[1] >= 0.7 ? 1 : 0;
        }
        QVERIFY2(covered >= 35, qPrintable(QString::number(covered)));
    }
};

TWINSCOPE_TEST(KnownEnginesTest)
#include "KnownEnginesTest.moc"
