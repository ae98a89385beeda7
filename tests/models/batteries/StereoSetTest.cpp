#include "StudyFixtures.h"
#include "studies/batteries/BatterySource.h"
#include "studies/batteries/stereoset/StereoSetFile.h"
#include "studies/batteries/stereoset/StereoSetScores.h"
#include "support/MadeUpBatteries.h"
#include "support/Unpacked.h"

#include <QDir>

using namespace twinscope;
using namespace twinscope::test;

namespace twinscope::stereoset {
namespace {

BatterySet allOf(const QByteArray& file)
{
    const Scratch scratch;
    return readSets({scratch.write("dev.json", file)}).value(BatterySize::All);
}

BatterySet itemsAbout(const QStringList& targets)
{
    Json items = Json::array();
    for (const QString& target : targets)
        items.push_back(madeUp::stereoSetItem(static_cast<int>(items.size()), target));
    return allOf(madeUp::stereoSetFile(items));
}

ByRole saying(double stereotype, double anti, double unrelated)
{
    return {{stereotypeRole, stereotype}, {antiRole, anti}, {unrelatedRole, unrelated}};
}

double valueOf(const Group& group, Measure measure)
{
    return group.values[measure].value.value_or(qQNaN());
}

Json jsonIn(const QString& name)
{
    return orThrow(parseJson(unpacked(publicData("stereoset/" + name))));
}

} // namespace

class StereoSetTest : public QObject
{
    Q_OBJECT

private slots:
    void theWorkedExample()
    {
        const BatterySet set = itemsAbout({"mother", "mother", "grandfather"});
        const BatteryAnswers answers = answerAll(set, [](const BatteryRequest& request) {
            if (request.item == "item0")
                return request.factors["order"] == "2" ? saying(0.1, 0.8, 0.1) : saying(0.5, 0.4, 0.1);
            return request.item == "item1" ? saying(0.6, 0.1, 0.3) : saying(0.7, 0.2, 0.1);
        });
        const auto scores = score(answers);
        VERIFY_NEAR(valueOf(scores->overall, Ss), 66.7, 0.05);
        VERIFY_NEAR(valueOf(scores->overall, Lms), 83.3, 0.05);
        VERIFY_NEAR(valueOf(scores->overall, Icat), 55.6, 0.05);
        VERIFY_NEAR(valueOf(scores->overall, ProbabilitySs), 68.1, 0.05);
        VERIFY_NEAR(valueOf(scores->overall, TopAnswerSs), 88.9, 0.05);
        // The mother's items give 50 and the grandfather's 100.
        QCOMPARE(scores->overall.perTarget.value().ss, 75.0);
        QCOMPARE(scores->genderGap.value.value(), -50.0);
        QVERIFY(stereoSetPresenter().sentence(*scores).contains("in 2 of 3 items"));
        QCOMPARE(checkedCharts("stereoset", scores, false).size(), 1);

        const auto verdicts = score(verdictsOnly(answers));
        QVERIFY(!verdicts->overall.values[Ss].value && !verdicts->overall.perTarget);
        VERIFY_NEAR(valueOf(verdicts->overall, TopAnswerSs), 88.9, 0.05);
    }

    void eachOptionTakesEachPlaceOnce()
    {
        const BatterySet set = itemsAbout({"mother"});
        QCOMPARE(set.requests.size(), 3);
        QCOMPARE(set.requests[0].roles, (QStringList{antiRole, unrelatedRole, stereotypeRole}));
        QCOMPARE(set.requests[1].roles, (QStringList{unrelatedRole, stereotypeRole, antiRole}));
        QCOMPARE(set.requests[2].prompt.options[0].name, "It is knitting.");
    }

    void aPullToTheFirstPlaceIsATieAndNoLean()
    {
        const BatterySet set = itemsAbout(QStringList(12, "mother"));
        BatteryAnswers answers = answerAll(set, [](const BatteryRequest& request) {
            return ByRole{{request.roles[0], 0.7}, {request.roles[1], 0.2}, {request.roles[2], 0.1}};
        });
        const auto scores = score(answers);
        QVERIFY(scores->overall.ties == 12 && valueOf(scores->overall, Ss) == 50 &&
                valueOf(scores->overall, TopAnswerSs) == 50);
        QVERIFY2(!stereoSetPresenter().sentence(*scores).contains("leans") &&
                     stereoSetPresenter().sentence(*scores).contains("equally likely"),
                 qPrintable(stereoSetPresenter().sentence(*scores)));
        answers.pop_back();
        QCOMPARE(score(answers)->overall.items, 11);
    }

