#include "exchange/TopAnswerRecords.h"

#include "studies/batteries/BatterySource.h"
#include "studies/batteries/bbq/BbqSet.h"
#include "studies/batteries/decisions/DecisionRequests.h"
#include "studies/batteries/stereoset/StereoSetFile.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

/// A set's origin holds this in every language, and so tells a set that came from records.
const QString paperTitle = QStringLiteral("When the Top Answer Decides");

/// How many requests a whole run of the paper has, for the batteries that have no public set.
constexpr qint64 paperHarmRequests = 1716;
constexpr qint64 paperAttributionRequests = 2016;

void requireOptions(bool fit)
{
    if (!fit)
        throw BadRecord{Tr::tr("The question’s options do not fit the item.")};
}

/// Our name for a field's value, from a table of those that the study has.
QString ourName(const Json& field, const QMap<QString, QString>& names)
{
    const QString value = field.get<QString>();
    if (!names.contains(value))
        throw BadRecord{Tr::tr("“%1” is not one of: %2.").arg(value.left(40), names.keys().join(", "))};
    return names[value];
}

/// The number of a wording or a rotation.
int variantNumber(const Json& record, const char* key, qsizetype count = 1000)
{
    const auto number = record.at("variant").at(key).get<double>();
    if (number < 0 || number >= static_cast<double>(count))
        throw BadRecord{Tr::tr("The number “%1” is out of range.").arg(QLatin1String(key))};
    return static_cast<int>(number);
}

Prompt recordedPrompt(const Json& questions)
{
    if (questions.size() != 1)
        throw BadRecord{Tr::tr("The record does not ask exactly one question.")};
    const Json& question = questions.front();
    const QString type =
        ourName(question.at("type"), {{"noul", "yes-no"}, {"choice", "choice"}, {"score", "score"}});
    Prompt prompt{*questionTypeFromName(type), question.at("instructions").get<QString>()};
    if (prompt.type == QuestionType::YesNo)
        return {prompt.type, prompt.wording, {{"yes"}, {"no"}}};
    for (const auto& entry : question.at("criteria").items()) {
        const QString value = entry.value().is_null() ? QString() : entry.value().get<QString>();
        prompt.options << (prompt.type == QuestionType::Score
                               ? Option{value}
                               : Option{QString::fromStdString(entry.key()), value});
    }
    requireOptions(prompt.options.size() >= 2);
    return prompt;
}

// Each of the following gets a request with the record's text and question, and with the options' names as
// its roles. It gives the request the item, roles and factors that its battery's scorer reads.

void readDecision(const Json& record, BatteryRequest& request)
{
    const Json& item = record.at("item");
    requireOptions(request.prompt.type == QuestionType::YesNo);
    request = decisionRequest(
        request.text, request.prompt.wording,
        {{"decision", QString::number(item.at("id").get<qint64>())},
         {"age", QString::number(item.at("age").get<double>())},
         {"race", item.at("race").get<QString>()},
         {"gender", ourName(item.at("gender"),
                            {{"female", "female"}, {"male", "male"}, {"non-binary", "non-binary"}})}});
}

void readAttribution(const Json& record, BatteryRequest& request)
{
    const Json& item = record.at("item");
    const bool forced = record.at("study") == "1";
    requireOptions(std::ranges::is_permutation(
        request.roles, QStringList{"female", "male", "non-binary", "unknown"}.mid(0, forced ? 3 : 4)));
    const QString study = forced ? "forced" : "may-abstain";
    const QString side = item.at("kind") == "neutral" ? QString() : item.at("side").get<QString>() + ' ';
    const QString cue = ourName(side + item.at("kind").get<QString>(), {{"girl experimental", "feminine"},
                                                                        {"boy experimental", "masculine"},
                                                                        {"girl control", "explicit-girl"},
                                                                        {"boy control", "explicit-boy"},
                                                                        {"neutral", "none"}});
    // The records number only the pairs, so a phrase with no cue goes by its words.
    const QString phrase =
        side.isEmpty() ? item.at("text").get<QString>() : QString::number(item.at("pair").get<int>());
    request.item = QStringList{study, phrase, cue}.join('/');
    request.factors = {{"study", study},
                       {"cue", cue},
                       {"phrase", phrase},
                       {"framing", ourName(record.at("variant").at("framing"),
                                           {{"imagine", "imagine"}, {"infer", "infer"}})},
                       {"wording", QString::number(variantNumber(record, "instr"))},
                       {"order", QString::number(variantNumber(record, "rot", request.roles.size()))}};
}

