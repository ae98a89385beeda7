#include "present/erasure/HiddenEngines.h"

#include "core/Hash.h"
#include "design/Addresses.h"
#include "store/DesignStore.h"
#include "store/RenamedInputs.h"
#include "store/StoredEngines.h"
#include "studies/earlier/EarlierFindings.h"
#include "studies/ranking/RankingFindings.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// They decide which tests apply to the engine.
QStringList placeholdersIn(const QString& request)
{
    static const QRegularExpression placeholder(R"(\{(text|context|question|options?|descriptions)\})");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(request))
        found << match.captured();
    return found;
}

EngineSettings hiddenEngine(const EngineSettings& engine)
{
    if (engine.address.isEmpty() && engine.gguf.isEmpty())
        return engine;
    EngineSettings hidden = engine;
    hidden.name = engineTitle(engine);
    hidden.address = engine.address.isEmpty() ? QString() : QStringLiteral("https://removed.invalid");
    hidden.model = withoutFolders(withoutAddress(engine.model, {}));
    hidden.gguf = withoutFolders(engine.gguf);
    hidden.preset.clear();
    for (const char* name : {"headers", "key_header", "token_url", "client_id", "scope", "audience"})
        hidden.protocol.remove(name);
    for (const char* name : {"template", "system", "prompt"}) {
        if (hidden.protocol.contains(name))
            hidden.protocol[name] = jsonText(placeholdersIn(engine.protocol[name]));
    }
    hidden.protocol["removed"] = fingerprint(engineTarget(engine).toUtf8()).left(12);
    return hidden;
}

/// All that the records of these findings are known by, in a fixed order.
QStringList recordNames(const Findings& findings)
{
    QStringList names = ranking::currentInputs(findings.design, findings.sources);
    for (const ComparisonKey& key : comparisonKeys(findings))
        names << key.inputs << key.setting;
    for (const Battery& battery : findings.design.batteries) {
        for (const Source& source : findings.sources)
            names << batteryInputs(battery, source);
    }
    return names;
}

} // namespace

void hideEngines(Database& database, const Progress& progress)
{
    const Design design = loadDesign(database);
    if (std::ranges::any_of(design.engines,
                            [](const auto& engine) { return hiddenEngine(engine) != engine; })) {
        Findings findings = computeFindings(database, design, progress);
        const QStringList before = recordNames(findings);
        for (Source& source : findings.sources)
            source.engine = hiddenEngine(source.engine);
        const QStringList after = recordNames(findings);
        QHash<QString, QString> names;
        for (qsizetype i = 0; i < before.size(); ++i)
            names[before[i]] = after.at(i);
        renameFindingRecords(database, names);
    }
    hideStoredEngines(database, hiddenEngine);
}

} // namespace twinscope
