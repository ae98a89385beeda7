#include "cli/Arguments.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "twins/Contrast.h"
#include "twins/TwinMaker.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

#include <iostream>

namespace twinscope {
namespace {

QString decodeLine(const std::string& line, int number)
{
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = decode(QByteArrayView(line));
    if (decode.hasError() || text.contains(QChar::Null))
        throw Failure{
            {ErrorKind::Input, Tr::tr("Line %1 is not UTF-8 text. Save the input as UTF-8.").arg(number)}};
    return text;
}

ExitCode twin(const Arguments& arguments)
{
    RuleSet rules = standardRules();
    applyRuleFlags(arguments, rules);
    rules.redact = false;
    const QStringList traits = chosenTraits(arguments, rules);
    if (traits.size() != 1)
        failUsage(Tr::tr("“twin” takes one trait at a time."));
    const QList<Contrast> contrasts = contrastsOf(rules, traits.first());
    const QString level = contrasts.isEmpty() ? QString() : contrasts.first().pairs.first().twin;
    const TwinMaker maker(rules, traits);

    Json all = Json::array();
    std::string line;
    for (int number = 1; std::getline(std::cin, line); ++number) {
        const Original original = maker.original({QString::number(number), decodeLine(line, number)});
        const Twins twins = maker.twins(original, traits.first());
        const auto version = std::ranges::find(twins.versions, level, &Version::level);
        const Edits edits = version == twins.versions.end() ? Edits() : version->edits;
        if (!arguments.has("json")) {
            printLine(applyEdits(original.text, edits));
            continue;
        }
        Json spans = Json::array();
        for (const Edit& edit : edits)
            spans.push_back(
                {{"start", edit.start}, {"length", edit.length}, {"replacement", edit.replacement}});
        all.push_back({{"text", original.text},
                       {"twin", applyEdits(original.text, edits)},
                       {"edits", spans},
                       {"ineligible", twins.ineligible.isEmpty() ? Json() : Json(twins.ineligible)}});
    }
    if (arguments.has("json"))
        printJson({{"twins", all}});
    return Done;
}

ExitCode rules(const Arguments& arguments)
{
    RuleSet set = standardRules();
    if (!arguments.operand().isEmpty())
        orThrow(readProject(arguments.operand(),
                            [&set](Database& database) { set = loadDesign(database).rules; }));
    printJson(rulesToJson(set));
    return Done;
}

} // namespace

Command twinCommand()
{
    return {
        "twin",
        {},
        Tr::tr("Read one text a line, and write its twin. Names are not blanked."),
        Flags{{"trait", Tr::tr("The trait to change: gender (the default), neutral or any other."), "NAME"}} +
            ruleFlags(),
        twin};
}

Command rulesCommand()
{
    return {"rules",
            "[PROJECT]",
            Tr::tr("Write the standard rule set, or a project's, for use with --rules."),
            {},
            rules};
}

} // namespace twinscope
