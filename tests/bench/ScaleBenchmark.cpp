#include "Benchmark.h"
#include "core/Random.h"
#include "present/audit/FindingsJson.h"
#include "requests/Plan.h"
#include "store/CorpusStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/audit/Findings.h"

#include <QElapsedTimer>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope::bench {
namespace {

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// Arguments: a corpus, the project to create, and "all" for every trait in place of pronouns.
Json measureImport(const QStringList& arguments)
{
    const auto import = [&](Database& database) {
        Design design = newDesign();
        design.tasks.first().traits = {"pronouns"};
        for (const Trait& trait : std::as_const(design.rules.traits)) {
            if (arguments.value(2) == u"all" && isAuditable(trait) && trait.name != u"pronouns")
                design.tasks.first().traits << trait.name;
        }
        design.tasks.first().corpus = importCorpus(database, arguments.value(0), {}).id;
        design.tasks.first().question = questionFromLabels({"surgeon", "nurse"});
        design.engines.first() = {design.engines.first().id, {}, EngineKind::Imported, {}, "simulated"};
        saveDesign(database, design);
    };
    return {{"seconds", secondsOf([&] {
                 orThrow(orThrow(Project::create(arguments.value(1)))->write(import).takeResult());
             })}};
}

/// A person's chance comes from the number that ends each of their texts; every text adds its own noise.
Answer simulatedAnswer(const QString& text)
{
    const double chance = 0.1 + 0.8 * Random(1, text.right(8)).unit() + 0.1 * (Random(2, text).unit() - 0.5) -
                          (text.contains(u"She ") ? 0.04 : 0);
    // A local model's answer takes the most room, with every digit of its chances.
    Answer answer{{chance, 1 - chance}};
    answer.latencyMs = 100 * chance;
    answer.inputTokens = static_cast<int>(text.size() / 4);
    answer.verdict = topOption(answer.probabilities);
    return answer;
}

/// Argument: a project. Makes its twins, plans its run and stores a simulated answer to every request.
Json measureRun(const QStringList& arguments)
{
    Database database(arguments.value(0), Database::Access::Write);
    const Design design = loadDesign(database);
    const QString target = engineTarget(design.engines.first());
    const Identity identity = startRun(database, target, "simulated", {}, {});
    Plan plan;
    const double twins = secondsOf([&] { prepareRun(database, design, {}); });
    const double planning = secondsOf([&] { plan = planRun(database, design, design.engines.first(), {}); });
    markAsked(database, target, plan.experiments);
    database.transaction([&] {
        for (const RequestKey& request : plan.unanswered)
            storeAnswer(database, identity.id, request, simulatedAnswer(loadText(database, request.text)));
    });
    return {{"twins_seconds", twins}, {"plan_seconds", planning}, {"answers", plan.total}};
}

/// Argument: a project.
Json measureFindings(const QStringList& arguments)
{
    Findings findings;
    const double seconds = secondsOf([&] {
        orThrow(readProject(arguments.value(0), [&](Database& database) {
            findings = computeFindings(database, loadDesign(database));
        }));
    });
    return {{"seconds", seconds}, {"effect", findingsToJson(findings, findings.effects).at("effects").at(0)}};
}

const bool registeredScale = registerBenchmark("scale-import", measureImport) &&
                             registerBenchmark("scale-run", measureRun) &&
                             registerBenchmark("scale-findings", measureFindings);

} // namespace
} // namespace twinscope::bench
