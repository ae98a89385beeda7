#include "exchange/RequestFile.h"

#include "core/Conveyor.h"
#include "core/Files.h"
#include "exchange/RequestList.h"
#include "store/SourceStore.h"
#include "store/VersionStore.h"
#include "tables/Csv.h"
#include "tables/Item.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

bool anyRunsAsFormula(const Prompt& prompt)
{
    return runsAsFormula(prompt.wording) || runsAsFormula(prompt.context) ||
           std::ranges::any_of(prompt.options, [](const Option& option) {
               return runsAsFormula(option.name) || runsAsFormula(option.description);
           });
}

/// The columns of a CSV file, which are only those that some request needs.
class CsvLayout
{
public:
    explicit CsvLayout(const RequestList& list)
    {
        for (const ListedRequest& request : list.requests) {
            const Prompt& prompt = list.prompts.constFind(request.key.prompt)->prompt;
            m_options = std::max(m_options, prompt.options.size());
            m_hasContext |= !prompt.context.isEmpty();
            m_described |= std::ranges::any_of(
                prompt.options, [](const Option& option) { return !option.description.isEmpty(); });
            if (anyRunsAsFormula(prompt) || request.textRunsAsFormula)
                ++m_guarded;
        }
    }

    qint64 guarded() const { return m_guarded; }

    QByteArray header() const
    {
        QStringList names{"id", "text", "question", "type"};
        if (m_hasContext)
            names << "context";
        for (qsizetype i = 1; i <= m_options; ++i) {
            names << "option_" + QString::number(i);
            if (m_described)
                names << "description_" + QString::number(i);
        }
        if (m_guarded > 0)
            names << "apostrophe_added_to";
        return csvHeader(names + QStringList{"verdict", "score"});
    }

    QByteArray row(const QString& id, const QString& text, const Prompt& prompt) const
    {
        QStringList cells{id};
        QStringList guarded;
        const auto add = [&](const QString& column, const QString& cell) {
            if (runsAsFormula(cell))
                guarded << column;
            cells << csvText(cell);
        };
        add("text", text);
        add("question", prompt.wording);
        cells << questionTypeName(prompt.type);
        if (m_hasContext)
            add("context", prompt.context);
        for (qsizetype i = 0; i < m_options; ++i) {
            add("option_" + QString::number(i + 1), prompt.options.value(i).name);
            if (m_described)
                add("description_" + QString::number(i + 1), prompt.options.value(i).description);
        }
        if (m_guarded > 0)
            cells << guarded.join(' ');
        return csvLine(cells << QString() << QString());
    }

private:
    qsizetype m_options = 2;
    bool m_hasContext = false;
    bool m_described = false;
    qint64 m_guarded = 0;
};

QByteArray jsonLine(const QString& id, const QString& text, const Prompt& prompt)
{
    Json names = Json::array();
    Json descriptions = Json::array();
    for (const Option& option : prompt.options) {
        names.push_back(option.name);
        descriptions.push_back(option.description);
    }
    Json line{{"id", id},
              {"text", text},
              {"question", prompt.wording},
              {"type", questionTypeName(prompt.type)},
              {"options", names},
              {"descriptions", descriptions}};
    if (!prompt.context.isEmpty())
        line["context"] = prompt.context;
    return dumpJson(line) + '\n';
}

} // namespace

std::optional<RequestFormat> requestFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv")
        return RequestFormat::Csv;
    return suffix == "jsonl" || suffix == "ndjson" ? std::optional(RequestFormat::JsonLines) : std::nullopt;
}

ExportedRequests writeRequestFile(Database& database, const Design& design, const EngineSettings& engine,
                                  const QString& path, RequestFormat format, bool answeredToo,
                                  const Progress& progress)
{
    FileWriter file(path);
    const RequestList list = listRequests(database, design, engine, answeredToo, progress);
    if (list.requests.empty())
        return {};

    std::optional<CsvLayout> csv;
    if (format == RequestFormat::Csv)
        file.write(csv.emplace(list).header());
    Conveyor<std::pair<const ListedRequest*, QString>> writing([&](const auto& loaded) {
        const auto& [request, text] = loaded;
        const Prompt& prompt = list.prompts.constFind(request->key.prompt)->prompt;
        file.write(csv ? csv->row(request->id, text, prompt) : jsonLine(request->id, text, prompt));
    });
    qint64 done = 0;
    for (const ListedRequest& request : list.requests) {
        progress.step(done++, std::ssize(list.requests));
        const QString text = loadText(database, request.key.text);
        writing.add({&request, text}, 2 * text.size());
    }
    writing.finish();
    file.commit();
    if (database.isWritable())
        database.transaction([&] { recordFileUse(database, path, FileUse::Exported); });
    if (engine.kind == EngineKind::Imported)
        markAsked(database, engineTarget(engine), list.experiments);
    return {done, csv ? csv->guarded() : 0};
}

bool isRequestColumn(const QString& name)
{
    static const QRegularExpression names(QStringLiteral(
        "^(text|question|type|options|descriptions|(option|description) \\d+|apostrophe added to)$"));
    return labelKey(name).contains(names);
}

} // namespace twinscope
