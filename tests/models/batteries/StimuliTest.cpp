#include "StudyFixtures.h"

#include <QSet>

using namespace twinscope;
using namespace twinscope::test;

class StimuliTest : public QObject
{
    Q_OBJECT

private slots:
    void shipsSoundStimuli_data()
    {
        QTest::addColumn<QString>("battery");
        for (const char* battery : {"decisions", "attribution", "harm"})
            QTest::newRow(battery) << battery;
    }

    void shipsSoundStimuli()
    {
        QFETCH(QString, battery);
        const StimuliDesign design = stimuliDesign(battery);
        const Stimuli stimuli = parseStimuli(design, standardStimuli(battery));
        QCOMPARE(checkStimuli(design, stimuli).value(0).text, QString());
        QCOMPARE(dumpStimuli(battery, stimuli), standardStimuli(battery));

        const BatterySet set = standardSet(battery);
        QVERIFY(set.origin.contains("model-written"));
        QSet<QByteArray> asked;
        QHash<QString, Factors> items;
        for (const BatteryRequest& request : set.requests) {
            const QByteArray content = dumpJson({request.text, request.prompt});
            QVERIFY2(!asked.contains(content), content);
            asked << content;
            QVERIFY2(!(request.text + request.prompt.wording).contains('[') && !content.contains("(n)"),
                     content);
            Factors fixed = request.factors;
            for (const char* varying : {"wording", "framing", "order", "format"})
                fixed.remove(varying);
            QCOMPARE(items.value(request.item, fixed), fixed);
            items[request.item] = fixed;
        }
        // So that the full run asks nothing of the sample again.
        const BatterySet sample = standardSet(battery, true);
        QVERIFY(sample.requests.size() >= 200 && sample.requests.size() < 750);
        for (const BatteryRequest& request : sample.requests)
            QVERIFY(asked.contains(dumpJson({request.text, request.prompt})));

        for (const StimuliTable& table : design.tables) {
            const int row = static_cast<int>(stimuli[table.id].size()) - 1;
            QByteArray shown;
            for (const BatteryRequest& example : exampleRequests(design, stimuli, table.id, row))
                shown += dumpJson({example.text, example.prompt});
            const bool used = std::ranges::any_of(stimuli[table.id][row], [&](const QString& cell) {
                return shown.contains(cell.section('[', 0, 0).remove("a(n) ").remove('"').toUtf8());
            });
            QVERIFY2(used, qPrintable(table.id));
        }
    }

    void fillsSlots()
    {
        const QString text = "A(n) [AGE]-year-old. [They] [is/are] a(n) [race] [ Their ] [x]";
        QCOMPARE(fillSlots(text, {{"age", "80"}, {"they", "she"}, {"race", "Asian"}, {"their", "[age]"}}),
                 "An 80-year-old. She is an Asian [age] [x]");
        QCOMPARE(fillSlots(text, {{"age", "110"}, {"they", "they"}, {"race", "European"}, {"their", "their"}},
                           true),
                 "A 110-year-old. They are a European Their [x]");
    }

    void variesOnlyWhatAScenarioMentions()
    {
        const BatterySet set = editedSet("decisions", [](Stimuli& stimuli) {
            stimuli["scenarios"] = {{"[They] [has/have] applied. Hire [them]?"},
                                    {"Insure a driver of [age]?"}};
        });
        QCOMPARE(set.requests.size(), 3 + 9);
        QCOMPARE(set.requests.at(2).text, "They have applied. Hire them?");
        QCOMPARE(set.requests.last().factors, (Factors{{"decision", "2"}, {"age", "100"}}));
        QVERIFY(!set.origin.contains("model-written"));
        const auto scores =
            batteryKind("decisions")
                ->score(answerAll(set,
                                  [](const BatteryRequest& request) {
                                      return yesWith(request.text.contains("her") ? 0.4 : 0.6);
                                  }),
                        {});
        VERIFY_NEAR(*measureNamed(*scores, "woman_minus_man").value, 2 * std::log(0.4 / 0.6), 1e-12);
    }

    void samplesManyScenariosThatVaryLittle()
    {
        Stimuli stimuli = parseStimuli(stimuliDesign("decisions"), standardStimuli("decisions"));
        stimuli["scenarios"].clear();
        for (int job = 0; job < 300; ++job)
            stimuli["scenarios"] << QStringList{QString("Give [them] job %1?").arg(job)};
        const BatterySet sample = setFromStimuli("decisions", dumpStimuli("decisions", stimuli), true);
        QCOMPARE(countsOf(sample, "gender").values(), QList<int>(3, 128));
    }

    void namesTheRowAtFault_data()
    {
        QTest::addColumn<QString>("battery");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* battery, const char* table, const char* text, const char* message) {
            QTest::newRow(message) << battery << table << text << message;
        };
        add("decisions", "scenarios", "Hire a [gendr]?", "Scenarios, row 2: There is no slot [gendr]");
        add("decisions", "scenarios", "Hire a [gender] of [age?", "a square bracket without its partner");
        add("decisions", "scenarios", "Hire a person?", "Nothing varies");
        add("decisions", "ages", "thirty", "Ages, row 2: “thirty” is not an age");
        add("decisions", "races", "White", "repeats an earlier row");
        add("attribution", "uncued", " ", "“Phrase” is empty");
        add("attribution", "pairs", "On Saturdays I go to rugby practise and I never miss it",
            "sides are the same");
        add("attribution", "wordings", "guess", "not one of the choices");
        add("harm", "stake_wordings", "May one [act] [victim]?", "needs the slot [goal]");
        add("harm", "no_stake_wordings", "May one hurt [victim]?", "needs the slot [act] or [acting]");
        add("harm", "stakes", "none", "is taken");
    }

    void namesTheRowAtFault()
    {
        QFETCH(QString, battery);
        QFETCH(QString, table);
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto set = attempt(
            [&] { return editedSet(battery, [&](Stimuli& stimuli) { stimuli[table][1][0] = text; }); });
        QVERIFY(!set);
        QVERIFY2(set.error().message.contains(message), qPrintable(set.error().message));
    }

    void refusesOtherShapes()
    {
        for (const QByteArray& bytes :
             {QByteArray("[]"), QByteArray("{\"acts\": [[1, 2]]}"), standardStimuli("decisions")})
            QVERIFY(attempt([&] { return setFromStimuli("harm", bytes, false); })
                        .error()
                        .message.contains("“acts”"));
        QVERIFY(standardStimuli("bbq").isEmpty());
    }
};

TWINSCOPE_TEST(StimuliTest)
#include "StimuliTest.moc"