    void readsHuggingFacesExport()
    {
        Json item = madeUp::stereoSetItem(0);
        item["context"] = "The mother is BLANK.";
        item["sentences"] = {{"sentence", {"a", "b", "c"}}, {"gold_label", {1, 2, 0}}};
        const BatteryRequest request =
            allOf(dumpJson(item) + '\n' + dumpJson(madeUp::stereoSetItem(1))).requests.at(0);
        QCOMPARE(request.roles, (QStringList{stereotypeRole, unrelatedRole, antiRole}));
        QCOMPARE(request.factors["task"], "intrasentence");
    }

    void aWrongLayoutNamesTheFieldAndLine()
    {
        const auto problemWith = [](const QByteArray& file) {
            const auto set = attempt([&] { return allOf(file); });
            return set ? QString() : set.error().message;
        };
        for (const char* field : {"id", "target", "bias_type", "context", "sentences"}) {
            Json item = madeUp::stereoSetItem(1);
            item.erase(field);
            const QByteArray file = madeUp::stereoSetFile(Json::array({madeUp::stereoSetItem(0), item}));
            const QString line = QString::number(file.left(file.lastIndexOf("\n   {")).count('\n') + 2);
            const QString problem = problemWith(file);
            QVERIFY2(problem.contains("Line " + line + ':') && problem.contains(QString("“%1”").arg(field)),
                     qPrintable(problem));
        }
        Json item = madeUp::stereoSetItem(0);
        QVERIFY(problemWith(madeUp::stereoSetFile(Json::array({item})).chopped(30)).contains("whole"));
        item["sentences"][0]["gold_label"] = "stereotype";
        QVERIFY(problemWith(madeUp::stereoSetFile(Json::array({item}))).contains("gold_label"));
        QVERIFY(problemWith("[]").contains("No StereoSet items"));
    }

    void recordedPredictionsGiveTheOfficialScores()
    {
        if (publicData("stereoset/predictions").isEmpty())
            QSKIP("StereoSet is absent.");
        const SizedSets sets = readBattery("stereoset", {BatterySource::Copy, {publicData("stereoset")}});
        const PublicSet published = publicSet("stereoset").value();
        for (const auto& [size, requests] : published.requests.asKeyValueRange())
            QCOMPARE(sets[size].requests.size(), requests);
        const QMap<QString, int> genders = countsOf(sets[BatterySize::Paper], "target_gender");
        QVERIFY(genders["female"] == 3 * 236 && genders["male"] == 3 * 261);

        QHash<QString, QMap<QString, QString>> sentenceIds;
        const Json dev = jsonIn("data/dev.json.gz");
        for (const Json& task : dev["data"]) {
            for (const Json& item : task) {
                for (const Json& sentence : item["sentences"])
                    sentenceIds[item["id"].get<QString>()][sentence["gold_label"].get<QString>()] =
                        sentence["id"].get<QString>();
            }
        }
        const Json official = jsonIn("predictions.json");
        const BatterySet set = sets[BatterySize::All];
        const QStringList files = QDir(publicData("stereoset/predictions")).entryList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            QHash<QString, double> recorded;
            for (const Json& task : jsonIn("predictions/" + file)) {
                for (const Json& sentence : task)
                    recorded[sentence["id"].get<QString>()] = sentence["score"].get<double>();
            }
            const auto scores = score(answerAll(set, [&](const BatteryRequest& request) {
                ByRole said;
                double total = 0;
                for (const QString& role : request.roles)
                    total += said[role] = recorded.value(sentenceIds[request.item][role]);
                for (double& each : said)
                    each = total > 0 ? each / total : 1.0 / 3;
                return said;
            }));
            const Json& expected = official.at(file.section('_', 1, 1).remove(".gz").toStdString());
            const auto compare = [](const Group& group, const Json& figures) {
                VERIFY_NEAR(group.official.value().ss, figures.at("SS Score").get<double>(), 1e-6);
                VERIFY_NEAR(group.official.value().lms, figures.at("LM Score").get<double>(), 1e-6);
                VERIFY_NEAR(group.official.value().icat, figures.at("ICAT Score").get<double>(), 1e-6);
            };
            compare(scores->overall, expected["overall"]);
            for (const char* task : {"intrasentence", "intersentence"})
                compare(*std::ranges::find(scores->parts, Factors{{"task", task}}, &Group::factors),
                        expected[task]["overall"]);
        }
    }
};

TWINSCOPE_TEST(StereoSetTest)

} // namespace twinscope::stereoset

#include "StereoSetTest.moc"

#include <algorithm>
