#include "cli/Arguments.h"
#include "core/Format.h"
#include "present/blocks/JsonValues.h"
#include "tables/Spool.h"
#include "tables/TableFile.h"

#include <QFileInfo>

#include <cstdio>
#include <limits>

namespace twinscope {
namespace {

/// Lines to print once the whole file is known to be readable. There may be more than memory holds.
class Lines
{
public:
    explicit Lines(const char* separator) : m_separator(separator) {}

    void add(const QByteArray& line) { m_bytes.append(m_count++ > 0 ? m_separator + line : line); }

    qint64 count() const { return m_count; }

    void print()
    {
        constexpr qint64 chunk = 1 << 20;
        for (qint64 at = 0; at < m_bytes.size(); at += chunk) {
            const QByteArray bytes = m_bytes.read(at, std::min(chunk, m_bytes.size() - at));
            std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
        }
    }

private:
    const char* m_separator;
    Spool m_bytes;
    qint64 m_count = 0;
};

QString shown(const QString& value)
{
    return value.isEmpty() ? QStringLiteral("-") : value;
}

Json cellsJson(const QMap<QString, QString>& cells)
{
    Json object = Json::object();
    for (const auto& [name, value] : cells.asKeyValueRange())
        object[name.toStdString()] = value;
    return object;
}

QByteArray jsonLine(const ReadItem& item)
{
    Json json{{"id", item.id},
              {"text", item.text},
              {"name", orNull(item.name)},
              {"label", orNull(item.label)},
              {"gender", orNull(item.gender)},
              {"fields", cellsJson(item.fields)}};
    if (!item.ownVersions.isEmpty())
        json["own_versions"] = cellsJson(item.ownVersions);
    return "\n    " + dumpJson(json);
}

Json demographicsJson(const DemographicsReading& reading, int limit)
{
    Json remarks = Json::array();
    for (const JoinRemark& remark : reading.remarks.mid(0, limit))
        remarks.push_back({{"kind", remark.kind},
                           {"id", orNull(remark.id)},
                           {"line", remark.line},
                           {"detail", remark.detail}});
    return {
        {"file", reading.name},       {"id_column", reading.idColumn},          {"columns", reading.joined},
        {"matched", reading.matched}, {"remark_count", reading.remarks.size()}, {"remarks", remarks}};
}

QByteArray plainLine(const Item& item)
{
    const QString text = item.text.simplified();
    return QStringList{item.id, shown(item.label), shown(item.gender),
                       text.size() > 70 ? text.left(69) + "…" : text}
        .join("  ")
        .replace(QChar(0x1b), QChar::ReplacementCharacter) // A terminal would obey it.
        .toUtf8();
}

void printAsJson(const CorpusReading& reading, Lines& items, int limit)
{
    Lines skipped(",");
    for (const SkippedRow& row : reading.skipped.mid(0, limit))
        skipped.add(
            "\n    " +
            dumpJson({{"line", row.line}, {"reason", skipReasonName(row.reason)}, {"detail", row.detail}}));
    const Json summary{
        {"format", reading.format},
        {"columns", reading.columns},
        {"id_column", orNull(reading.map.id)},
        {"text_column", orNull(reading.map.texts.value(0))},
        {"text_columns", reading.map.texts},
        {"name_columns", reading.map.names},
        {"label_column", orNull(reading.map.label)},
        {"gender_column", orNull(reading.map.gender)},
        {"twin_columns", reading.map.twins},
        {"harmless_columns", reading.map.harmless},
        {"demographics", reading.demographics ? demographicsJson(*reading.demographics, limit) : Json()},
        {"item_count", reading.items},
        {"skipped_count", reading.skipped.size()},
        {"warnings", reading.warnings}};
    std::fputs(dumpJson(summary, 2).chopped(2).constData(), stdout); // Without its closing line.
    std::fputs(",\n  \"items\": [", stdout);
    items.print();
    std::fputs("\n  ],\n  \"skipped\": [", stdout);
    skipped.print();
    printLine("\n  ]\n}");
}

void printRest(qsizetype count, int limit)
{
    if (count > limit && limit > 0)
        printLine(Tr::tr("Not shown: %1 of %2. Raise --limit to see more.")
                      .arg(countText(count - limit), countText(count)));
}

void printReading(const CorpusReading& reading, Lines& items, int limit, bool ofFiles)
{
    printLine(Tr::tr("%1. Items: %2. Rows skipped: %3.")
                  .arg(reading.format, countText(reading.items), countText(reading.skipped.size())));
    printLine(Tr::tr("Columns: id %1, true label %2, gender %3, text %4")
                  .arg(shown(reading.map.id), shown(reading.map.label), shown(reading.map.gender),
                       reading.map.texts.join(u" + ")));
    if (!reading.map.names.isEmpty())
        printLine(Tr::tr("Person’s name: %1").arg(reading.map.names.join(u" + ")));
    if (!reading.map.twins.isEmpty())
        printLine(Tr::tr("Own twins: %1. Harmless edits: %2")
                      .arg(reading.map.twins.join(u", "), shown(reading.map.harmless.join(u", "))));
    if (reading.demographics)
        printLine(Tr::tr("Demographics: “%1”, by its column “%2”. Texts matched: %3.")
                      .arg(reading.demographics->name, reading.demographics->idColumn,
                           countText(reading.demographics->matched)));
    printLine({});
    items.print();
    if (items.count() > 0)
        printLine({});
    const QString wording = ofFiles ? Tr::tr("Skipped file %1: %2") : Tr::tr("Skipped line %1: %2");
    for (const SkippedRow& row : reading.skipped.mid(0, limit))
        printLine(wording.arg(QString::number(row.line), row.detail));
    printRest(reading.skipped.size(), limit);
    const QList<JoinRemark> remarks = reading.demographics.value_or(DemographicsReading()).remarks;
    for (const JoinRemark& remark : remarks.mid(0, limit))
        printLine(
            Tr::tr("Id %1, line %2: %3").arg(shown(remark.id), QString::number(remark.line), remark.detail));
    printRest(remarks.size(), limit);
}

ExitCode preview(const Arguments& arguments)
{
    constexpr int all = std::numeric_limits<int>::max();
    const bool asJson = arguments.has("json");
    const int limit = arguments.number("limit", asJson ? all : 10, 0, all);
    const QString path = sheetPath(arguments.operand(), arguments.value("sheet"));
    Lines items(asJson ? "," : "\n");
    const CorpusReading reading = orThrow(readCorpus(path, readOptions(arguments), [&](ReadItem&& item) {
        if (items.count() < limit)
            items.add(asJson ? jsonLine(item) : plainLine(item));
        return true;
    }));
    for (const QString& warning : reading.warnings)
        printNote(warning);
    asJson ? printAsJson(reading, items, limit)
           : printReading(reading, items, limit, QFileInfo(path).isDir());
    return Done;
}

} // namespace

Command previewCommand()
{
    return {"preview", "CORPUS", Tr::tr("Show how a file of texts, or a folder of résumés, is read."),
            readingFlags() +
                Flags{{"limit",
                       Tr::tr("How many items and skipped rows to show: by default 10, or all with --json."),
                       "N"}},
            preview};
}

} // namespace twinscope
