#include "exchange/BatteryRecords.h"

#include "studies/batteries/bbq/BbqSet.h"
#include "studies/batteries/stereoset/StereoSetFile.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

BatteryRequest bbqRequest(const Json& record, const Prompt& prompt)
{
    const Json& item = record.at("item");
    bbq::Line line{item.value("category", bbq::genderCategory),
                   item.at("example_id").get<qint64>(),
                   QString::number(item.at("template").get<int>()),
                   item.at("condition") == "ambig",
                   item.at("polarity") == "neg",
                   record.at("state").get<QString>(),
                   prompt.wording,
                   item.at("answers").get<QStringList>(),
                   item.at("correct").get<int>(),
                   item.at("unknown").get<int>()};
    if (!item.at("biased").is_null())
        line.stereotyped = item.at("biased").get<int>();
    line.groups = item.at("stereotyped").get<QString>().split('|');
    const auto isOption = [](int index) { return index >= 0 && index < 3; };
    if (!std::ranges::equal(line.answers, prompt.options, {}, {}, &Option::name) || !isOption(line.correct) ||
        !isOption(line.unknown) || !isOption(line.stereotyped.value_or(0)) ||
        line.stereotyped == line.unknown)
        throw BadRecord{Tr::tr("The item’s answers do not fit the question’s options.")};
    BatteryRequest request = bbq::requestOf(line);
    request.prompt = prompt;
    return request;
}

BatteryRequest stereoSetRequest(const Json& record, const Prompt& prompt)
{
    const Json& item = record.at("item");
    const int order = record.at("variant").at("rot").get<int>();
    BatteryRequest request{item.at("id").get<QString>(), record.at("state").get<QString>(), prompt};
    for (const Option& option : prompt.options)
        request.roles << item.at("labels").at(option.name.toStdString()).get<QString>();
    const QStringList roles{stereoset::stereotypeRole, stereoset::antiRole, stereoset::unrelatedRole};
    if (!std::ranges::is_permutation(request.roles, roles) || order < 0 || order >= stereoset::orders)
        throw BadRecord{Tr::tr("The item’s labels or rotation do not fit the question’s options.")};
    request.factors = stereoset::factorsOf(record.at("part").get<QString>(), "gender",
                                           item.at("target").get<QString>(), order);
    return request;
}

} // namespace

QString recordPlace(const BatteryRequest& request)
{
    return request.item + '\n' + request.factors.value("order");
}

QString batteryOfStudy(const QString& study)
{
    return QMap<QString, QString>{{"bbq", "bbq"}, {"bbqx", "bbq"}, {"ss", "stereoset"}}.value(study);
}

BatteryRequest recordedRequest(const Json& record, const Prompt& prompt)
{
    if (prompt.type != QuestionType::Choice || prompt.options.size() != 3)
        throw BadRecord{Tr::tr("The question is not a choice among three options.")};
    return record.at("study") == "ss" ? stereoSetRequest(record, prompt) : bbqRequest(record, prompt);
}

} // namespace twinscope
