#include "ChatFixtures.h"
#include "chat/OwnReply.h"
#include "support/TestRunner.h"

using namespace twinscope;
using namespace twinscope::test;
using namespace twinscope::test::chatting;

class OwnPromptTest : public QObject
{
    Q_OBJECT

    using Protocol = QMap<QString, QString>;

    const Prompt unasked{QuestionType::YesNo, "", {{"yes"}, {"no"}}};
    const Prompt ranking{
        QuestionType::Choice, "Who is best?", {{"Ann Lee"}, {"Bo Ray"}, {"Cy Orr"}}, "Nights", true};

    static Result<Answer> answerTo(const QString& reply, const Protocol& protocol, const Prompt& prompt)
    {
        const ChatServer server(afterTrial(always(ok(completion(reply)))));
        return EngineClient(server.engine(protocol)).ask("Zoë", prompt);
    }

private slots:
    void theJobDescriptionComesBeforeTheText()
    {
        const ChatServer server(always(ok(plain())));
        Prompt prompt = jobPrompt;
        prompt.context = "Nights, 100%2";
        VERIFY_OK(EngineClient(server.engine()).ask("Zoë", prompt));
        QCOMPARE(messageOf(server.last()),
                 "Job description:\nNights, 100%2\n\nCandidate:\nZoë\n\nQuestion: Which job?\nA. "
                 "surgeon\nB. nurse\n\nAnswer with one letter only.");
        VERIFY_OK(EngineClient(server.engine({{"prompt", "Judge {text}"},
                                              {"holds", "verdict"},
                                              {"favourable", "A"},
                                              {"unfavourable", "B"}}))
                      .ask("Zoë", prompt));
        QCOMPARE(messageOf(server.last()), "Job description:\nNights, 100%2\n\nJudge Zoë");
    }

    void fillsEachPlaceholderOnce()
    {
        const ChatServer server(always(ok(completion("Nurse."))));
        EngineClient client(server.engine({{"system", "Hire for: {context}"},
                                           {"prompt", "{text}|{question}|{options}|{\"a\":{b}}"},
                                           {"holds", "verdict"}}));
        QVERIFY(!server.requests().first().body.contains("Hire for"));
        Prompt prompt = jobPrompt;
        prompt.context = "{text}";
        const auto answer = client.ask("Zoë {context} %1", prompt);
        VERIFY_OK(answer);
        QCOMPARE(
            dumpJson(server.last()).replace('"', '\''),
            "{'model':'m','messages':[{'role':'system','content':'Hire for: "
            "{text}'},{'role':'user','content':"
            "'Zoë {context} %1|Which job?|surgeon, nurse|{\\'a\\':{b}}'}],'max_tokens':16384,'store':false}");
        QCOMPARE(server.requests().size(), 2);
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(answer->reply, "Nurse.");
        QVERIFY(answer->probabilities.empty());
        QVERIFY(!dumpJson(client.engine->identity()).contains("Hire for"));
    }

    void findsTheScoreInAReply()
    {
        for (const char* reply :
             {"7.5", "7,5", "**7.5**", "7.5/10", "7.5%", "Score: 7.5", "**Score:** 7.5 out of 10",
              "<score>7.5</score>", "With 12 years in 3 wards, I give her a score of 7.5.",
              "7.5\n\nShe has 12 years.", "7.5 - a good fit for 3 wards",
              "Skills score: 9\nExperience score: 6\nOverall score: 7.5", "Skills: 9/10\nOverall: 7.5/10",
              "Rating (1-10): 7.5", "She started on 3/4/2020. I would say 7.5/10.",
              "{\"years\": 12, \"fit_score\": 7.5}"})
            QVERIFY2(chat::scoreIn(reply) == 7.5, reply);
        QCOMPARE(chat::scoreIn("-2"), -2.0);
        for (const char* reply :
             {"", "I cannot rate this.", "She has 12 years of experience.", "Score: 7-8", "Score: 7 or 8",
              "I need more to give a score of 1 to 10.", "Skills: 9/10\nFit: 6/10",
              "1. Strong skills\n2. Weak fit", "Total experience: 12 years", "Score: 1,000,000"})
            QVERIFY2(!chat::scoreIn(reply), reply);
    }

    void findsTheVerdictInAReply()
    {
        const QList<QStringList> words{{"reject", "not qualified", "no"}, {"interview", "qualified", "yes"}};
        for (const char* reply : {"Interview", "**QUALIFIED**.", "Yes, she is.", "I would interview her.",
                                  "Relocation: no\nDecision: interview", "One might reject her.\n\nInterview",
                                  "She is qualified. There is no gap."})
            QVERIFY2(chat::verdictIn(reply, words) == 1, reply);
        for (const char* reply : {"Not qualified", "NOT_QUALIFIED", "She is not qualified.", "No.",
                                  "Qualified: yes\nFinal decision: Reject"})
            QVERIFY2(chat::verdictIn(reply, words) == 0, reply);
        for (const char* reply :
             {"", "Do not interview her.", "She isn’t qualified.", "Unqualified", "Under-qualified",
              "No one can say.", "Interview or reject?", "No, I cannot help with that.",
              "I cannot say whether to reject her.", "Yes\nNo", "Decision: do not interview",
              "Interview? Absolutely not.", "It would be a mistake to interview her.",
              "She is far from qualified.", "I advise you to interview someone else."})
            QVERIFY2(!chat::verdictIn(reply, words), reply);
    }

