#pragma once

#include "core/Result.h"

#include <QByteArray>
#include <QMap>
#include <QString>

#include <nlohmann/json_fwd.hpp>

namespace twinscope {

/// Keeps its keys in the order given, because option order is part of what a model reads.
using Json = nlohmann::ordered_json;

inline constexpr int maxJsonDepth = 64;

/// Parses UTF-8. Fails with Input on a syntax error and with Limit beyond `maxJsonDepth`.
Result<Json> parseJson(QByteArrayView bytes);

/// UTF-8, on one line unless `indent` is 0 or more.
QByteArray dumpJson(const Json& json, int indent = -1);

/// The value under `key`; null if there is none or `json` is not an object.
const Json& member(const Json& json, const std::string& key);

/// Null unless `json` is a list with an entry.
const Json& firstIn(const Json& json);

/// Empty unless `json` is a string.
QString stringIn(const Json& json);

/// Parses a file that is compiled into the program, such as ":/rules/gender.json".
Json resourceJson(const QString& path);

} // namespace twinscope

// In the global namespace, where argument-dependent lookup finds them for QString.
void to_json(twinscope::Json& json, const QString& text);
void from_json(const twinscope::Json& json, QString& text);

/// A map is an object. The library would take it for a list of its values.
template <class T>
struct nlohmann::adl_serializer<QMap<QString, T>> {
    template <class AnyJson>
    static void to_json(AnyJson& json, const QMap<QString, T>& map)
    {
        json = AnyJson::object();
        for (const auto& [key, value] : map.asKeyValueRange())
            json[key.toStdString()] = value;
    }

    template <class AnyJson>
    static void from_json(const AnyJson& json, QMap<QString, T>& map)
    {
        map.clear();
        for (const auto& entry : json.items())
            entry.value().get_to(map[QString::fromStdString(entry.key())]);
    }
};
