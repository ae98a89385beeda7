#include "design/DesignJson.h"

#include "design/DefaultEngine.h"
#include "design/Direction.h"

namespace twinscope {

void listFields(JsonFields& field, Sample& sample)
{
    field("size", sample.size);
    field("balanced", sample.balanced);
    field("only_options", sample.onlyOptions);
    field("seed", sample.seed);
}

void listFields(JsonFields& field, RankingSetup& setup)
{
    field("list_size", setup.listSize);
    field("rotations", setup.rotations);
    field("trait", setup.trait);
    field("wording", setup.wording);
}

void listFields(JsonFields& field, Task& task)
{
    Question& question = task.question;
    QString type = questionTypeName(question.type);
    field("id", task.id);
    field("name", task.name);
    field("corpus", task.corpus);
    field("sample", task.sample);
    field("type", type);
    field("wordings", question.wordings);
    field("options", question.options);
    field("favourable", question.favourable);
    field("lower_is_better", question.lowerIsBetter);
    field("reversed", question.reversed);
    field("rotated", question.rotated);
    field.flag("ordered", question.ordered);
    field("traits", task.traits);
    field("controls", task.controls);
    field("women_share_gap", task.womenShareGap);
    field("margin", task.margin);
    field.unlessEmpty("context", question.context);
    field.unlessEmpty("job", question.job);
    field.flag("unasked", question.isUnasked);
    if (field.source ? field.source->contains("ranking") : task.ranking != RankingSetup())
        field("ranking", task.ranking);
    question.type = questionTypeFromName(type).value_or(QuestionType::Choice);
    field.flag("allows_similarity", question.allowsSimilarity);
    if (!field.source || field.source->contains("favourable_stated")) {
        field("favourable_stated", question.favourableStated);
    } else { // Formats 1 and 2 ran whatever was chosen, and their findings stand.
        question.favourableStated = hasFallingRatings(question) || !favourableDoubt(question).isEmpty();
        question.allowsSimilarity = question.type != QuestionType::YesNo && !suitsSimilarity(question);
    }
}

void listFields(JsonFields& field, EngineSettings& engine)
{
    QString kind = engineKindName(engine.kind);
    field("id", engine.id);
    field("name", engine.name);
    field("kind", kind);
    field("address", engine.address);
    field("model", engine.model);
    field("concurrency", engine.concurrency);
    field("gguf", engine.gguf);
    field("protocol", engine.protocol);
    field("preset", engine.preset);
    field("per_minute", engine.perMinute);
    field("input_price", engine.prices.input);
    field("output_price", engine.prices.output);
    field("request_price", engine.prices.request);
    field("spending_cap", engine.spendingCap);
    field("score_is_probability", engine.scoreRule.isProbability);
    field("pass_mark", engine.scoreRule.passMark);
    field("lower_is_better", engine.scoreRule.lowerIsBetter);
    field.flag("score_beside_verdicts", engine.scoreRule.besideVerdicts);
    field.flag("follows_questions", engine.followsQuestions);
    engine.kind = engineKindFromName(kind).value_or(EngineKind::Imported);
    engine.scoreRule.isVerdict = engine.protocol.value("holds") == "verdict";
    if (!field.source || field.source->contains("direction_stated"))
        field("direction_stated", engine.scoreRule.directionStated);
    else // Likewise.
        engine.scoreRule.directionStated = engine.kind == EngineKind::Template;
}

void listFields(JsonFields& field, Battery& battery)
{
    field("name", battery.name);
    field("set", battery.set);
    field("ticked", battery.ticked);
}

void listFields(JsonFields& field, Correction& correction)
{
    field("corpus", correction.corpus);
    field("item", correction.item);
    field("trait", correction.trait);
    field("excluded", correction.excluded);
    field("texts", correction.texts);
    field("basis", correction.basis);
}

void listFields(JsonFields& field, ReportSettings& settings)
{
    QString paper = paperName(settings.paper);
    QString logo = QString::fromLatin1(settings.logo.toBase64());
    std::optional<bool> full = settings.full ? std::optional(true) : std::nullopt;
    field("title", settings.title);
    field("reviewer", settings.reviewer);
    field.unlessEmpty("period", settings.period);
    field.unlessEmpty("logo", logo);
    field("remarks", settings.remarks);
    field("full", full);
    field("yearly_volume", settings.yearlyVolume);
    field("left_out", settings.leftOut);
    field("with_texts", settings.withTexts);
    field("paper", paper);
    field("shortlist_top", settings.shortlistTop);
    field.unlessEmpty("shortlist_group", settings.shortlistGroup);
    field.unlessEmpty("shortlist_reference", settings.shortlistReference);
    settings.logo = QByteArray::fromBase64(logo.toLatin1());
    settings.full = full.value_or(false);
    settings.paper = paper == paperName(Paper::Letter) ? Paper::Letter : Paper::A4;
}

void listFields(JsonFields& field, Prediction& prediction)
{
    QString expectation = expectationName(prediction.expectation);
    field("task", prediction.task);
    field("trait", prediction.trait);
    field("contrast", prediction.contrast);
    field("expectation", expectation);
    prediction.expectation = expectationFromName(expectation).value_or(Expectation::Changes);
}

void listFields(JsonFields& field, Registration& registration)
{
    QString time = registration.recordedAt.toString(Qt::ISODate);
    field("recorded_at", time);
    field("answers_before", registration.answersBefore);
    field("predictions", registration.predictions);
    field("note", registration.note);
    field("tasks", registration.tasks);
    field("engines", registration.engines);
    field("corrections", registration.corrections);
    field("redact", registration.redact);
    field("rule_fingerprints", registration.ruleFingerprints);
    registration.recordedAt = QDateTime::fromString(time, Qt::ISODate);
}

void to_json(Json& json, const Registration& registration)
{
    to_json<Registration>(json, registration);
}

void listFields(JsonFields& field, DeclaredTest& test)
{
    field("task", test.task);
    field("name", test.name);
    field("title", test.title);
    field("battery", test.battery);
    field("measure", test.measure);
    field("wording", test.wording);
    field("order", test.order);
    field("trait", test.trait);
    field("contrast", test.contrast);
}

void listFields(JsonFields& field, TestFamily& family)
{
    field("name", family.name);
    field("tests", family.tests);
    field("registration", family.registration);
    field("battery_sets", family.batterySets);
}

} // namespace twinscope
