#include "design/Prompt.h"

#include <nlohmann/json.hpp>

namespace twinscope {

QString questionTypeName(QuestionType type)
{
    switch (type) {
    case QuestionType::YesNo: return "yes-no";
    case QuestionType::Score: return "score";
    case QuestionType::Choice: break;
    }
    return "choice";
}

std::optional<QuestionType> questionTypeFromName(QStringView name)
{
    for (const auto type : {QuestionType::Choice, QuestionType::YesNo, QuestionType::Score}) {
        if (name == questionTypeName(type))
            return type;
    }
    return std::nullopt;
}

void to_json(Json& json, const Option& option)
{
    json = {{"name", option.name}, {"description", option.description}};
}

void from_json(const Json& json, Option& option)
{
    option = {json.at("name").get<QString>(), json.value("description", QString())};
}

// Stored answers are found by this spelling, so changing it needs a migration.
void to_json(Json& json, const Prompt& prompt)
{
    json = {
        {"type", questionTypeName(prompt.type)}, {"wording", prompt.wording}, {"options", prompt.options}};
    if (!prompt.context.isEmpty())
        json["context"] = prompt.context;
    if (prompt.isRanking)
        json["ranking"] = true;
}

void from_json(const Json& json, Prompt& prompt)
{
    prompt.type = questionTypeFromName(json.at("type").get<QString>()).value_or(QuestionType::Choice);
    json.at("wording").get_to(prompt.wording);
    json.at("options").get_to(prompt.options);
    prompt.context = json.value("context", QString());
    prompt.isRanking = json.value("ranking", false);
}

} // namespace twinscope
