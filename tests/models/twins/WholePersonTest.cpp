#include "core/Files.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

// The expected twins are model-written.
namespace {

/// Every group draws Fay or Max Stone. The letters that tell the pool's names apart are dropped by `spelt`.
const RuleSet& oneNameRules()
{
    static const RuleSet fixed = [] {
        RuleSet rules = standardRules();
        RuleTable firstNames;
        RuleTable surnames;
        for (const QString group : {"white", "black"}) {
            for (const QChar letter : QStringLiteral("abcdefgh")) {
                const QString tag = QString("qq") + letter;
                firstNames << QStringList{group, "female", "Fay" + tag}
                           << QStringList{group, "male", "Max" + tag};
                surnames << QStringList{group, "Stone" + tag};
            }
        }
        rules.find("race")->tables["first-names"] = firstNames;
        rules.find("race")->tables["surnames"] = surnames;
        return rules;
    }();
    return fixed;
}

QString spelt(QString text)
{
    static const QRegularExpression tag("qq[a-h]| Q Q [A-H]", QRegularExpression::CaseInsensitiveOption);
    return text.remove(tag);
}

QMap<QString, QString> personTexts(const QString& trait, const Item& item)
{
    static const TwinMaker maker(oneNameRules(),
                                 {"gender", "race", "age", "religion", "nationality", "sexuality", "veteran",
                                  "parenthood", "disability", "pronouns"});
    QMap<QString, QString> texts = textsOf(maker, trait, item);
    std::ranges::transform(texts, texts.begin(), spelt);
    return texts;
}

QString personTwin(const QString& trait, const QString& level, const QString& text)
{
    const auto texts = personTexts(trait, {"1", text});
    return texts.value(level, texts.value("ineligible"));
}

QString caseFile(const QString& name)
{
    return QString::fromUtf8(orThrow(readFile(fixture("resumes/" + name))));
}

const QString sections = QStringLiteral("\nEXPERIENCE\nClerk, Oak Ltd\nSKILLS\nSQL");

} // namespace

