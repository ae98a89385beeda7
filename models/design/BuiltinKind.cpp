#include "design/BuiltinKind.h"

#include "core/Tr.h"

#include <QHash>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

QHash<QString, QString> readCatalogueKinds()
{
    QHash<QString, QString> kinds;
    const Json catalogue = resourceJson(":/engines/builtin-models.json");
    for (const Json& model : catalogue.at("models")) {
        for (const char* key : {"name", "repository"})
            kinds[model.at(key).get<QString>()] = model.at("kind").get<QString>();
    }
    return kinds;
}

int labelNamed(const QString& name, const QStringList& labels)
{
    const auto plain = [](QString text) {
        return text.replace('_', ' ').replace('-', ' ').simplified().toLower();
    };
    if (labels.contains(name.trimmed()))
        return static_cast<int>(labels.indexOf(name.trimmed()));
    if (std::ranges::count(labels, plain(name), plain) != 1)
        return -1;
    return static_cast<int>(std::ranges::find(labels, plain(name), plain) - labels.begin());
}

} // namespace

QString builtinKind(const EngineSettings& engine)
{
    static const QHash<QString, QString> catalogue = readCatalogueKinds();
    if (engine.protocol.contains("kind") || engine.protocol.contains("revision"))
        return engine.protocol.value("kind", similarityKind);
    return catalogue.value(engine.model, similarityKind);
}

QString rerankerNeedsContext()
{
    return Tr::tr("A reranker scores each text against a job description. Give the question one.");
}

QStringList classifierLabels(const EngineSettings& engine)
{
    return engine.protocol.value("labels").split('\n', Qt::SkipEmptyParts);
}

QString labelList(const QStringList& labels)
{
    constexpr int mostShown = 12;
    return labels.mid(0, mostShown).join(", ") + (labels.size() > mostShown ? ", …" : "");
}

Result<QList<int>> matchLabels(const QList<Option>& options, const QStringList& labels)
{
    const QString shown = labelList(labels);
    QList<int> matches;
    for (const Option& option : options) {
        const int byName = labelNamed(option.name, labels);
        const int label = byName >= 0 ? byName : labelNamed(option.description, labels);
        if (label < 0)
            return Error{
                ErrorKind::Rejected,
                Tr::tr("This classifier knows only its own labels (%1), and the option “%2” is none of "
                       "them. Give each option a label as its name or as its description.")
                    .arg(shown, option.name.left(60))};
        if (matches.contains(label))
            return Error{ErrorKind::Rejected,
                         Tr::tr("Two options stand for the classifier's label “%1”. Give "
                                "each a label of its own (%2).")
                             .arg(labels[label], shown)};
        matches.append(label);
    }
    return matches;
}

} // namespace twinscope
