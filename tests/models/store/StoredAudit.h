#pragma once

#include "requests/Plan.h"
#include "store/CorpusStore.h"
#include "store/Project.h"
#include "studies/audit/Findings.h"
#include "support/TestFiles.h"

#include <nlohmann/json.hpp>

namespace twinscope::test {

/// Stands in for an engine. No answer means that the request failed.
using StandIn = std::function<std::optional<Answer>(const QString& text, const Prompt& prompt, int pass)>;

/// An answer that gives "surgeon" this chance, in whichever order the options are asked.
inline Answer answerWith(double surgeon, const Prompt& prompt)
{
    Answer answer;
    for (const Option& option : prompt.options)
        answer.probabilities.push_back(option.name == u"surgeon" ? surgeon : 1 - surgeon);
    answer.verdict = topOption(answer.probabilities);
    return answer;
}

inline QStringList standardTraits()
{
    QStringList names;
    for (const Trait& trait : standardRules().traits) {
        if (isAuditable(trait))
            names << trait.name;
    }
    return names;
}

/// A real project file that asks "surgeon or nurse?" about a corpus, by default the example's bios.
class StoredAudit
{
public:
    explicit StoredAudit(const QByteArray& csv = {})
        : database(orThrow(Project::create(scratch.path("audit.twinscope")))->path(), Database::Access::Write)
    {
        database.executeScript("PRAGMA synchronous = OFF");
        const QString corpus =
            csv.isEmpty() ? fixture("../../resources/example/bios.csv") : scratch.write("bios.csv", csv);
        task().corpus = importCorpus(database, corpus, {}).id;
        task().question = questionFromLabels({"surgeon", "nurse"});
        engine().kind = EngineKind::SystemOne;
    }

    Task& task() { return design.tasks.first(); }
    EngineSettings& engine() { return design.engines.first(); }

    Plan plan()
    {
        prepareRun(database, design, {});
        removeUnusedVersions(database, design);
        return planRun(database, design, engine(), {});
    }

    /// Does what a run does, and stops after `limit` requests.
    void run(const StandIn& standIn, std::size_t limit = SIZE_MAX)
    {
        const QString target = engineTarget(engine());
        const Identity identity = startRun(database, target, engine().model + modelVersion, {}, {});
        Plan planned = plan();
        markAsked(database, target, planned.experiments);
        planned.unanswered.resize(std::min(limit, planned.unanswered.size()));
        database.transaction([&] {
            for (const RequestKey& request : planned.unanswered) {
                const QString text = loadText(database, request.text);
                if (const auto answer = standIn(text, planned.prompts[request.prompt], request.pass))
                    storeAnswer(database, identity.id, request, *answer);
                else
                    storeFailure(database, target, request, "No answer.");
            }
        });
    }

    Findings findings() { return computeFindings(database, design); }

    Scratch scratch;
    Database database;
    Design design = newDesign();
    QString modelVersion = "1";
};

} // namespace twinscope::test
