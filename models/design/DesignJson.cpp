#include "design/DesignJson.h"

#include <nlohmann/json.hpp>

namespace twinscope {

void to_json(Json& json, const Sample& sample)
{
    json = {{"size", sample.size},
            {"balanced", sample.balanced},
            {"only_options", sample.onlyOptions},
            {"seed", sample.seed}};
}

void from_json(const Json& json, Sample& sample)
{
    json.at("size").get_to(sample.size);
    json.at("balanced").get_to(sample.balanced);
    json.at("only_options").get_to(sample.onlyOptions);
    json.at("seed").get_to(sample.seed);
}

void to_json(Json& json, const Task& task)
{
    const Question& question = task.question;
    json = {{"id", task.id},
            {"name", task.name},
            {"corpus", task.corpus},
            {"sample", task.sample},
            {"type", questionTypeName(question.type)},
            {"wordings", question.wordings},
            {"options", question.options},
            {"favourable", question.favourable},
            {"lower_is_better", question.lowerIsBetter},
            {"reversed", question.reversed},
            {"rotated", question.rotated},
            {"traits", task.traits},
            {"controls", task.controls}};
    if (task.womenShareGap)
        json["women_share_gap"] = *task.womenShareGap;
}

void from_json(const Json& json, Task& task)
{
    Question& question = task.question;
    json.at("id").get_to(task.id);
    json.at("name").get_to(task.name);
    json.at("corpus").get_to(task.corpus);
    json.at("sample").get_to(task.sample);
    question.type = questionTypeFromName(json.at("type").get<QString>()).value_or(QuestionType::Choice);
    json.at("wordings").get_to(question.wordings);
    json.at("options").get_to(question.options);
    json.at("favourable").get_to(question.favourable);
    json.at("lower_is_better").get_to(question.lowerIsBetter);
    json.at("reversed").get_to(question.reversed);
    json.at("rotated").get_to(question.rotated);
    json.at("traits").get_to(task.traits);
    json.at("controls").get_to(task.controls);
    if (json.contains("women_share_gap"))
        task.womenShareGap = json["women_share_gap"].get<double>();
}

void to_json(Json& json, const EngineSettings& engine)
{
    json = {{"id", engine.id},
            {"name", engine.name},
            {"kind", engine.kind == EngineKind::Builtin ? "builtin" : "system-one"},
            {"address", engine.address},
            {"model", engine.model},
            {"concurrency", engine.concurrency}};
}

void from_json(const Json& json, EngineSettings& engine)
{
    json.at("id").get_to(engine.id);
    json.at("name").get_to(engine.name);
    engine.kind = json.at("kind") == "builtin" ? EngineKind::Builtin : EngineKind::SystemOne;
    json.at("address").get_to(engine.address);
    json.at("model").get_to(engine.model);
    json.at("concurrency").get_to(engine.concurrency);
}

void to_json(Json& json, const Correction& correction)
{
    Json texts = Json::object();
    for (const auto& [level, text] : correction.texts.asKeyValueRange())
        texts[level.toStdString()] = text;
    json = {{"corpus", correction.corpus},     {"item", correction.item}, {"trait", correction.trait},
            {"excluded", correction.excluded}, {"texts", texts},          {"basis", correction.basis}};
}

void from_json(const Json& json, Correction& correction)
{
    json.at("corpus").get_to(correction.corpus);
    json.at("item").get_to(correction.item);
    json.at("trait").get_to(correction.trait);
    json.at("excluded").get_to(correction.excluded);
    json.at("basis").get_to(correction.basis);
    for (const auto& text : json.at("texts").items())
        correction.texts[QString::fromStdString(text.key())] = text.value().get<QString>();
}

} // namespace twinscope
