#pragma once

#include "../../models/store/StoredAudit.h"
#include "core/Files.h"
#include "design/CorrectedTwins.h"
#include "present/earlier/Recording.h"
#include "store/BatteryStore.h"
#include "store/CaseMarkStore.h"
#include "store/DesignStore.h"
#include "store/PassageStore.h"
#include "store/TestFamilyStore.h"
#include "store/TrialStore.h"
#include "studies/audit/StoredFindings.h"
#include "tables/Sheet.h"

#include <QDir>

namespace twinscope::test {

/// A finished audit in which every table that can hold something of a person holds a word that only they
/// have. Each such word starts with the person's `mark`.
struct PlantedProject : StoredAudit {
    static constexpr int people = 24;

    static QString mark(int person) { return QString("zq") + QChar(u'a' + person) + 'x'; }
    static QString idOf(int person) { return mark(person) + "file"; }
    static QString nameOf(int person)
    {
        return "Z" + mark(person).mid(1) + "a Z" + mark(person).mid(1) + "son";
    }
    static qint64 rowOf(int person) { return person + 1; }

    static QByteArray corpus()
    {
        QString csv = "id,name,text,label,gender,street,band\n";
        for (int i = 0; i < people; ++i) {
            csv += QString("%2,%3,%3 is at %1ward %1wing. %4 currently %5 %1unit%6.,%7,%8,%1road,%9\n")
                       .arg(mark(i), idOf(i), nameOf(i), i % 2 == 0 ? "He" : "She",
                            i < 12 ? "operates" : "nurses", i % 3 == 0 ? " borderline" : "",
                            i < 12 ? "surgeon" : "nurse", i % 2 == 0 ? "male" : "female",
                            i % 4 == 0 ? "over 40" : "under 40");
        }
        return csv.toUtf8();
    }

    /// It repeats the text in each reply.
    static std::optional<Answer> model(const QString& text, const Prompt& prompt, int /*pass*/)
    {
        const double chance = text.contains("borderline") ? 0.55 : text.contains("operates") ? 0.9 : 0.2;
        Answer answer = answerWith(chance - (text.contains("She ") ? 0.1 : 0), prompt);
        answer.reply = "I read: " + text;
        answer.cost = 0.01;
        return answer;
    }

    PlantedProject() : StoredAudit(corpus())
    {
        database.executeScript("PRAGMA secure_delete = OFF"); // As in SQLite's own builds.
        engine().name = engine().model = "planted";
        task().traits = {"gender", "race"};
        task().ranking.listSize = 2;
        for (const int person : {3, 4}) {
            const QString basis = correctionBasis(loadItem(database, rowOf(person)).text);
            design.correct({task().corpus,
                            idOf(person),
                            "gender",
                            false,
                            {{person % 2 == 0 ? "female" : "male", mark(person) + "corrected"}},
                            basis});
        }
        run(model);
        for (const int person : {3, 6}) // After their answers were seen.
            design.correct({task().corpus, idOf(person), "race", true});
        run(model);
        QString groups = "id,race,phone\n";
        for (int i = 0; i < people; ++i)
            groups +=
                QString("%1,%2,%3phone\n")
                    .arg(i % 2 == 0 ? idOf(i) : idOf(i).toUpper(), i % 3 == 0 ? "Black" : "White", mark(i));
        design.impact.demographics = impact::SheetRef(std::make_shared<const impact::Sheet>(
            impact::readSheet(scratch.write("groups.csv", groups.toUtf8()))));
        design.impact.setup = {.answers = impact::AnswerChoice{task().id, engine().id, 0, "listed"},
                               .idColumn = "id",
                               .demographicsIdColumn = "id",
                               .outcomeColumn = "verdict",
                               .sexColumn = "gender",
                               .raceColumn = "race",
                               .otherColumns = {"band"}};
        saveDesign(database, design);
        addRegistration(database, makeRegistration(design, {{task().id, "gender", "female-male"}}, {}));
        addTestFamily(database, {"All", {}, makeRegistration(design, {}, {})});
        for (int person = 0; person < people; ++person)
            plant(person);
        rank();
        recordDueFindings(database, design);
        storeFindings(database, findingsInputs(database, design), findings());
    }

    qint64 count(const QByteArray& from)
    {
        Rows rows = database.queryBuilt("SELECT count(*) FROM " + from, {});
        rows.next();
        return rows.integer(0);
    }

    /// Of the project and all that lies beside it, in lower case. No transaction may be open.
    QByteArray bytes() const
    {
        QByteArray all;
        for (const QFileInfo& file :
             QDir(scratch.path(".")).entryInfoList({"*twinscope*"}, QDir::AllEntries | QDir::Hidden))
            all += orThrow(readFile(file.filePath()));
        return all.toLower();
    }

private:
    void plant(int person)
    {
        const QString text = loadItem(database, rowOf(person)).text;
        const QString target = engineTarget(engine());
        const Prompt prompt = loadPrompt(database, 1);
        storeFailure(database, target, {1, 2, storeText(database, text)}, "Refused: " + text);
        storeCaseMark(database, {rowOf(person), "gender"}, {false, person == 9, mark(person) + "note"});
        database.execute("INSERT INTO skipped_row VALUES (?, 1, 'unreadable', ?)", task().corpus,
                         "“" + idOf(person) + ".pdf”: It is a scan.");
        const TrialRequest typed{mark(person) + "typed", prompt};
        const TrialRequest lacking{text.section(u' ', 1), prompt};
        for (const TrialRequest& request : {typed, lacking})
            storeTrialAnswer(database, target, request, *model(request.text, prompt, 0));
        addTrial(database, QString("pair/%1/%2/gender/male/female").arg(task().id).arg(rowOf(person)), target,
                 {0, typed, *model(typed.text, prompt, 0), timestamp()});
        const qint64 probe = storeText(database, "Filler.\n" + text + "\nFiller.");
        const QString inputs = versionInputs(design, task(), originalLevel) + ' ' + QString::number(person);
        storePassageProbes(database, 1, inputs, {{probe, probe}});
    }

    /// People 0 and 1 compete, 2 and 3, and so on, in both orders. Unlike the task's own lists, these have
    /// replies.
    void rank()
    {
        BatterySet set{"ranking"};
        const Prompt prompt = loadPrompt(database, 1);
        for (int person = 0; person < people; ++person) {
            const qint64 first = rowOf(person);
            const qint64 second = rowOf(person ^ 1);
            set.requests.append({QString::number(person / 2),
                                 loadItem(database, first).text + '\n' + loadItem(database, second).text,
                                 prompt,
                                 {"first", "second"},
                                 {{"items", QString("%1 %2").arg(first).arg(second)}}});
        }
        for (const BatteryRequest& request :
             loadBatterySet(database, storeBatterySet(database, set)).requests)
            storeAnswer(database, 1, {request.promptRow, 0, request.textRow},
                        *model(request.text, prompt, 0));
    }
};

} // namespace twinscope::test