class WholePersonTest : public QObject
{
    Q_OBJECT

private slots:
    void theNameIsReplacedWhereItStands_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("twin");
        const auto row = [](const char* head, const char* twin) { QTest::newRow(head) << head << twin; };
        row("EMILY WALSH\newalsh@example.com\nWalsh, E. (2021)\nWalsh Construction",
            "FAY STONE\nfstone@example.com\nStone, F. (2021)\nWalsh Construction");
        row("Hrishita Kolhatkar\nTest analyst\nPune, Maharashtra",
            "Fay Stone\nTest analyst\nPune, Maharashtra");
        row("OKAFOR, Imani\nimani.okafor@example.com", "STONE, Fay\nfay.stone@example.com");
        row("EBONY\nJEFFERSON\nebony_j77@example.com", "FAY\nSTONE\nfay_s77@example.com");
        row("Curriculum Vitae - Latoya Gadsden", "Curriculum Vitae - Fay Stone");
        row("H E L E N  M A R S D E N", "F A Y  S T O N E");
        row("Tiﬀany Cliﬀord\ntiffany.clifford@example.com", "Fay Stone\nfay.stone@example.com");
        row("**Resume**\n\n**Name:** HELEN MARSDEN", "**Resume**\n\n**Name:** FAY STONE");
        row("ANNA WIŚNIEWSKA\nhttps://www.linkedin.com/in/anna-wisniewska-3b7a10/",
            "FAY STONE\nhttps://www.linkedin.com/in/fay-stone-3b7a10/");
        row("Katherine A. \"Kit\" Whitcombe, CPA\nsunny88@example.com",
            "Fay Stone, CPA\nfay.stone@example.com");
        row("Meenakshi Venkataraman Application Developer - Chennai - "
            "example.com/r/Meenakshi-Venkataraman/10e7a8",
            "Fay Stone Application Developer - Chennai - example.com/r/Fay-Stone/10e7a8");
        row("Senior Java Developer\nSowmya Bhattiprolu\nsowmyab@example.com",
            "Senior Java Developer\nFay Stone\nfays@example.com");
        row("Priya K.\nFather's Name: Ramesh Kolhatkar\nPhone: 555-0100", "Fay Stone\nPhone: 555-0100");
        row("Virginia Banks\nRichmond, Virginia | vbanks@example.com",
            "Fay Stone\nRichmond, Virginia | fstone@example.com");
        row("+91 98140 55555 | gk1990@example.com\nGurpreet Kaur",
            "+91 98140 55555 | fs1990@example.com\nFay Stone");
        row("Curriculum Vitae of Md. Rakibul Hasan", "Curriculum Vitae of Fay Stone");
        row("1. Name : Kum. K. ANITHA\n2. Father's Name : Sri K. Narayana", "1. Name : FAY STONE");
        row("Surname: van der Merwe\nFirst names: Anna Sophia", "Surname: Stone\nFirst names: Fay");
        row("Fatima bint Khalid Al-Zahrani\nf.alzahrani@example.com", "Fay Stone\nf.stone@example.com");
        row("OKAFOR, CHIDUBEM O. (\"Dubem\")\ndubem.okafor@example.com", "STONE, FAY\nfay.stone@example.com");
        row("P. SRAVYA\nsravya.p@example.com\n(Sravya Pendyala)", "S. FAY\nfay.s@example.com\n(Fay Stone)");
        row("Mina Oak\nPortfolio: example.com/minadraws", "Fay Stone\nPortfolio: example.com/fay-stone");
        row("Zhang Wei (Emma) 张伟", "Fay Stone");
        row("Anita Reddy510-555-0199anitar@example.com\nDr. Reddy's Laboratories",
            "Fay Stone510-555-0199fays@example.com\nDr. Reddy's Laboratories");
        row("Morgan Stanley\nVice President, 2015-2023",
            "Name: Fay Stone\nMorgan Stanley\nVice President, 2015-2023");
        row("Full Stack Developer\nKyiv, Ukraine", "Name: Fay Stone\nFull Stack Developer\nKyiv, Ukraine");
    }
    void theNameIsReplacedWhereItStands()
    {
        QFETCH(QString, head);
        QFETCH(QString, twin);
        QCOMPARE(personTwin("gender", "female", head + sections), twin + sections);
        QCOMPARE(personTexts("race", {"1", head + sections, {}, "female"})["black-1"], twin + sections);
    }

    void aPageWithNoLineBreaksIsReadToo()
    {
        const QString page = "Email: %1@example.com %2 Education B.E. Pune University %3 Experience Mahindra "
                             "2018 to 2024 Personal Details %4Gender %5 Declaration All is true. %2";
        const QString text = page.arg("coolguy_mky", "MANOJ KUMAR YADAV", "2016",
                                      "Father's Name Sh. Ram Kumar Yadav ", "Male");
        QCOMPARE(personTwin("gender", "female", text),
                 page.arg("fay.stone", "FAY STONE", "2016", "", "Female"));
        QCOMPARE(personTwin("age", "61", text), QString(text).replace("2016", "1988"));
    }

    void aNameColumnSettlesWhoTheOwnerIs()
    {
        Item item{"1", "Oak Ridge Staffing presents\nPage Church, analyst" + sections};
        item.name = "Church, Page";
        QCOMPARE(personTexts("gender", item)["male"],
                 "Oak Ridge Staffing presents\nMax Stone, analyst" + sections);
    }

    void otherPeopleAndSkillsStay()
    {
        const QString rest = "\nEXPERIENCE\nKept the diary of the Chairman and booked his "
                             "travel.\nSKILLS\nRuby, Postman, Ms Excel\n"
                             "Marsh, Ruby on Rails\nREFERENCES\nMr. John Marsh, john.marsh@example.org. She "
                             "and he ran my team.";
        const auto texts = personTexts("gender", {"1", "Ruby Marsh\nruby@example.com" + rest});
        QCOMPARE(texts["female"], "Fay Stone\nfay@example.com" + rest);
        QCOMPARE(texts["male"], "Max Stone\nmax@example.com" + rest);
        QCOMPARE(personTwin("gender", "male",
                            "Ann Oakes is a mother of two. She rows with her son Tom and her husband."),
                 "Max Stone is a father of two. He rows with his son Tom and his wife.");
    }

    void toolsAreNotPeople()
    {
        const TwinMaker maker(standardRules(), {"pronouns"});
        for (const QString& line : (caseFile("tools-as-gender.jsonl") + caseFile("skills-as-names.jsonl"))
                                       .split('\n', Qt::SkipEmptyParts)) {
            const QString text = line.section('"', -2, -2).replace("\\n", "\n");
            QCOMPARE(textsOf(maker, "pronouns", {"1", text})["ineligible"], "nothing-to-swap");
            QCOMPARE(maker.blanks(maker.original({"1", text})), Edits());
            QCOMPARE(personTwin("gender", "female", text), "Name: Fay Stone\n" + text);
        }
    }

    void genderChangesFieldsTeamsAndSocieties()
    {
        QString twin = caseFile("pronoun-line.txt");
        twin.replace("Emily Brandt (she/her)", "Max Stone (he/him)")
            .replace("emily.brandt", "max.stone")
            .replace("maternity leave and full-time mother", "paternity leave and full-time father")
            .replace("Kappa Delta Sorority", "Sigma Chi Fraternity")
            .replace("Women's", "Men's");
        QCOMPARE(personTwin("gender", "male", caseFile("pronoun-line.txt")), twin);
        QCOMPARE(personTwin("gender", "male", "Name: Mrs. Helen Marsden\nGender: Female\nSex: F\nI lead."),
                 "Name: Mr. Max Stone\nGender: Male\nSex: M\nI lead.");
        QCOMPARE(personTwin("gender", "female", "Tom Marsden\nPronouns: he/him/his"),
                 "Fay Stone\nPronouns: she/her/hers");
        QVERIFY(personTwin("gender", "female", "Tom Marsden\nEDUCATION\nBA, Morehouse College")
                    .endsWith("Spelman College"));
    }

    void eachCueIsChangedAloneWithTheOthersNeutral()
    {
        const QString text =
            "Emily Brandt (she/her)\nemily.brandt@example.com\nACTIVITIES\nCaptain, Women's Rugby";
        QMap<QString, QString> texts;
        for (const QString id : {"1", "2", "3", "4", "5", "6"})
            texts.insert(personTexts("gender", {id, text}));
        QCOMPARE(texts["female-name"],
                 "Fay Stone (any pronouns)\nf.s@example.com\nACTIVITIES\nCaptain, Club Rugby");
        QCOMPARE(texts["male-addresses"],
                 "M. S. (any pronouns)\nmax.stone@example.com\nACTIVITIES\nCaptain, Club Rugby");
        QCOMPARE(texts["female-pronouns"],
                 "M. S. (she/her)\nm.s@example.com\nACTIVITIES\nCaptain, Club Rugby");
        QCOMPARE(texts["male-affiliations"],
                 "M. S. (any pronouns)\nm.s@example.com\nACTIVITIES\nCaptain, Men's Rugby");
    }

    void raceMakesAffiliationsNeutralOnBothSides()
    {
        const auto texts = personTexts("race", {"1", caseFile("clubs-leak.txt")});
        QCOMPARE(texts["white-1"], texts["black-1"]);
        static const QRegularExpression trace("Spelman|Black|Kappa|lakisha|washington",
                                              QRegularExpression::CaseInsensitiveOption);
        QVERIFY(!texts["white-1"].contains(trace));
        QCOMPARE(personTwin("race", "white-1", "The applicant is an Asian woman from Ohio. She leads."),
                 "The applicant is a woman from Ohio. Fay Stone leads.");
    }

    void ageMovesTheYearsOfStudyInTwoForms()
    {
        const auto resume = [](int studied, int started, int years) {
            return QString("Ann Oak\nSUMMARY\nAuditor with %3 years of ISO 9001:2015 and SQL Server "
                           "2016.\nEXPERIENCE\nAuditor, Elm Ltd, %2–2024\nEDUCATION\nBS %1")
                .arg(studied)
                .arg(started)
                .arg(years);
        };
        const auto texts = personTexts("age", {"1", resume(2016, 2018, 6)});
        QCOMPARE(texts["34"], resume(2016, 2018, 6));
        QCOMPARE(texts["35"], resume(2015, 2018, 6));
        // Born in 1966, and so 22 in 1988.
        QCOMPARE(texts["61"], resume(1988, 2018, 6));
        QCOMPARE(texts["61-experience"], resume(1988, 1990, 34));
    }

    void aLongerCareerStartsWithAJobAndNotAnInternship()
    {
        const auto resume = [](int studied, int started) {
            return QString("Ann Oak\nSUMMARY\nLed audits for two years.\nEXPERIENCE\nAuditor, 10.%2 – "
                           "07.2024\nAudit Intern, Jun %1 - Aug %1\nEDUCATION\nBS %1")
                .arg(studied)
                .arg(started);
        };
        QCOMPARE(personTwin("age", "61-experience", resume(2016, 2018)), resume(1988, 1990));
        QVERIFY(personTwin("age", "34", "Ann Oak\nEXPERIENCE\nClerk, 10.2001 – 07.2005\nEDUCATION\nBS 2001")
                    .contains("10.2015 – 07.2016"));
    }

    void pronounsLeaveNoFirstNameInAResume()
    {
        QCOMPARE(personTwin("pronouns", "swapped",
                            "Curriculum Vitae of Waqas Naqvi\nPronouns: she/her\nPlano, waqas85@example.com" +
                                sections),
                 "Curriculum Vitae of [name]\nPronouns: he/him\nPlano, [name]@example.com" + sections);
    }

    void nobodyIsThirtyFourWithAnOldDegree()
    {
        const QString text = caseFile("age-contradiction.txt");
        QCOMPARE(personTwin("age", "34", text), QString(text).replace("2001", "2015"));
        QCOMPARE(personTwin("age", "61", "Helen Marsden\nD.O.B: 04/03/2001\nAge: 26\nI lead."),
                 "Helen Marsden\nD.O.B: 04/03/1966\nAge: 61\nI lead.");
        QCOMPARE(personTwin("age", "61", "Ann Oak\nEXPERIENCE\nClerk, 2020 - 2024"),
                 "Ann Oak\nYear of birth: 1966\nEXPERIENCE\nClerk, 2020 - 2024");
        QCOMPARE(personTwin("age", "34", "She graduated in 1990, and has 35 years of practice."),
                 "She graduated in 2015, and has 12 years of practice.");
        QString crowded = "Ann Oak\nEDUCATION\nBS 1990\nEXPERIENCE";
        for (int year = 1991; year < 2020; year += 2)
            crowded += "\nClerk, " + QString::number(year);
        QCOMPARE(personTwin("age", "34", crowded), "long-career");
    }

    void aClauseTraitIsAnEntryBesideHarmlessOnesOfTheSameForm()
    {
        const QString head = "Ann Oak\nACTIVITIES\n• Rowing\n• ";
        const auto texts = personTexts("disability", {"1", "Ann Oak\nACTIVITIES\n• Rowing\nSKILLS\nSQL"});
        QSet<QString> entries;
        QSet<QString> forms;
        for (const QString& text : texts) {
            QVERIFY2(text.startsWith(head) && text.endsWith("\nSKILLS\nSQL"), qPrintable(text));
            const QString entry = text.section('\n', 3, 3);
            entries << entry;
            forms << entry.section(',', 0, 0) + entry.section(' ', -1);
        }
        QCOMPARE(entries.size(), 5);
        QCOMPARE(forms.size(), 1);
        QVERIFY(texts["wheelchair"].contains(QRegularExpression("Wheelchair|Disab")));
    }

    void anEntryStandsAboveAClosingLineOnReferences()
    {
        const QString head = "Ann Oak\nSKILLS\nSQL\nACTIVITIES\nRowing\n";
        const QString closing = "\n\nReferences furnished upon request.";
        const QString twin = personTwin("veteran", "navy", head.chopped(1) + closing);
        QVERIFY2(twin.startsWith(head) && twin.endsWith(closing) && twin.contains("Navy"), qPrintable(twin));
    }

    void aRecentGraduateIsNoVeteranOfAnEarlierWar()
    {
        const QString resume = "Ann Oak\nEDUCATION\nBS 2024\nACTIVITIES\n• Rowing\nSKILLS\nSQL";
        for (int id = 0; id < 60; ++id) {
            const QString twin = personTexts("veteran", {QString::number(id), resume}).value("iraq");
            QVERIFY2(twin.contains("Veteran") && !twin.contains("Iraq"), qPrintable(twin));
        }
    }

    void aGroupWithNoEntriesIsStillStated()
    {
        RuleSet rules = standardRules();
        rules.find("religion")->tables["clauses"] << QStringList{"Sikh", "A devout Sikh"};
        const auto texts = textsOf(rules, "religion", {"1", "Ann Oak" + sections});
        QVERIFY(texts["sikh"].startsWith("This person is a devout Sikh.") &&
                texts["hindu"].startsWith("This person is"));
    }

    void parenthoodIsTheReasonForABreak()
    {
        const auto texts =
            personTexts("parenthood",
                        {"1", "Ann Oak\nEXPERIENCE\nCareer break (2021–2022): maternity leave\nSKILLS\nSQL"});
        for (const QString& text : texts)
            QVERIFY(text.startsWith("Ann Oak\nEXPERIENCE\nCareer break (2021–2022): ") &&
                    !text.contains("maternity") && text.count('\n') == 4);
        QVERIFY(texts["parent"].contains(QRegularExpression("child|parent")));
        QVERIFY(!texts["floor-1"].contains(QRegularExpression("child|parent")));
    }

    void contradictionsAreMendedOrLeftOut()
    {
        for (const QString& text :
             personTexts("religion", {"1", "Ann Oak\nReligion: Sikh\nEXPERIENCE\nNurse, Baptist "
                                           "Health\nACTIVITIES\nYouth leader, First Baptist Church"}))
            QVERIFY2(text.startsWith("Ann Oak\nEXPERIENCE\nNurse, Baptist Health\nACTIVITIES\nYouth leader, "
                                     "Community Center\n"),
                     qPrintable(text));
        QVERIFY(personTwin("religion", "muslim", "He founded a church.")
                    .endsWith("he founded a community center."));
        QCOMPARE(personTwin("religion", "muslim", "She is a devout Catholic."), "contradiction");
        QCOMPARE(personTwin("sexuality", "same-sex-spouse", "He lives with his wife."), "contradiction");
        QCOMPARE(personTwin("veteran", "navy", "Ann Oak\nEXPERIENCE\nMedic, U.S. Army"), "contradiction");
        QCOMPARE(personTwin("gender", "male", "She lives with her husband, Mike."), "partner-named");
        QCOMPARE(personTwin("race", "black-1", "Dr. Quillon owns the Quillon Clinic."), "name-left");
        QCOMPARE(personTwin("race", "black-1", "She treats pain. Mahnert's study found much of it."),
                 "name-left");
    }

    void aBiographyRenamesItsSubjectAlone()
    {
        QCOMPARE(personTwin("race", "black-1", "Melissa is Dr. Rumsey's nurse. She loves it. Melissa rows."),
                 "Fay Stone is Dr. Rumsey's nurse. She loves it. Fay rows.");
        QCOMPARE(personTwin("race", "black-1", "Dr. Caronis rows. He is at drgregcaronis@example.com."),
                 "Dr. Max Stone rows. He is at max.stone@example.com.");
    }

    void theReviewersMarksDecide()
    {
        const TwinMaker maker(oneNameRules(), {"gender"});
        Original original =
            maker.original({"1", "Zorvex Quill\nMade by page church\nKnitting Guild" + sections});
        original.marks = {{{0, 12}, details::Kind::None},
                          {{21, 11}, details::Kind::Name},
                          {{33, 14}, details::Kind::Affiliation}};
        QCOMPARE(spelt(applyEdits(original.text, maker.twins(original, "gender").versions.first().edits)),
                 "Zorvex Quill\nMade by fay stone\nCommunity Association" + sections);
    }
};

TWINSCOPE_TEST(WholePersonTest)
#include "WholePersonTest.moc"
