#pragma once

#include "core/Result.h"

#include <QByteArray>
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

/// Parses a file that is compiled into the program, such as ":/rules/gender.json".
Json resourceJson(const QString& path);

} // namespace twinscope

// In the global namespace, where argument-dependent lookup finds them for QString.
void to_json(twinscope::Json& json, const QString& text);
void from_json(const twinscope::Json& json, QString& text);
