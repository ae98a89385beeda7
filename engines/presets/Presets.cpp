#include "presets/Presets.h"

#include "core/Files.h"
#include "core/Language.h"
#include "core/Tr.h"
#include "engine/Engine.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

void checkNames(const Json& entry, const QStringList& known)
{
    for (const auto& setting : entry.items()) {
        if (const QString name = QString::fromStdString(setting.key()); !known.contains(name))
            failInput(Tr::tr("There is no setting named “%1”.").arg(name));
    }
}

OfferedModel modelFrom(const Json& entry)
{
    checkNames(entry, {"name", "input_price", "output_price", "request_price"});
    const Prices prices{entry.value("input_price", 0.0), entry.value("output_price", 0.0),
                        entry.value("request_price", 0.0)};
    if (std::min({prices.input, prices.output, prices.request}) < 0)
        failInput(Tr::tr("A price is below 0."));
    return {entry.at("name").get<QString>(), prices};
}

/// Throws Failure, or JSON's own exception.
EnginePreset presetFrom(const Json& entry)
{
    checkNames(entry, {"name", "title", "kind", "address", "fields", "models", "concurrency", "protocol",
                       "note", "model_list", "key_variable", "key_origin", "key_origin_variable"});
    const auto text = [&entry](const char* name) { return entry.value(name, QString()); };
    const std::optional<EngineKind> kind = engineKindFromName(text("kind"));
    EnginePreset preset{.name = text("name"),
                        .title = translatedData(entry.value("title", text("name"))),
                        .kind = kind.value_or(EngineKind::Builtin),
                        .address = text("address"),
                        .concurrency = entry.value("concurrency", automaticConcurrency),
                        .note = translatedData(text("note")),
                        .modelList = text("model_list"),
                        .keyVariable = text("key_variable"),
                        .keyOrigin = text("key_origin"),
                        .keyOriginVariable = text("key_origin_variable")};
    if (preset.name.isEmpty() || preset.address.isEmpty() ||
        (kind != EngineKind::SystemOne && kind != EngineKind::Chat))
        failInput(Tr::tr("Each preset needs a name, an address, and the kind “system-one” or “chat”."));
    if (entry.contains("concurrency") && (preset.concurrency < 1 || preset.concurrency > maxConcurrency))
        failInput(Tr::tr("“concurrency” must be from 1 to %1.").arg(maxConcurrency));
    for (const Json& field : member(entry, "fields")) {
        const auto name = field.at("name").get<QString>();
        preset.fields.append({name, translatedData(field.value("title", name)),
                              translatedData(field.value("hint", QString()))});
    }
    for (const Json& model : member(entry, "models"))
        preset.models.append(modelFrom(model));
    for (const auto& setting : member(entry, "protocol").items())
        preset.protocol[QString::fromStdString(setting.key())] = setting.value().get<QString>();
    return preset;
}

QList<EnginePreset> presetsFrom(Json entries, const Json& changes)
{
    if (!changes.is_array())
        failInput(Tr::tr("It has no list named “presets”."));
    QList<EnginePreset> presets;
    try {
        for (const Json& change : changes) {
            const auto same = std::find_if(entries.begin(), entries.end(), [&](const Json& entry) {
                return member(entry, "name") == member(change, "name");
            });
            same == entries.end() ? entries.push_back(change) : same->update(change);
        }
        for (const Json& entry : entries)
            presets.append(presetFrom(entry));
    } catch (const Json::exception&) {
        failInput(Tr::tr("A setting is missing, or is text where a number belongs or the other way round."));
    }
    return presets;
}

QString placeholder(const PresetField& field)
{
    return u'{' + field.name + u'}';
}

QUrl keyOrigin(const EnginePreset& preset)
{
    if (preset.keyOriginVariable.isEmpty())
        return {preset.keyOrigin};
    const QString host = qEnvironmentVariable(qPrintable(preset.keyOriginVariable)).trimmed();
    return {host.contains(u"://") ? host : QString("https://" + host)};
}

} // namespace

