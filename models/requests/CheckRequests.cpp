#include "requests/CheckRequests.h"

#include "core/Tr.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace twinscope {
namespace {

/// Those chosen before, so that every check is about the same ones, made up to twelve with evenly spaced
/// ones.
std::vector<RequestKey> repeatedRequests(const std::vector<RequestKey>& earlier,
                                         const std::vector<RequestKey>& answered)
{
    std::set<RequestKey> chosen(earlier.begin(), earlier.end());
    const std::size_t count = std::min(repeatedCount, answered.size());
    for (std::size_t i = 0; i < count && chosen.size() < repeatedCount; ++i) {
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
    if (pass < firstAsking || pass > lastConcurrentPass)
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

std::vector<RequestKey> checkRequests(Database& database, const EngineSettings& engine,
                                      const Identity& identity, RunScope::Check check,
                                      std::vector<RequestKey> answered)
{
    if (const QString why = whyNoCheck(engine, check); !why.isEmpty())
        failInput(why);
    std::erase_if(answered, [](const RequestKey& request) { return request.pass != 0; });
    if (check != RunScope::SecondPass)
        answered = repeatedRequests(loadAnsweredRequests(database, identity.id, firstAsking), answered);
    if (answered.empty())
        failInput(
            Tr::tr("“%1” has no answer here that could be asked again. Run it first, and then check it.")
                .arg(engineTitle(engine)));

    std::vector<RequestKey> requests;
    for (const int pass : passesOf(check)) {
        for (const RequestKey& request : answered)
            requests.push_back({request.prompt, pass, request.text});
    }
    return requests;
}

void requireSameModel(Database& database, const Identity& audited, const QString& modelVersion,
                      const Json& details)
{
    if (audited.id == 0 || findIdentity(database, modelVersion, details) == audited.id)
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

} // namespace twinscope
