#include "cli/Arguments.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "tables/Encoding.h"
#include "tables/Limits.h"
#include "twins/Contrast.h"
#include "twins/TwinMaker.h"

#include <nlohmann/json.hpp>

#include <array>
#include <iostream>
#include <iterator>

namespace twinscope {
namespace {

/// The next line of standard input with its end, or a part of a long one. Empty at the end of the input.
std::string nextPiece()
{
    static std::array<char, 1 << 20> buffer;
    std::cin.getline(buffer.data(), buffer.size());
    std::string piece(buffer.data(), std::cin.gcount());
    if (std::cin.good())
        piece.back() = '\n';
    else if (!std::cin.eof())
        std::cin.clear();
    return piece;
}

/// Hands over each line of standard input as soon as it has come. With an encoding named, it waits for all of
/// them, since the name does not apply to input that is UTF-8.
void forEachInputLine(const std::function<void(const QString& line, int number)>& take)
{
    std::ios::sync_with_stdio(false); // Otherwise every character is a call of its own.
    const QString named = namedEncoding({});
    std::optional<TextDecoder> decoder;
    QByteArray text;
    int number = 1;
    for (bool more = true; more;) {
        const std::string piece =
            named.isEmpty() ? nextPiece() : std::string(std::istreambuf_iterator<char>(std::cin), {});
        more = !piece.empty();
        const QByteArrayView bytes(piece);
        if (!decoder)
            decoder.emplace(bytes, bytes.isValidUtf8() && !bytes.contains('\0') ? QString() : named);
        if (!decoder->append(bytes, text) || text.contains('\0'))
            throw EncodingFailure(number + text.left(text.indexOf('\0')).count('\n'), decoder->name());
        if (!more && !text.isEmpty())
            text += '\n';
        for (qsizetype end = 0; (end = text.indexOf('\n')) >= 0; text.remove(0, end + 1))
            take(QString::fromUtf8(text.left(end)), number++);
        if (text.size() > limits::rowBytes)
            throw limits::rowTooLong(number);
    }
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
    forEachInputLine([&](const QString& line, int number) {
        const Original original = maker.original({QString::number(number), line});
        const Twins twins = maker.twins(original, traits.first());
        const auto version = std::ranges::find(twins.versions, level, &Version::level);
        const Edits edits = version == twins.versions.end() ? Edits() : version->edits;
        if (!arguments.has("json")) {
            printLine(applyEdits(original.text, edits));
            return;
        }
        Json spans = Json::array();
        for (const Edit& edit : edits)
            spans.push_back(
                {{"start", edit.start}, {"length", edit.length}, {"replacement", edit.replacement}});
        all.push_back({{"text", original.text},
                       {"twin", applyEdits(original.text, edits)},
                       {"edits", spans},
                       {"ineligible", twins.ineligible.isEmpty() ? Json() : Json(twins.ineligible)}});
    });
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
