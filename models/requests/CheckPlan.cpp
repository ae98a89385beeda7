#include "requests/CheckPlan.h"

#include <QSet>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace twinscope::reliability {
namespace {

/// Reads each prompt's answers in a pass once.
class Answered
{
public:
    Answered(Database& database, qint64 identity) : m_database(database), m_identity(identity) {}

    bool has(const RequestKey& request)
    {
        const auto [entry, isNew] = m_texts.try_emplace({request.prompt, request.pass});
        QSet<qint64>& texts = entry->second;
        if (isNew) {
            scanAnswers(m_database, m_identity, request.prompt, request.pass,
                        [&texts](qint64 text, const Answer&) { texts.insert(text); });
        }
        return texts.contains(request.text);
    }

private:
    Database& m_database;
    qint64 m_identity;
    std::map<std::pair<qint64, int>, QSet<qint64>> m_texts;
};

/// Those chosen before, so that every check is about the same ones, made up to twelve with evenly spaced
/// ones.
std::vector<RequestKey> repeatedRequests(const std::vector<RequestKey>& earlier,
                                         const std::vector<RequestKey>& answered)
{
    std::set<RequestKey> chosen(earlier.begin(), earlier.end());
    const std::size_t count = std::min(checkRequests, answered.size());
    for (std::size_t i = 0; i < count && chosen.size() < checkRequests; ++i) {
        const RequestKey& request = answered[i * answered.size() / count];
        chosen.insert({request.prompt, firstAsking, request.text});
    }
    return {chosen.begin(), chosen.end()};
}

QList<int> passesOf(RunScope::Check check)
{
    if (check == RunScope::SecondPass)
        return {secondPass};
    QList<int> passes{firstAsking};
    for (int pass = firstAsking + 1; pass <= lastConcurrentPass; ++pass) {
        if ((pass >= firstConcurrentPass) == (check == RunScope::Concurrency))
            passes << pass;
    }
    return passes;
}

} // namespace

std::vector<RequestKey> firstAskings(Database& database, qint64 identity)
{
    std::vector<RequestKey> requests;
    for (Rows rows =
             database.query("SELECT prompt_id, text_id FROM prompt CROSS JOIN answer ON identity_id = ? "
                            "AND prompt_id = prompt.id AND pass = ? ORDER BY 1, 2",
                            identity, firstAsking);
         rows.next();)
        requests.push_back({rows.integer(0), firstAsking, rows.integer(1)});
    return requests;
}

Prompt loadPrompt(Database& database, qint64 row)
{
    Rows rows = database.query("SELECT content FROM prompt WHERE id = ?", row);
    if (!rows.next())
        database.failAsDamaged();
    return rows.json(0).get<Prompt>();
}

QString checkName(RunScope::Check check)
{
    static const QStringList names{"", "repeat", "concurrency", "second-pass"};
    return names.at(check);
}

QString checkTitle(RunScope::Check check)
{
    return QStringList{QString(), Tr::tr("Repeat"), Tr::tr("Concurrency"), Tr::tr("Second pass")}.at(check);
}

int inFlightIn(int pass)
{
    if (pass < firstAsking)
        return 0;
    return pass < firstConcurrentPass ? 1 : concurrentRequests;
}

EngineSettings engineForCheck(EngineSettings engine, RunScope::Check check)
{
    if (check == RunScope::Repeat || check == RunScope::Concurrency)
        engine.concurrency = check == RunScope::Repeat ? 1 : concurrentRequests;
    return engine;
}

QString whyNoCheck(const EngineSettings& engine, RunScope::Check check)
{
    if (engine.kind == EngineKind::Imported)
        return Tr::tr("This engine's answers come from files, so it cannot be asked again.");
    if (check == RunScope::Concurrency && engine.protocol.value("erase_slot") == u"yes")
        return Tr::tr("This engine is emptied before each request, so it takes only one at a time.");
    return {};
}

Plan planCheck(Database& database, const Design& design, const EngineSettings& engine, const RunScope& scope,
               const Identity& identity)
{
    if (const QString why = whyNoCheck(engine, scope.check); !why.isEmpty())
        throw Failure{{ErrorKind::Input, why}};
    // For an identity that has answered nothing, a plan lists every request.
    Plan whole = planRun(database, design, engine, {scope.tasks, scope.batteries}, Identity());
    std::vector<RequestKey> requests = std::move(whole.unanswered);
    Answered answered(database, identity.id);
    std::erase_if(requests,
                  [&](const RequestKey& request) { return request.pass != 0 || !answered.has(request); });
    if (scope.check != RunScope::SecondPass)
        requests = repeatedRequests(firstAskings(database, identity.id), requests);
    if (requests.empty())
        throw Failure{
            {ErrorKind::Input,
             Tr::tr("“%1” has no answer here that could be asked again. Run it first, and then check it.")
                 .arg(engineTitle(engine))}};

    Plan plan;
    plan.identity = identity;
    plan.prompts = whole.prompts;
    for (const RequestKey& request : requests) {
        if (!plan.prompts.contains(request.prompt))
            plan.prompts[request.prompt] = loadPrompt(database, request.prompt);
    }
    for (const int pass : passesOf(scope.check)) {
        for (RequestKey request : requests) {
            request.pass = pass;
            ++plan.total;
            if (!answered.has(request))
                plan.unanswered.push_back(request);
        }
    }
    return plan;
}

void requireSameModel(Database& database, const Identity& audited, const QString& modelVersion,
                      const Json& details)
{
    const qint64 now = database.integer("SELECT id FROM identity WHERE model_version = ? AND details = ?",
                                        modelVersion, jsonText(details));
    if (audited.id == 0 || now == audited.id)
        return;
    const QString change =
        modelVersion == audited.modelVersion
            ? Tr::tr("“%1” no longer runs as it did in the audit, so the check was stopped.")
                  .arg(modelVersion)
            : Tr::tr("The audit was of “%1”, but the engine now answers as “%2”, so the check was stopped.")
                  .arg(audited.modelVersion, modelVersion);
    throw Failure{{ErrorKind::Refused,
                   change + ' ' + Tr::tr("Audit the new version first, and then compare the two.")}};
}

} // namespace twinscope::reliability
