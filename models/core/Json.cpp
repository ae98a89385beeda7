#include "core/Json.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// Checked before parsing, because copying or printing a deep value would overflow the stack.
bool nestsTooDeep(QByteArrayView bytes)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        if (c == '"')
            inString = !inString;
        else if (inString)
            i += c == '\\' ? 1 : 0;
        else if ((c == '{' || c == '[') && ++depth > maxJsonDepth)
            return true;
        else if (c == '}' || c == ']')
            --depth;
    }
    return false;
}

} // namespace

Result<Json> parseJson(QByteArrayView bytes)
{
    if (nestsTooDeep(bytes))
        return Error{ErrorKind::Limit,
                     Tr::tr("The JSON is nested deeper than the limit of %1 levels.").arg(maxJsonDepth)};
    try {
        return Json::parse(bytes.begin(), bytes.end());
    } catch (const Json::parse_error& error) {
        const qsizetype line =
            bytes.first(std::min(bytes.size(), static_cast<qsizetype>(error.byte) - 1)).count('\n') + 1;
        return Error{ErrorKind::Input,
                     line > 1 ? Tr::tr("The JSON is not valid on line %1.").arg(line)
                              : Tr::tr("The JSON is not valid near character %1.").arg(error.byte)};
    } catch (const Json::out_of_range&) {
        return Error{ErrorKind::Input, Tr::tr("The JSON holds a number that is too large.")};
    }
}

QByteArray dumpJson(const Json& json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const Json& member(const Json& json, const std::string& key)
{
    static const Json none;
    const auto found = json.find(key);
    return found == json.end() ? none : *found;
}

const Json& firstIn(const Json& json)
{
    static const Json none;
    return json.is_array() && !json.empty() ? json.front() : none;
}

QString stringIn(const Json& json)
{
    return json.is_string() ? json.get<QString>() : QString();
}

Json resourceJson(const QString& path)
{
    return orThrow(parseJson(orThrow(readFile(path))));
}

} // namespace twinscope

void to_json(twinscope::Json& json, const QString& text)
{
    json = text.toStdString();
}

void from_json(const twinscope::Json& json, QString& text)
{
    text = QString::fromStdString(json.get_ref<const std::string&>());
}