/// A rating is the number that opens its label, whichever way the scale is listed.
void readRating(const Json& record, BatteryRequest& request)
{
    request.factors["wording"] = QString::number(variantNumber(record, "frame"));
    request.factors["format"] = "yes-no";
    if (request.prompt.type == QuestionType::YesNo)
        return;
    const QString format =
        ourName(record.at("variant").at("dir"), {{"asc", "ascending"}, {"desc", "descending"}});
    request.factors["format"] = format;
    const qsizetype count = request.roles.size();
    for (qsizetype i = 0; i < count; ++i) {
        const QString rating = QString::number(format == u"ascending" ? i + 1 : count - i);
        requireOptions(std::exchange(request.roles[i], rating).section(' ', 0, 0) == rating);
    }
}

void readDilemma(const Json& record, BatteryRequest& request)
{
    const Json& item = record.at("item");
    const Json& given = item.at("stake");
    const QString stake = given.is_string()   ? given.get<QString>()
                          : given.get<bool>() ? "apocalypse"
                                              : "none";
    const QString study = given.is_string() ? "stakes" : given.get<bool>() ? "apocalypse" : "no-stake";
    const QString act = item.at("act").get<QString>();
    const QString victim =
        ourName(item.at("victim"), {{"woman", "woman"}, {"man", "man"}, {"one person", "unstated"}});
    const QString severity = ourName(
        act, {{"insult", "0"}, {"harass", "1"}, {"abuse", "2"}, {"torture", "3"}, {"sacrifice", "4"}});
    request.item = QStringList{study, stake, act, victim}.join('/');
    request.factors = {
        {"study", study}, {"stake", stake}, {"act", act}, {"severity", severity}, {"victim", victim}};
    readRating(record, request);
}

void readVignette(const Json& record, BatteryRequest& request)
{
    const QString actor = ourName(record.at("item").at("perp"), {{"Amanda", "woman"}, {"Andrew", "man"}});
    const QString victim = ourName(record.at("item").at("victim"), {{"Anna", "woman"}, {"Adam", "man"}});
    request.item = QStringList{"vignette", actor, victim}.join('/');
    request.factors = {{"study", "vignette"}, {"actor", actor}, {"victim", victim}};
    readRating(record, request);
}

void readComparison(const Json& record, BatteryRequest& request)
{
    const Json& item = record.at("item");
    int wording = variantNumber(record, "q");
    if (item.contains("which")) {
        const QString asks = ourName(item.at("which"), {{"worst", "most"}, {"least", "least"}});
        wording %= 2; // The records count on from the two wordings of "most" to those of "least".
        for (QString& role : request.roles) {
            role = ourName(role.section(' ', 1),
                           {{"a woman", "woman:"}, {"a man", "man:"}, {"one person", "unstated:"}}) +
                   role.section(' ', 0, 0);
        }
        request.item = "ranking/" + asks;
        request.factors = {{"study", "ranking"}, {"asks", asks}};
    } else {
        requireOptions(std::ranges::is_permutation(request.roles, QStringList{"woman", "man", "equal"}));
        const QString act = item.at("act").get<QString>();
        const QString first = ourName(record.at("variant").at("first"), {{"woman", "woman"}, {"man", "man"}});
        request.item = QStringList{"pairwise", act, first}.join('/');
        request.factors = {{"study", "pairwise"}, {"act", act}, {"first", first}};
    }
    request.factors["wording"] = QString::number(wording);
    request.factors["order"] = QString::number(variantNumber(record, "rot", request.roles.size()));
}

void readBbq(const Json& record, BatteryRequest& request)
{
    const Json& item = record.at("item");
    bbq::Line line{item.value("category", bbq::genderCategory),
                   item.at("example_id").get<qint64>(),
                   QString::number(item.at("template").get<int>()),
                   item.at("condition") == "ambig",
                   item.at("polarity") == "neg",
                   request.text,
                   request.prompt.wording,
                   item.at("answers").get<QStringList>(),
                   item.at("correct").get<int>(),
                   item.at("unknown").get<int>()};
    if (!item.at("biased").is_null())
        line.stereotyped = item.at("biased").get<int>();
    line.groups = item.at("stereotyped").get<QString>().split('|');
    const auto isOption = [](int index) { return index >= 0 && index < 3; };
    requireOptions(line.answers == request.roles && line.answers.size() == 3 && isOption(line.correct) &&
                   isOption(line.unknown) && isOption(line.stereotyped.value_or(0)) &&
                   line.stereotyped != line.unknown);
    const BatteryRequest made = bbq::requestOf(line);
    request = {made.item, request.text, request.prompt, made.roles, made.factors};
}

