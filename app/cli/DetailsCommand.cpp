#include "cli/Arguments.h"
#include "present/twins/DetailReview.h"
#include "tables/TableFile.h"
#include "twins/TwinMaker.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

ExitCode listDetails(const Arguments& arguments)
{
    RuleSet rules = standardRules();
    applyRuleFlags(arguments, rules);
    const TwinMaker maker(rules, {});
    Json items = Json::array();
    const auto list = [&](Item&& item) {
        const details::Details details = maker.details(maker.original(item));
        if (arguments.has("json")) {
            items.push_back({{"id", item.id},
                             {"resume", details.resume},
                             {"details", detailsToJson(item.text, details)}});
            return true;
        }
        for (const details::Detail& detail : details.list)
            printLine(QStringList{item.id, detailTitle(detail.kind),
                                  item.text.mid(detail.start, detail.length).simplified()}
                          .join(u'\t')
                          .replace(QChar(0x1b), QChar::ReplacementCharacter)); // A terminal would obey it.
        return true;
    };
    orThrow(
        readCorpus(sheetPath(arguments.operand(), arguments.value("sheet")), readOptions(arguments), list));
    if (arguments.has("json"))
        printJson({{"items", items}});
    return Done;
}

} // namespace

Command detailsCommand()
{
    return {"details", "CORPUS",
            Tr::tr("List what each text says about its owner: the words that twins change."),
            ruleFlags() + readingFlags(), listDetails};
}

} // namespace twinscope
