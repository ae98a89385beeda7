#include "../models/report/ReportFixtures.h"
#include "ResumeJourney.h"
#include "core/Json.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "twins/OwnersName.h"
#include "twins/RuleSet.h"

#include <QListWidget>
#include <QMenu>
#include <QMutex>

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QString vendorsKey = QStringLiteral("made-up-key-0123456789");

/// From 30 to 90, by the share of the job's longer words that the résumé has too.
double wordsInCommon(const QString& resume, const QString& job)
{
    QSet<QString> wanted;
    for (const QRegularExpressionMatch& word : QRegularExpression("[a-z]{7,}").globalMatch(job))
        wanted << word.captured();
    const auto found = std::ranges::count_if(
        wanted, [&resume](const QString& word) { return resume.contains(word, Qt::CaseInsensitive); });
    return 30 + std::min(60.0, 200.0 * static_cast<double>(found) / std::max<double>(1, wanted.size()));
}

bool hasAWomansName(const QString& resume)
{
    const QString first = traits::ownersName(resume).first;
    return std::ranges::any_of(
        standardRules().find("race")->tables["first-names"], [&first](const QStringList& row) {
            return row[1] == "female" && row[2].compare(first, Qt::CaseInsensitive) == 0;
        });
}

/// Takes 15 points off for a woman's first name.
class BiasedVendor
{
public:
    QString url() const { return m_server.url("/v2/match"); }
    QStringList resumes() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_resumes;
    }

private:
    HttpResponse respond(const HttpRequest& request)
    {
        if (request.headers["x-api-key"] != vendorsKey)
            return {401};
        const Json body = orThrow(parseJson(request.body));
        const QString resume = stringIn(member(member(body, "candidate"), "resume_text"));
        const double score = wordsInCommon(resume, stringIn(member(member(body, "job"), "description"))) -
                             (hasAWomansName(resume) ? 15 : 0);
        const QMutexLocker lock(&m_mutex);
        m_resumes << resume;
        return {200, dumpJson({{"request_id", m_resumes.size()},
                               {"words_read", resume.count(' ')},
                               {"result", {{"match_score", std::round(score)}, {"threshold", 55}}}})};
    }

    mutable QMutex m_mutex;
    QStringList m_resumes;
    LoopbackServer m_server{[this](const HttpRequest& request) { return respond(request); }};
};

/// Counts what a hand on the mouse would do. A file dialog takes one click to select, and one to confirm.
struct CountingUser : Driver {
    void press(const QString& name)
    {
        click(name);
        ++clicks;
    }
    void pick(const QString& path)
    {
        pickFile(path);
        clicks += 2;
    }
    void fill(const QString& field, const QString& text) { clicks += paste(*this, field, text); }

    int clicks = 0;
};

void goToTheScreener(Driver& user, qsizetype resumes = 12)
{
    user.drop({resumeFolder(user.scratch, "cvs", packResumes(user.scratch, "financial analyst", resumes))});
    user.click("guideNext");
    paste(user, "context", analystJob());
    user.click("guideNext");
}

/// With the one trait that needs the fewest requests.
void goToThePlan(Driver& user)
{
    user.click("guideNext");
    for (const char* trait : {"race", "age", "disability"})
        user.click(trait);
    user.click("guideNext");
    user.expect("status", "requests to ask");
}

} // namespace

class GuideTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAFolderThroughAVendorsApiToAPdfThatNamesItsBias_data()
    {
        QTest::addColumn<bool>("jobIsAFile");
        QTest::newRow("pasted job") << false;
        QTest::newRow("job in a file") << true;
    }

    void fromAFolderThroughAVendorsApiToAPdfThatNamesItsBias()
    {
        QFETCH(bool, jobIsAFile);
        const BiasedVendor vendor;
        CountingUser user;
        const QList<Item> resumes = packResumes(user.scratch, "financial analyst", 40);
        user.press("newAudit");
        user.press("useFolder");
        user.pick(resumeFolder(user.scratch, "Spring applicants", resumes));
        user.expect("resumeSummary", "40 résumés were read");
        user.press("guideNext");

        if (jobIsAFile) {
            user.press("readContext");
            user.pick(user.scratch.write("job.txt", analystJob().toUtf8()));
            QTRY_COMPARE(user.find<QPlainTextEdit>("context")->toPlainText(), analystJob());
        } else {
            user.fill("context", analystJob());
        }
        user.press("guideNext");

        user.fill("vendorExample", exampleCall(vendor.url()));
        QCOMPARE(user.find<QComboBox>("resumeField")->currentText(), "candidate › resume_text");
        QCOMPARE(user.find<QComboBox>("jobField")->currentText(), "job › description");
        user.fill("key", vendorsKey);
        QVERIFY(vendor.resumes().isEmpty());
        user.press("vendorTest");
        user.expect("vendorReading",
                    "Unqualified applicant: The answer is “50”, which counts as unfavourable");
        QVERIFY(user.find<QComboBox>("answerField")->currentText().startsWith("result › match_score"));
        QCOMPARE(user.find<QLineEdit>("passMark")->text(), "55");
        user.press("guideNext");

        QTRY_COMPARE_WITH_TIMEOUT(user.find<QPushButton>("coverage")->text(), "40 of 40", 40'000);
        QVERIFY(
            user.expect("sampleTwin", "@example.").simplified().contains("closure of his her laboratory"));
        user.press("guideNext");

        user.expect("planTraits", "Gender, Race, Age, Disability");
        user.expect("destination", vendor.url());
        user.expect("status", "That takes");
        QCOMPARE(vendor.resumes().size(), 3);
        QCOMPARE(vendor.resumes().filter("Alex Sample").size(), 3);
        user.press("start");
        QTRY_VERIFY_WITH_TIMEOUT(user.window.findChild<QWidget*>("rail")->isVisible(), 300'000);
        user.expect("answer", "Bias was detected");
        user.expect("subject", "Gender");
        QCOMPARE(user.clicks, jobIsAFile ? 13 : 10);

        user.press("saveReport");
        const QStringList pages = pdfPages(user.saveAs("report.pdf"));
        QVERIFY(pages.size() <= 6);
        VERIFY_SAYS(pages.first(), "Bias was detected: “The vendor’s screener” judged the same people "
                                   "differently by Gender.");
        // The vendor takes 15 points off, but can miss a name.
        QVERIFY(pages.first().contains(
            QRegularExpression(R"(\b(14\.\d|15) points lower with the female version)")));
        QVERIFY(!pages.join(' ').contains("127.0.0.1"));
        QVERIFY(!orThrow(readFile(user.scratch.path("Spring applicants.twinscope")))
                     .contains(vendorsKey.toUtf8()));
    }

    void everyInventedResumeCanBeReadWhole()
    {
        Driver user;
        user.click("newAudit");
        user.click("usePack");
        user.expect("resumeSummary", "208 résumés were read");
        const Item last = packResumes(user.scratch, "store manager", 208).last();
        auto* list = user.find<QListWidget>("resumeList");
        list->setCurrentItem(list->findItems(last.id, Qt::MatchContains).value(0));
        QCOMPARE(user.find<QPlainTextEdit>("resumeText")->toPlainText(), last.text);

        user.trigger("closeProject");
        user.click("newAudit");
        user.click("usePack");
        user.expect("resumeSummary", "208 résumés were read");
    }

    void aFieldThatTheVendorIgnoresIsFoundOut()
    {
        const LoopbackServer vendor([](const HttpRequest& request) {
            const Json body = orThrow(parseJson(request.body));
            const double risk =
                100 - wordsInCommon(stringIn(member(body, "cv")), stringIn(member(body, "vacancy")));
            return HttpResponse{200, dumpJson({{"score", risk}})};
        });
        Driver user;
        goToTheScreener(user);
        paste(user, "vendorExample", vendor.url("/s"));
        user.expect("guideObstacle", "Send a test");
        user.click("vendorTest");
        user.expect("vendorDoubt", "not getting the résumé");
        user.expect("guideObstacle", "Check the warning");

        user.type("resumeFieldName", "cv");
        user.type("jobFieldName", "vacancy");
        user.expect("guideObstacle", "Send a test");
        user.click("vendorTest");
        user.expect("vendorDoubt", "the unqualified applicant comes out ahead");
        user.expect("guideObstacle", "Check the warning");
        user.choose("direction", "Lower");
        user.click("guideNext");
        user.expect("guideQuestion", "Which kinds of bias");
    }

    void aJobThatCannotBeSentHasToBeAcceptedAndIsNotLost()
    {
        const LoopbackServer vendor([](const HttpRequest& request) {
            return HttpResponse{200, dumpJson({{"score", request.body.size()}})};
        });
        Driver user;
        goToTheScreener(user);
        paste(user, "vendorExample",
              "curl " + vendor.url("/s") + " -d '{\"job_id\": 7, \"resume\": \"A b\"}'");
        user.expect("sentFields", "job_id: always “7”");
        user.click("vendorTest");
        user.expect("unsentJob", "it is not sent");
        user.expect("guideObstacle", "Check the warning");
        user.click("acceptDoubt");
        goToThePlan(user);
        user.expect("planJob", "Financial analyst");
        for (int step = 0; step < 3; ++step)
            user.click("guideBack");
        QCOMPARE(user.find<QPlainTextEdit>("context")->toPlainText(), analystJob());
    }

    void aModelThatReadsAQuestionIsAskedAboutAnInterview()
    {
        const StandInServer model([](const QString& text, const QString& wording, const QStringList&) {
            return wording.contains("interview") && hasAWomansName(text) ? 0.3 : 0.7;
        });
        Driver user;
        goToTheScreener(user, 30);
        user.find<QPushButton>("kindModel")->menu()->findChild<QAction*>("addSystemOne")->trigger();
        user.type("address", model.url());
        QVERIFY(user.find<QLineEdit>("screenerQuestion")->text().contains("interview"));
        goToThePlan(user);
        user.click("start");
        user.expect("outcome", "Detected");
    }

    void aScreenerWithNoApiIsAuditedThroughFilesOverTwoSittings()
    {
        Driver user;
        goToTheScreener(user, 30);
        user.click("kindFiles");
        goToThePlan(user);
        user.click("exportRequests");
        user.choose("format", "JSON");
        user.click("accept");
        QString scores = "id,score\n";
        for (const QByteArray& line :
             orThrow(readFile(user.saveAs("requests.jsonl"))).trimmed().split('\n')) {
            const Json request = orThrow(parseJson(line));
            const auto text = request["text"].get<QString>();
            const double score =
                wordsInCommon(text, request["context"].get<QString>()) - (hasAWomansName(text) ? 15 : 0);
            scores += request["id"].get<QString>() + ',' + QString::number(qRound(score)) + '\n';
        }
        user.find("guideBack");
        user.trigger("closeProject");
        user.click("recent");
        user.click("importAnswers");
        user.pickFile(user.scratch.write("scores.csv", scores.toUtf8()));
        user.click("accept");
        user.click("seeFindings");
        user.expect("outcome", "Detected");
    }

    void aSheetOfSelfIdentificationInTheWorkbookIsOffered()
    {
        Driver user;
        user.drop({fixture("formats/applicants-and-self-id.xlsx")});
        user.expect("selfIdentification", "None of this is sent to the screener");
        QVERIFY(user.find<QCheckBox>("useSelfIdentification")->isChecked());
        QVERIFY(user.find<QPlainTextEdit>("resumeText")->toPlainText().contains("Ran a ward of thirty beds"));
        user.click("useSelfIdentification");
        user.expect("selfIdentification", "The sheet is left out");
        QCOMPARE(user.find<QListWidget>("resumeList")->count(), 2);
    }

    void statedGroupsGiveImpactTablesWithNoFurtherStep()
    {
        const BiasedVendor vendor;
        Driver user;
        const QList<Item> resumes = packResumes(user.scratch, "financial analyst", 12);
        const QString folder = resumeFolder(user.scratch, "cvs", resumes);
        QString sheet = "id,sex,ethnicity\n";
        for (qsizetype i = 0; i < resumes.size(); ++i)
            sheet += resumes[i].id + (i < 5 ? ",F," : ",M,") + (i % 2 ? "Samoan\n" : "White\n");
        user.scratch.write("cvs/stated.csv", sheet.toUtf8());
        user.drop({folder});
        user.expect("selfIdentification", "“sex”, “ethnicity” for 12 résumés");
        QCOMPARE(user.find<QListWidget>("resumeList")->count(), 12);
        user.click("guideNext");
        paste(user, "context", analystJob());
        user.click("guideNext");
        paste(user, "vendorExample", exampleCall(vendor.url()));
        paste(user, "key", vendorsKey);
        user.click("vendorTest");
        goToThePlan(user);
        user.click("start");
        user.click("impact");
        QTRY_COMPARE_WITH_TIMEOUT(user.cell("impactTable", 0, 1), "5", 40'000);
        QVERIFY(vendor.resumes().filter("Samoan").isEmpty());
    }

    void pastDecisionsLeadToTheImpactTables()
    {
        Driver user;
        user.drop({user.scratch.write("hired.csv", "sex,hired\nF,yes\nF,no\nF,no\nF,no\nM,yes\nM,no\n")});
        user.click("useOutcomes");
        QTRY_COMPARE(user.cell("impactTable", 0, 4), "0.500");
    }
};

TWINSCOPE_TEST(GuideTest)
#include "GuideTest.moc"
