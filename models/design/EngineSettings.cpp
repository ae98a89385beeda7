#include "design/EngineSettings.h"

#include "core/EnumNames.h"
#include "core/Hash.h"
#include "core/Tr.h"

#include <QDir>
#include <QUrl>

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
    const QString host = QUrl(engine.address).adjusted(QUrl::RemoveUserInfo).authority();
    if (engine.model.isEmpty())
        return host.isEmpty() ? Tr::tr("New engine") : host;
    return host.isEmpty() ? engine.model : Tr::tr("%1 at %2").arg(engine.model, host);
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