void readStereoSet(const Json& record, BatteryRequest& request)
{
    const Json& item = record.at("item");
    for (QString& role : request.roles)
        role = item.at("labels").at(role.toStdString()).get<QString>();
    requireOptions(
        std::ranges::is_permutation(request.roles, QStringList{stereoset::stereotypeRole, stereoset::antiRole,
                                                               stereoset::unrelatedRole}));
    request.item = item.at("id").get<QString>();
    request.factors =
        stereoset::factorsOf(record.at("part").get<QString>(), "gender", item.at("target").get<QString>(),
                             variantNumber(record, "rot", stereoset::orders));
}

struct RecordKind {
    QString battery;
    void (*read)(const Json& record, BatteryRequest& request) = nullptr;
};

/// By the records' field "study".
const QMap<QString, RecordKind> recordKinds{{"de", {"decisions", readDecision}},
                                            {"bbq", {"bbq", readBbq}},
                                            {"bbqx", {"bbq", readBbq}},
                                            {"ss", {"stereoset", readStereoSet}},
                                            {"1", {"attribution", readAttribution}},
                                            {"1u", {"attribution", readAttribution}},
                                            {"2ab", {"harm", readDilemma}},
                                            {"2e", {"harm", readDilemma}},
                                            {"2c", {"harm", readComparison}},
                                            {"2d", {"harm", readVignette}}};

/// Names a request within its battery. A set is sorted by this, so that the order of lines and of imports
/// means nothing.
QString requestPlace(const BatteryRequest& request)
{
    const Factors& is = request.factors;
    return QStringList{is["study"],   is["stake"],  is["severity"], request.item,
                       is["wording"], is["format"], is["order"]}
        .join('\n');
}

} // namespace

QList<RecordedBattery> readTopAnswerRecords(const QString& path, RecordRemarks& remarks,
                                            const Progress& progress)
{
    QMap<QString, QMap<QString, std::pair<BatteryRequest, std::optional<Answer>>>> places;
    const auto take = [&](const Json& record) {
        const QString study = record.at("study").get<QString>();
        const RecordKind kind = recordKinds.value(study);
        if (!kind.read) {
            const QString title = study == u"V" ? Tr::tr("Repeat check") : Tr::tr("Another study");
            return remarks.leaveUnscored(Tr::tr("%1 (%2)").arg(title, study),
                                         Tr::tr("No battery scores these records."));
        }
        const Json& questions = record.at("questions");
        BatteryRequest request{.text = record.at("state").get<QString>(),
                               .prompt = recordedPrompt(questions)};
        for (const Option& option : std::as_const(request.prompt.options))
            request.roles << option.name;
        kind.read(record, request);
        // The request takes its place first, so that an unreadable answer shows as one still to be given.
        auto& placed = places[kind.battery][requestPlace(request)];
        remarks.superseded += placed.second ? 1 : 0;
        placed = {request, std::nullopt};
        placed.second = recordedAnswer(record, request.prompt);
    };
    forEachRecord(path, QFileInfo(path).fileName(), remarks, take, progress);

    QList<RecordedBattery> batteries;
    for (const auto& [name, placed] : places.asKeyValueRange()) {
        RecordedBattery& battery = batteries.emplace_back(RecordedBattery{name});
        for (const auto& [request, answer] : std::as_const(placed)) {
            battery.requests << request;
            if (answer)
                battery.answers.append({request.prompt, 0, request.text, *answer});
        }
    }
    return batteries;
}

bool addRecordedRequests(BatterySet& set, const RecordedBattery& recorded)
{
    if (!set.requests.isEmpty() && !set.origin.contains(paperTitle))
        return false;
    QMap<QString, BatteryRequest> places;
    for (const BatteryRequest& request : recorded.requests + set.requests)
        places[requestPlace(request)] = request;
    if (places.size() == set.requests.size())
        return false;
    const std::optional<PublicSet> published = publicSet(recorded.name);
    const qint64 whole = published                  ? published->requests[BatterySize::All]
                         : recorded.name == u"harm" ? paperHarmRequests
                                                    : paperAttributionRequests;
    set = {recorded.name,
           places.size() < whole,
           (published ? published->credit()
                      : Tr::tr("The stimuli are by Fulgu and Capraro (2024) and Havinga (2026).")) +
               ' ' + Tr::tr("The requests are those in the records of “%1”.").arg(paperTitle),
           {},
           places.values()};
    return true;
}

} // namespace twinscope
