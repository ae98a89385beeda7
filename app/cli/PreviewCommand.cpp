#include "cli/Arguments.h"
#include "findings/Sentences.h"
#include "stats/JsonValues.h"

#include <limits>

namespace twinscope {
namespace {

Json toJson(const CorpusReading& reading, const QList<Item>& items)
{
    Json json{{"format", reading.format},
              {"columns", reading.columns},
              {"id_column", orNull(reading.map.id)},
              {"text_column", orNull(reading.map.text)},
              {"label_column", orNull(reading.map.label)},
              {"gender_column", orNull(reading.map.gender)},
              {"item_count", reading.items},
              {"warnings", reading.warnings},
              {"items", Json::array()},
              {"skipped", Json::array()}};
    for (const Item& item : items) {
        Json fields = Json::object();
        for (const auto& [name, value] : item.fields.asKeyValueRange())
            fields[name.toStdString()] = value;
        json["items"].push_back({{"id", item.id},
                                 {"text", item.text},
                                 {"label", orNull(item.label)},
                                 {"gender", orNull(item.gender)},
                                 {"fields", fields}});
    }
    for (const SkippedRow& row : reading.skipped)
        json["skipped"].push_back(
            {{"line", row.line}, {"reason", skipReasonName(row.reason)}, {"detail", row.detail}});
    return json;
}

void printReading(const CorpusReading& reading, const QList<Item>& items)
{
    const auto shown = [](const QString& value) { return value.isEmpty() ? QStringLiteral("-") : value; };
    printLine(Tr::tr("%1. Items: %2. Rows skipped: %3.")
                  .arg(reading.format, countText(reading.items), countText(reading.skipped.size())));
    printLine(Tr::tr("Columns: id %1, true label %2, gender %3, text %4")
                  .arg(shown(reading.map.id), shown(reading.map.label), shown(reading.map.gender),
                       reading.map.text) +
              '\n');
    for (const Item& item : items) {
        const QString text = item.text.simplified();
        printLine(QStringList{item.id, shown(item.label), shown(item.gender),
                              text.size() > 70 ? text.left(69) + "…" : text}
                      .join("  "));
    }
    for (const SkippedRow& row : reading.skipped)
        printLine(Tr::tr("Skipped line %1: %2").arg(QString::number(row.line), row.detail));
}

ExitCode preview(const Arguments& arguments)
{
    constexpr int all = std::numeric_limits<int>::max();
    const int limit = arguments.number("limit", arguments.has("json") ? all : 10, 0, all);
    QList<Item> items;
    const CorpusReading reading =
        orThrow(readCorpus(arguments.operand(), readOptions(arguments), [&](Item&& item) {
            if (items.size() < limit)
                items << std::move(item);
            return true;
        }));
    for (const QString& warning : reading.warnings)
        printNote(warning);
    arguments.has("json") ? printJson(toJson(reading, items)) : printReading(reading, items);
    return Done;
}

} // namespace

Command previewCommand()
{
    return {"preview", "CORPUS", Tr::tr("Show how a file of texts is read."),
            readingFlags() +
                Flags{{"limit", Tr::tr("How many items to show: by default 10, or all with --json."), "N"}},
            preview};
}

} // namespace twinscope
