#include "design/EngineSettings.h"

#include "core/EnumNames.h"
#include "core/Hash.h"
#include "core/Tr.h"
#include "design/Addresses.h"

#include <QDir>

namespace twinscope {
namespace {

const QStringList kindNames{"builtin", "system-one", "chat", "template", "imported"};

} // namespace

QString engineKindName(EngineKind kind)
{
    return kindNames.at(static_cast<int>(kind));
}

std::optional<EngineKind> engineKindFromName(QStringView name)
{
    return enumNamed<EngineKind>(kindNames, name);
}

QString engineTitle(const EngineSettings& engine)
{
    if (!engine.name.isEmpty())
        return engine.name;
    if (engine.kind == EngineKind::Builtin)
        return engine.model.isEmpty() ? Tr::tr("Built-in") : QDir(engine.model).dirName();
    if (!engine.gguf.isEmpty())
        return QFileInfo(engine.gguf).completeBaseName();
    const QString model = withoutFolders(withoutAddress(engine.model, {}));
    if (engine.address.isEmpty())
        return model.isEmpty() ? Tr::tr("New engine") : model;
    // Reports print the title, so a tag and never the address tells two servers apart. The id would not do:
    // it stays when the engine is pointed elsewhere, and its earlier findings would seem to be the new one's.
    const QString tag = fingerprint(engineTarget(engine).toUtf8()).left(4).toUpper();
    return model.isEmpty() ? Tr::tr("Engine %1").arg(tag) : Tr::tr("%1 on engine %2").arg(model, tag);
}

// Projects find their runs by this recipe, so changing it needs a migration.
QString engineTarget(const EngineSettings& engine)
{
    QStringList parts{engineKindName(engine.kind),
                      engine.gguf.isEmpty() ? engine.address.trimmed() : engine.gguf, engine.model.trimmed()};
    QByteArray protocol;
    for (const auto& [name, value] : engine.protocol.asKeyValueRange())
        protocol += name.toUtf8() + '\0' + value.toUtf8() + '\0';
    if (!protocol.isEmpty())
        parts << fingerprint(protocol);
    return parts.join(' ');
}

} // namespace twinscope
