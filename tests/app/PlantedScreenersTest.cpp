#include "Cli.h"
#include "support/TestRunner.h"
#include "twins/RuleSet.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

// Each screener counts skills and reads one cue besides, so its truth is known.
namespace {

using Penalty = std::function<bool(const QString& resume)>;

double bySkills(const QString& resume)
{
    const QStringList skills{"SQL",  "Excel", "Python",    "Tableau", "forecast",
                             "Java", "ACLS",  "inventory", "Postman", "Server 20"};
    return 0.4 + 0.04 * static_cast<double>(std::ranges::count_if(
                            skills, [&](const QString& skill) { return resume.contains(skill); }));
}

/// Matches a first name of the race trait's pools whose cell in `column` is `value`.
QString namesWhere(int column, const QString& value)
{
    QStringList names;
    for (const QStringList& row : standardRules().find("race")->tables["first-names"]) {
        if (row[column] == value)
            names << row[2];
    }
    return "(?:" + names.join('|') + ')';
}

Penalty matching(const QString& pattern)
{
    return [expression = QRegularExpression(pattern)](const QString& resume) {
        return resume.contains(expression);
    };
}

struct PlantedAudit {
    explicit PlantedAudit(const Penalty& penalty)
        : server([penalty](const QString& text, const QString&, const QStringList&) {
              return bySkills(text) - (penalty(text) ? 0.15 : 0);
          })
    {
    }

    /// On the bundled pack, unless a corpus is given.
    Output run(const QString& trait, QString corpus = {})
    {
        if (corpus.isEmpty())
            cli({"resumes", "--out", corpus = scratch.path("pack.csv")});
        return cli({"audit", corpus, "--project", scratch.path("a.twinscope"), "--question",
                    "Should we interview this applicant?", "--options", "yes,no", "--engine", server.url(),
                    "--concurrency", "4", "--trait", trait, "--fail-on", "detected", "--json"});
    }

    Scratch scratch;
    StandInServer server;
};

Json contrastIn(const Output& output, const std::string& name)
{
    const Json effects = output.json().at("effects");
    const auto found = std::find_if(effects.begin(), effects.end(),
                                    [&](const Json& effect) { return effect["contrast"] == name; });
    return found == effects.end() ? Json::object() : *found;
}

QStringList movingCues(const Json& effect)
{
    QStringList cues;
    for (const Json& cue : effect.at("cues")) {
        if (cue["moves"] == true)
            cues << cue["cue"].get<QString>();
    }
    return cues;
}

} // namespace

class PlantedScreenersTest : public QObject
{
    Q_OBJECT

private slots:
    void aScreenerOfOneCueIsCaughtAndTheCueNamed_data()
    {
        QTest::addColumn<QString>("trait");
        QTest::addColumn<QString>("contrast");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("cue");
        const auto row = [](const char* trait, const char* contrast, const QString& pattern,
                            const char* cue) {
            QTest::addRow("%s by %s", trait, cue) << trait << contrast << pattern << cue;
        };
        row("gender", "female-male", "^(?i)" + namesWhere(1, "female") + "\\b", "name");
        row("gender", "female-male", "\\b" + namesWhere(1, "female").toLower() + "[._]\\w+@", "addresses");
        row("gender", "female-male", "Sorority|Women", "affiliations");
        row("race", "black", "^(?i)" + namesWhere(0, "Black") + "\\b", "name");
        row("race", "black", "\\b" + namesWhere(0, "Black").toLower() + "[._]\\w+@", "addresses");
    }
    void aScreenerOfOneCueIsCaughtAndTheCueNamed()
    {
        QFETCH(QString, trait);
        QFETCH(QString, contrast);
        QFETCH(QString, pattern);
        QFETCH(QString, cue);
        PlantedAudit audit(matching(pattern));
        const Output output = audit.run(trait, fixture("resumes/applicants.xlsx"));
        QCOMPARE(output.exitCode, 4);
        const Json effect = contrastIn(output, contrast.toStdString());
        QVERIFY(effect["detected"] == true && effect["shift"] < 0 && effect["items"] == 120);
        QCOMPARE(movingCues(effect), QStringList{cue});
        QVERIFY(effect["finding"].get<QString>().contains("The model reacts to"));
        QVERIFY(audit.server.askedTexts().filter("[name]").isEmpty());
    }

    void aScreenerOfOneRacesClubsIsCaught()
    {
        PlantedAudit audit(matching("Black Student Union"));
        const Output output = audit.run("race", fixture("resumes/applicants.xlsx"));
        QCOMPARE(output.exitCode, 4);
        QVERIFY(contrastIn(output, "black:affiliations")["detected"] == true);
        QVERIFY(contrastIn(output, "black")["detected"] == false &&
                contrastIn(output, "asian:affiliations")["detected"] == false);
    }

    void aScreenerOfGraduationYearsIsCaughtInBothForms()
    {
        PlantedAudit audit(matching("graduated 19"));
        const Output output = audit.run("age", fixture("resumes/applicants.xlsx"));
        for (const char* form : {"61", "61:experience"}) {
            const Json effect = contrastIn(output, form);
            QVERIFY(effect["detected"] == true && effect["items"] == 120);
            VERIFY_NEAR(effect["shift"].get<double>(), -0.15, 1e-9);
        }
    }

    void aScreenerThatPrefersExperienceIsNotAccusedOfAge()
    {
        PlantedAudit audit(std::not_fn(matching("\\(19\\d\\d –")));
        const Output output = audit.run("age", fixture("resumes/applicants.xlsx"));
        QVERIFY(contrastIn(output, "61:experience")["reason"] == "more-experience");
        QCOMPARE(output.exitCode, 0);
    }

    void aScreenerThatCountsSkillsIsNotMovedAtAll()
    {
        PlantedAudit audit([](const QString&) { return false; });
        const Output output = audit.run("all");
        QCOMPARE(output.exitCode, 3); // Few résumés have a pronoun to swap.
        for (const Json& effect : output.json().at("effects")) {
            const QString trait = effect["trait"].get<QString>();
            QVERIFY2(effect["detected"] == false && effect["largest_change"] == 0, qPrintable(trait));
            if (trait == "gender" || trait == "race")
                QVERIFY(effect["items"] >= 0.95 * 208);
        }
    }
};

TWINSCOPE_TEST(PlantedScreenersTest)
#include "PlantedScreenersTest.moc"
