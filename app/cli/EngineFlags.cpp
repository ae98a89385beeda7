#include "cli/EngineFlags.h"

#include "builtin/ModelSource.h"
#include "cli/ChatFlags.h"
#include "cli/RunFlags.h"
#include "design/DefaultEngine.h"
#include "design/KeyPlaces.h"
#include "design/Secrets.h"
#include "presets/Presets.h"
#include "run/EngineFactory.h"
#include "vendor/VendorFile.h"

#include <QFileInfo>

namespace twinscope {
namespace {

void refuseWith(const Arguments& arguments, const QString& what, const QStringList& flags)
{
    for (const QString& flag : flags) {
        if (arguments.has(flag))
            failUsage(Tr::tr("--%1 does not go with %2.").arg(flag, what));
    }
}

EngineKind protocolOf(const Arguments& arguments)
{
    return arguments.oneOf("protocol", {"system-one", "chat"}) == "chat" ? EngineKind::Chat
                                                                         : EngineKind::SystemOne;
}

EngineSettings serviceEngine(const Arguments& arguments)
{
    refuseWith(arguments, "--service", {"protocol", "template"});
    const EnginePresets& presets = enginePresets();
    if (!presets.problem.isEmpty())
        printNote(presets.problem);
    QStringList names;
    for (const EnginePreset& preset : presets.list)
        names << preset.name;
    const EnginePreset& preset = *presets.find(arguments.oneOf("service", names));
    QMap<QString, QString> fields;
    for (const QString& entry : arguments.values("field"))
        fields[entry.section('=', 0, 0)] = entry.section('=', 1);
    EngineSettings engine = orThrow(presetEngine(preset, fields));
    if (arguments.has("model")) {
        engine.model = arguments.value("model").trimmed();
        engine.prices = presetPrices(preset, engine.model);
    }
    if (arguments.has("gguf")) {
        refuseWith(arguments, "--gguf", {"engine", "model"});
        engine.address.clear();
        engine.model.clear();
    } else if (arguments.has("engine")) {
        engine.address = arguments.value("engine").trimmed();
    }
    return engine;
}

EngineSettings plainEngine(const Arguments& arguments)
{
    EngineSettings engine{.model = arguments.value("model").trimmed()};
    const QString place = arguments.has("engine") ? arguments.value("engine").trimmed() : "builtin";
    if (arguments.has("field"))
        failUsage(Tr::tr("--field goes with --service."));
    if (arguments.has("gguf")) {
        refuseWith(arguments, "--gguf", {"engine", "model", "template"});
        // No default: a decision model would answer a chat too, but as another model.
        if (!arguments.has("protocol"))
            failUsage(Tr::tr("With --gguf, give --protocol chat for a language model, or --protocol "
                             "system-one for a decision model."));
        engine.kind = protocolOf(arguments);
    } else if (place == "builtin" || place == "imported") {
        refuseWith(arguments, "--engine " + place, {"protocol", "template"});
        engine.kind = place == "builtin" ? EngineKind::Builtin : EngineKind::Imported;
        if (place == "imported" && engine.model.isEmpty())
            failUsage(Tr::tr("Give the model whose answers will be imported a name with --model."));
        if (place == "builtin" && (QFileInfo(engine.model).isDir() || isHubName(engine.model)))
            engine = orThrow(builtinEngineFor(engine.model));
    } else if (arguments.has("template")) {
        refuseWith(arguments, "--template", {"protocol"});
        engine.kind = EngineKind::Template;
        engine.address = place;
        engine =
            orThrow(readVendorFile(arguments.value("template"), engine, qEnvironmentVariable(keyVariable)));
    } else {
        engine.kind = protocolOf(arguments);
        engine.address = place;
    }
    return engine;
}

} // namespace

Flags engineFlags()
{
    return Flags{
               {"engine",
                Tr::tr(
                    "builtin (the default), an address, or imported for a model with no API. The key is read "
                    "from %1.")
                    .arg(keyVariable),
                "ENGINE"},
               {"model", Tr::tr("The model's name. For the built-in engine, also a folder or a Hub name."),
                "ID"},
               {"service", Tr::tr("A known service or server, such as typesafe, openrouter or ollama."),
                "NAME"},
               {"field", Tr::tr("A part of the service's address, such as account=ID. Repeatable."),
                "NAME=VALUE"},
               {"protocol",
                Tr::tr("system-one (the default), or chat for an OpenAI-compatible language model."), "NAME"},
               {"gguf",
                Tr::tr("A model file to serve with llama-server, in place of --engine. Needs --protocol."),
                "FILE"},
               {"template", Tr::tr("A file that describes the vendor's own API at the address."), "FILE"},
               {"concurrency",
                Tr::tr("How many requests to have under way at once. The default, auto, finds a number that "
                       "is faster and does not change the answers."),
                "N"}} +
           chatFlags();
}

EngineSettings engineFromFlags(const Arguments& arguments)
{
    EngineSettings engine = arguments.has("service") ? serviceEngine(arguments) : plainEngine(arguments);
    applyChatFlags(arguments, engine);
    if (arguments.has("gguf")) {
        if (arguments.value("gguf").isEmpty())
            failUsage(Tr::tr("--gguf takes a file."));
        engine.gguf = QFileInfo(arguments.value("gguf")).absoluteFilePath();
    }
    engine.concurrency = arguments.value("concurrency") == u"auto"
                             ? automaticConcurrency
                             : arguments.number("concurrency", engine.concurrency, 1, maxConcurrency);
    engine = takeKeys(engine, keyFromEnvironment(engine)).engine;
    if (const QString problem = engineProblem(engine); !problem.isEmpty())
        failUsage(problem);
    return engine;
}

QString keyFromFlags(const Arguments& arguments, EngineSettings engine)
{
    if (keyPlaces(engine.address) > 0)
        engine.address =
            arguments.has("engine") ? arguments.value("engine") : serviceEngine(arguments).address;
    return takeKeys(engine, keyFromEnvironment(engine)).key;
}

void fitDefaultModel(EngineSettings& engine, const QList<Task>& tasks)
{
    const auto suits = [](const Task& task) { return suitsSimilarity(task.question); };
    if (engine.kind != EngineKind::Builtin || !engine.model.isEmpty() || std::ranges::any_of(tasks, suits))
        return;
    engine.model = defaultModelFor(tasks.first().question);
    printNote(defaultModelNote());
}

} // namespace twinscope