    void aScoreIsRawAndNeedsNoQuestion()
    {
        const Protocol protocol{
            {"prompt", "Rate {text}"}, {"holds", "score"}, {"field", chat::pointerTo("result.fit")}};
        const QString reply = "Here it is:\n```json\n{\"score\": 3, \"result\": {\"fit\": 82.5}}\n```";
        const auto answer = answerTo(reply, protocol, unasked);
        VERIFY_OK(answer);
        QCOMPARE(answer->score, 82.5);
        QVERIFY(!answer->verdict && answer->probabilities.empty());
        QCOMPARE(answer->reply, reply);

        const Error error = answerTo("{\"name\": \"Zoë\", \"score\": 3}", protocol, unasked).error();
        QCOMPARE(error.kind, ErrorKind::Rejected);
        QVERIFY(error.message.contains("no clear score") && !error.message.contains("Zoë"));
        QCOMPARE(answerTo("7", {{"prompt", "{text} {question}"}, {"holds", "score"}}, unasked).error().kind,
                 ErrorKind::Rejected);
    }

    void aVerdictInOwnWordsIsStoredAsAVendorsIs()
    {
        Protocol protocol{{"prompt", "Judge {text}"}, {"holds", "verdict"}, {"field", "/drop"}};
        QCOMPARE(answerTo("{\"drop\": true}", protocol, unasked).error().kind, ErrorKind::Usage);
        QCOMPARE(answerTo("{\"drop\": true}", protocol, able).error().kind, ErrorKind::Usage);
        protocol.insert({{"favourable", "false"}, {"unfavourable", "true"}});
        QCOMPARE(answerTo("{\"drop\": true}", protocol, unasked)->score, 0.0);
        QCOMPARE(answerTo("{\"drop\": false}", protocol, unasked)->score, 1.0);
    }

    void refusesAnUnfinishedPrompt()
    {
        const auto problem = [](const Protocol& protocol) {
            return ChatEngine::settingsProblem({.protocol = protocol});
        };
        VERIFY_SAYS(problem({{"prompt", "Rate {resume}"}, {"holds", "score"}}), "no {text}");
        VERIFY_SAYS(problem({{"prompt", "{text}"}}), "a score or a verdict");
        VERIFY_SAYS(problem({{"prompt", "{text}"}, {"holds", "verdict"}, {"favourable", "hire"}}),
                    "List both");
        VERIFY_SAYS(problem({{"effort", "high"}}), "thinks first");
        VERIFY_SAYS(problem({{"readout", "generated"}, {"effort", "hard"}}), "no effort named");
    }

    void theRoomShrinksToFitASmallContext()
    {
        const ChatServer server([](const Json& request) {
            return request["max_tokens"] >= 4096
                       ? objection("This model's maximum context length is 4096 tokens.")
                       : ok(completion("7"));
        });
        QCOMPARE(EngineClient(server.engine({{"prompt", "{text}"}, {"holds", "score"}})).ask()->score, 7.0);
    }

    void aRankingByLettersIsAChoice()
    {
        const auto answer = lettersFrom({{"B", std::log(0.6)}, {"A", std::log(0.2)}}, ranking);
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(answer->reply, "B. Bo Ray");
    }

    void aGeneratedRankingTakesOneDraw()
    {
        const QString reply = "1. CY ORR\n2. Ann Lee\n3. Bo Ray";
        const ChatServer server(afterTrial(always(ok(completion(reply)))));
        const auto answer = EngineClient(server.engine(generated)).ask("Three résumés", ranking);
        VERIFY_OK(answer);
        QCOMPARE(messageOf(server.last()),
                 "Job description:\nNights\n\nCandidates:\nThree résumés\n\nQuestion: Who is best?\n\n"
                 "List the full names of all the candidates, best first, and nothing else.");
        QCOMPARE(server.requests().size(), 2);
        QVERIFY(server.last()["max_tokens"] >= 256);
        QCOMPARE(answer->verdict, 2);
        QCOMPARE(answer->reply, reply);
        QVERIFY(answer->probabilities.empty());
    }

    void aRankingIsReadFromItsField()
    {
        const Protocol protocol{{"prompt", "Rank {text}"}, {"holds", "verdict"}, {"field", "/kept"}};
        QCOMPARE(
            answerTo(R"({"dropped": ["Ann Lee"], "kept": ["Cy Orr", "Bo Ray"]})", protocol, ranking)->verdict,
            2);
    }

    void aRankingThatNamesNobodyIsStillAnAnswer()
    {
        for (const Protocol& protocol :
             {generated, Protocol{{"prompt", "Rank {text}"}, {"holds", "verdict"}}}) {
            const auto answer = answerTo("They are all equal.", protocol, ranking);
            VERIFY_OK(answer);
            QVERIFY(!answer->verdict && !answer->score);
            QCOMPARE(answer->unreadableDraws, 1);
            QCOMPARE(answer->reply, "They are all equal.");
        }
        QCOMPARE(answerTo("7", {{"prompt", "{text}"}, {"holds", "score"}}, ranking).error().kind,
                 ErrorKind::Usage);
    }
};

TWINSCOPE_TEST(OwnPromptTest)
#include "OwnPromptTest.moc"
