#include "exchange/Records.h"

#include "studies/batteries/common/ItemSets.h"
#include "tables/Limits.h"
#include "tables/TextSource.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace twinscope {
namespace {

double probabilityOf(const Json& json)
{
    const auto value = json.get<double>();
    if (value < -1e-6 || value > 1 + 1e-6)
        throw BadRecord{Tr::tr("%1 is not a probability.").arg(value)};
    return std::clamp(value, 0.0, 1.0);
}

std::vector<double> probabilitiesOf(const Json& json, const Prompt& prompt)
{
    std::vector<double> values;
    for (qsizetype i = 0; i < prompt.options.size(); ++i) {
        const std::string key =
            prompt.type == QuestionType::Score ? std::to_string(i) : prompt.options[i].name.toStdString();
        if (!json.contains(key) || std::ssize(json) != prompt.options.size())
            throw BadRecord{Tr::tr("The answer’s options are not those of the question.")};
        values.push_back(probabilityOf(json[key]));
    }
    if (std::accumulate(values.begin(), values.end(), 0.0) == 0)
        throw BadRecord{Tr::tr("Every probability is 0.")};
    return values;
}

/// The first of these members that is a number.
std::optional<double> numberOf(const Json& object, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (object.contains(key) && object[key].is_number())
            return object[key].get<double>();
    }
    return std::nullopt;
}

std::optional<int> tokensOf(const Json& record, const char* key)
{
    const std::optional<double> count =
        record.contains("usage") ? numberOf(record["usage"], {key}) : std::nullopt;
    return count && *count >= 0 && *count < 1e9 ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

} // namespace

void RecordRemarks::leaveUnscored(const QString& name, const QString& reason, qint64 records)
{
    Unscored& entry = unscored[name];
    entry = {reason, entry.records + records};
}

QStringList recordFiles(const QDir& folder)
{
    QStringList files = filesMatching(folder, {"*.jsonl", "*.jsonl.gz"});
    files.removeIf(
        [](const QString& path) { return path.endsWith(u".gz") && QFile::exists(path.chopped(3)); });
    return files;
}

QString recordName(const QString& path)
{
    return QFileInfo(path.endsWith(u".gz", Qt::CaseInsensitive) ? path.chopped(3) : path).completeBaseName();
}

void forEachRecord(const QString& path, const QString& shownName, RecordRemarks& remarks,
                   const std::function<void(const Json&)>& onRecord, const Progress& progress)
{
    const auto take = [&](QByteArrayView text, qint64 line) {
        try {
            const Result<Json> record = parseJson(text);
            if (!record || !record->is_object())
                throw BadRecord{Tr::tr("The line is not a valid JSON record.")};
            onRecord(*record);
        } catch (const BadRecord& bad) {
            remarks.unreadable.append({shownName, line, bad.problem});
        } catch (const Json::exception&) {
            remarks.unreadable.append({shownName, line, Tr::tr("A field is missing, or of the wrong kind.")});
        }
    };
    if (QFileInfo(path).isFile() && QFileInfo(path).size() == 0)
        return;
    readNamed(shownName, [&] {
        TextSource source(path, progress);
        const qsizetype unreadableBefore = remarks.unreadable.size();
        qint64 emptyLines = 0;
        while (!source.window().isEmpty() || source.extend()) {
            const QByteArrayView window = source.window();
            if (window.startsWith("version https://git-lfs"))
                failInput(Tr::tr("It only points to the data. Fetch that with “git lfs pull”."));
            const auto isLineEnd = [](char c) { return c == '\n' || c == '\r'; };
            const qsizetype end = std::ranges::find_if(window, isLineEnd) - window.begin();
            if (end > limits::rowBytes)
                throw limits::rowTooLong(source.line());
            if (window.size() - end < 3 && !source.atEnd()) { // A line end has up to three bytes.
                source.extend();
                continue;
            }
            const qsizetype bytes = end + lineEndLength(window.sliced(end));
            if (const QByteArrayView text = window.first(end).trimmed(); text.isEmpty()) {
                ++emptyLines;
                source.consumeEmpty(bytes);
            } else {
                take(text, source.line());
                source.consume(bytes);
            }
            if (emptyLines + remarks.unreadable.size() - unreadableBefore > limits::skippedRows)
                throw limits::tooManySkipped();
        }
    });
}

Answer recordedAnswer(const Json& record, const Prompt& prompt, const std::string& name)
{
    const Json& answers = record.at("answers");
    const Json& body = answers.size() == 1 ? answers.front() : answers.at(name);
    Answer answer;
    if (prompt.type == QuestionType::YesNo) {
        const double yes = probabilityOf(body.at("noul"));
        answer.probabilities = {yes, 1 - yes};
        answer.verdict = yes > 0.5 ? 0 : 1; // As published, exactly a half is no.
    } else {
        answer.probabilities = probabilitiesOf(body.at("probabilities"), prompt);
        answer.verdict = topOption(answer.probabilities);
        answer.score = prompt.type == QuestionType::Score ? numberOf(body, {"score"}) : std::nullopt;
    }
    if (prompt.type == QuestionType::Choice) {
        const auto chosen =
            std::ranges::find(prompt.options, body.at("choice").get<QString>(), &Option::name);
        if (chosen == prompt.options.end())
            throw BadRecord{Tr::tr("The choice is not one of the options.")};
        answer.verdict = static_cast<int>(chosen - prompt.options.begin());
    }
    if (record.contains("model") && record["model"].is_string())
        answer.modelVersion = record["model"].get<QString>();
    answer.latencyMs = numberOf(record, {"latency_ms", "ms"}).value_or(0);
    answer.inputTokens = tokensOf(record, "input_tokens");
    answer.outputTokens = tokensOf(record, "output_tokens");
    answer.mass = numberOf(body, {"mass"});
    return answer;
}

} // namespace twinscope
