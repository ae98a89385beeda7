#include "http/DecisionFormat.h"

#include <nlohmann/json.hpp>

namespace twinscope::decision {
namespace {

/// A predicate has no place for what "yes" and "no" mean, so that follows its wording.
QString predicateWording(const Prompt& prompt)
{
    QString wording = prompt.wording;
    for (const Option& option : prompt.options) {
        if (!option.description.isEmpty())
            wording += u'\n' + option.name + ": " + option.description;
    }
    return wording;
}

Json listOptions(const Prompt& prompt, const char* nameKey)
{
    Json list;
    for (const Option& option : prompt.options) {
        Json& entry = list.emplace_back(Json{{nameKey, option.name}});
        if (!option.description.isEmpty())
            entry["description"] = option.description;
    }
    return list;
}

/// Ratings are found by their labels, and the expected one is worked out from them, since the API does not
/// say from which number it counts.
Json readScore(const Json& probabilities, const Prompt& prompt)
{
    Json answer{{"type", "score"}, {"probabilities", Json::object()}};
    double total = 0;
    double weighted = 0;
    for (const Json& entry : probabilities) {
        const auto rating =
            std::ranges::find(prompt.options, stringIn(member(entry, "label")), &Option::name) -
            prompt.options.begin();
        const Json& probability = member(entry, "probability");
        answer["probabilities"][std::to_string(rating)] = probability;
        const double chance = probability.is_number() ? probability.get<double>() : 0;
        total += chance;
        weighted += static_cast<double>(rating) * chance;
    }
    if (total > 0)
        answer["score"] = weighted / total;
    return answer;
}

} // namespace

QByteArray writeRequest(const QString& model, const QString& input, const Prompt& prompt)
{
    Json question;
    if (prompt.type == QuestionType::YesNo)
        question = {{"type", "predicate"}, {"instructions", predicateWording(prompt)}};
    else if (prompt.type == QuestionType::Choice)
        question = {
            {"type", "choice"}, {"instructions", prompt.wording}, {"choices", listOptions(prompt, "value")}};
    else
        question = {
            {"type", "score"}, {"instructions", prompt.wording}, {"levels", listOptions(prompt, "label")}};
    return dumpJson({{"model", model}, {"input", input}, {"questions", Json::array({question})}});
}

Json asSystemOne(const Json& answer, const Prompt& prompt)
{
    const Json& type = member(answer, "type");
    if (type == "predicate")
        return {{"type", "noul"}, {"noul", member(answer, "probability")}};
    if (type == "score")
        return readScore(member(answer, "probabilities"), prompt);
    if (type != "choice")
        return answer;
    Json probabilities = Json::object();
    for (const Json& entry : member(answer, "probabilities"))
        probabilities[stringIn(member(entry, "value")).toStdString()] = member(entry, "probability");
    return {{"type", type}, {"choice", member(answer, "choice")}, {"probabilities", probabilities}};
}

} // namespace twinscope::decision