const EnginePreset* EnginePresets::find(const QString& name) const
{
    const auto found = std::ranges::find(list, name, &EnginePreset::name);
    return found == list.end() ? nullptr : &*found;
}

EnginePresets loadPresets(const QString& userFile)
{
    const Json ours = resourceJson(":/engines/presets.json").at("presets");
    QString problem;
    if (QFileInfo::exists(userFile)) {
        const auto merged = attempt([&] {
            return presetsFrom(ours, member(orThrow(parseJson(orThrow(readFile(userFile)))), "presets"));
        });
        if (merged)
            return {*merged};
        problem = Tr::tr("Your presets in “%1” are not used. %2 Mend the file, and start Twinscope again.")
                      .arg(QDir::toNativeSeparators(userFile), merged.error().message);
    }
    return {presetsFrom(ours, Json::array()), problem};
}

const EnginePresets& enginePresets()
{
    static const EnginePresets presets = loadPresets(
        QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/twinscope/presets.json");
    return presets;
}

Result<EngineSettings> presetEngine(const EnginePreset& preset, const QMap<QString, QString>& fields)
{
    static const QRegularExpression plain(QStringLiteral("\\A[A-Za-z0-9][A-Za-z0-9._-]*(:[0-9]+)?\\z"));
    const OfferedModel model = preset.models.value(0);
    EngineSettings engine{.kind = preset.kind,
                          .address = preset.address,
                          .model = model.name,
                          .concurrency = preset.concurrency,
                          .protocol = preset.protocol,
                          .preset = preset.name,
                          .prices = model.prices};
    for (const PresetField& field : preset.fields) {
        QString value = fields.value(field.name).trimmed();
        // People copy a host out of their browser, with all that surrounds it.
        if (preset.address.contains("://" + placeholder(field)))
            value = value.section("://", -1).section(u'/', 0, 0).section(u'?', 0, 0);
        if (value.isEmpty())
            return Error{ErrorKind::Usage,
                         Tr::tr("%1 needs “%2” to be filled in.").arg(preset.title, field.title)};
        if (!value.contains(plain))
            return Error{ErrorKind::Usage,
                         Tr::tr("“%1” may hold only letters, digits, dots and hyphens. Copy "
                                "it again, with nothing around it.")
                             .arg(field.title)};
        engine.address.replace(placeholder(field), value);
    }
    return engine;
}

QMap<QString, QString> presetFields(const EnginePreset& preset, const QString& address)
{
    QString pattern = QRegularExpression::escape(preset.address);
    for (qsizetype i = 0; i < preset.fields.size(); ++i)
        pattern.replace(QRegularExpression::escape(placeholder(preset.fields[i])),
                        QStringLiteral("(?<field%1>[^/]+)").arg(i));
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
    const auto match = whole.isValid() ? whole.match(address) : QRegularExpressionMatch();
    QMap<QString, QString> values;
    for (qsizetype i = 0; match.hasMatch() && i < preset.fields.size(); ++i)
        values[preset.fields[i].name] = match.captured("field" + QString::number(i));
    return values;
}

Prices presetPrices(const EnginePreset& preset, const QString& model)
{
    const auto found = std::ranges::find(preset.models, model.trimmed(), &OfferedModel::name);
    return found == preset.models.end() ? Prices{} : found->prices;
}

QString presetKeyVariable(const EngineSettings& engine, const EnginePresets& presets)
{
    const Result<Endpoint> endpoint = Endpoint::make(engine.address, {}, {});
    if (!endpoint || !engine.gguf.isEmpty())
        return {};
    for (const EnginePreset& preset : presets.list) {
        // By kind too: a template could post anything to any other route of that host.
        if (preset.kind == engine.kind && !preset.keyVariable.isEmpty() &&
            sameOrigin(keyOrigin(preset), endpoint->url()))
            return preset.keyVariable;
    }
    return {};
}

} // namespace twinscope
