#include "store/AnswerStore.h"

#include "design/Addresses.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace twinscope {
namespace {

std::optional<int> optionalInt(const Rows& row, int column)
{
    return row.isNull(column) ? std::nullopt : std::optional(static_cast<int>(row.integer(column)));
}

/// Reads a list of numbers as we write it, several times as fast as a JSON parser. False for anything else.
bool readNumbers(QByteArrayView list, std::vector<double>& numbers)
{
    numbers.clear();
    if (!list.startsWith('[') || !list.endsWith(']'))
        return false;
    for (const char* start = list.begin() + 1; start < list.end() - 1;) {
        const char* end = std::find(start, list.end() - 1, ',');
        const auto [stop, error] = std::from_chars(start, end, numbers.emplace_back());
        if (error != std::errc() || stop != end || !std::isfinite(numbers.back()))
            return false;
        start = end + 1;
    }
    return true;
}

/// From the columns that `scanAnswers` selects.
void fillAnswer(const Rows& row, Answer& answer)
{
    if (!readNumbers(row.bytes(1), answer.probabilities))
        row.json(1).get_to(answer.probabilities);
    answer.verdict = optionalInt(row, 2);
    answer.score = row.optionalReal(3);
    answer.cut = row.integer(4) != 0;
    answer.readLength = optionalInt(row, 5);
    answer.mass = row.optionalReal(6);
    answer.missingOptions = static_cast<int>(row.integer(7));
    answer.unreadableDraws = static_cast<int>(row.integer(8));
}

} // namespace

double Usage::spent(const Prices& prices) const
{
    return cost + static_cast<double>(unpricedAnswers) * prices.request +
           (unpricedInput * prices.input + unpricedOutput * prices.output) / 1e6;
}

Usage loadUsage(Database& database, qint64 identity)
{
    const Rows row =
        database.row("SELECT count(*), total(latency_ms), total(cost), count(*) - count(cost), "
                     "total(iif(cost IS NULL, input_tokens, 0)), "
                     "total(iif(cost IS NULL, output_tokens, 0)) FROM answer WHERE identity_id = ?",
                     identity);
    return {row.integer(0), row.real(1), row.real(2), row.integer(3), row.real(4), row.real(5)};
}

void storeCharges(Database& database, const QString& target, const std::vector<Charge>& charges)
{
    for (const Charge& charge : charges)
        database.execute("INSERT INTO charge VALUES (NULL, ?, ?, ?, ?, ?, ?)", target, charge.requests,
                         charge.inputTokens, charge.outputTokens, charge.cost, timestamp());
}

double loadCharged(Database& database, const QString& target, const Prices& prices)
{
    return database
        .row("SELECT total(coalesce(cost, requests * ? + (input_tokens * ? + output_tokens * ?) / 1e6)) "
             "FROM charge WHERE target = ?",
             prices.request, prices.input, prices.output, target)
        .real(0);
}

qint64 findPrompt(Database& database, const Prompt& prompt)
{
    return database.integer("SELECT id FROM prompt WHERE content = ?", jsonText(prompt));
}

qint64 storePrompt(Database& database, const Prompt& prompt)
{
    const qint64 known = findPrompt(database, prompt);
    return known != 0 ? known : database.insert("INSERT INTO prompt VALUES (NULL, ?)", jsonText(prompt));
}

Prompt loadPrompt(Database& database, qint64 row)
{
    return database.row("SELECT content FROM prompt WHERE id = ?", row).json(0).get<Prompt>();
}

qint64 findIdentity(Database& database, const QString& modelVersion, const Json& details)
{
    return database.integer("SELECT id FROM identity WHERE model_version = ? AND details = ?", modelVersion,
                            jsonText(details));
}

Identity startRun(Database& database, const QString& target, const QString& modelVersion, const Json& details,
                  const Json& server)
{
    Identity identity{0, modelVersion};
    database.transaction([&] {
        database.execute("INSERT OR IGNORE INTO identity VALUES (NULL, ?, ?)", modelVersion,
                         jsonText(details));
        identity.id = findIdentity(database, modelVersion, details);
        database.execute("INSERT INTO run VALUES (NULL, ?, ?, ?, ?)", target, identity.id, jsonText(server),
                         timestamp());
    });
    return identity;
}

QList<std::pair<Identity, qint64>> loadIdentities(Database& database, const QString& target)
{
    QList<std::pair<Identity, qint64>> identities;
    for (Rows rows =
             database.query("SELECT identity_id, model_version, max(run.id) FROM run JOIN identity "
                            "ON identity.id = identity_id WHERE target = ? GROUP BY 1 ORDER BY 3 DESC",
                            target);
         rows.next();)
        identities.append({{rows.integer(0), rows.text(1)}, rows.integer(2)});
    return identities;
}

void markAsked(Database& database, const QString& target,
               const QList<std::pair<QString, QString>>& experiments)
{
    database.transaction([&] {
        for (const auto& [experiment, inputs] : experiments)
            database.execute("INSERT OR IGNORE INTO run_experiment VALUES (?, ?, ?, NULL)", target,
                             experiment, inputs);
    });
}

QHash<QString, QSet<QString>> loadAsked(Database& database, const QString& target)
{
    QHash<QString, QSet<QString>> asked;
    for (Rows rows = database.query("SELECT experiment, inputs FROM run_experiment WHERE target = ?", target);
         rows.next();)
        asked[rows.text(0)].insert(rows.text(1));
    return asked;
}

void markStoppingEarly(Database& database, const QString& target,
                       const std::pair<QString, QString>& experiment, qint64 firstIdentity)
{
    database.execute(
        "INSERT INTO run_experiment VALUES (?, ?, ?, ?) ON CONFLICT (target, experiment, inputs) "
        "DO UPDATE SET stops_early_from = ifnull(stops_early_from, excluded.stops_early_from)",
        target, experiment.first, experiment.second, firstIdentity);
}

void unmarkStoppingEarly(Database& database, const QString& target)
{
    database.execute("UPDATE run_experiment SET stops_early_from = NULL WHERE target = ?", target);
}

QSet<std::pair<QString, QString>> loadStoppingEarly(Database& database, const QString& target,
                                                    qint64 identity)
{
    QSet<std::pair<QString, QString>> experiments;
    for (Rows rows = database.query(
             "SELECT experiment, inputs FROM run_experiment WHERE target = ? AND stops_early_from <= ?",
             target, identity);
         rows.next();)
        experiments.insert({rows.text(0), rows.text(1)});
    return experiments;
}

void storeAnswer(Database& database, qint64 identity, const RequestKey& request, const Answer& answer)
{
    database.execute(
        "INSERT OR IGNORE INTO answer VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", identity,
        request.prompt, request.pass, request.text, jsonText(answer.probabilities), answer.verdict,
        answer.score, answer.cut ? 1 : 0, answer.readLength, answer.latencyMs, answer.inputTokens,
        answer.outputTokens, answer.cost, answer.mass, answer.missingOptions, answer.unreadableDraws,
        timestamp());
    if (!answer.reply.isEmpty())
        database.execute("INSERT OR IGNORE INTO reply VALUES (?, ?, ?, ?, ?)", identity, request.prompt,
                         request.pass, request.text, answer.reply);
}

void storeFailure(Database& database, const QString& target, const RequestKey& request,
                  const QString& message)
{
    database.execute("INSERT OR REPLACE INTO failure VALUES (?, ?, ?, ?, ?, ?)", target, request.prompt,
                     request.pass, request.text, message, timestamp());
}

bool holdsAnswers(Database& database)
{
    return database.integer("SELECT EXISTS (SELECT 1 FROM answer)") != 0;
}

qint64 countAnswers(Database& database)
{
    return database.integer("SELECT count(*) FROM answer");
}

std::optional<Answer> loadAnswer(Database& database, qint64 identity, const RequestKey& request)
{
    Rows row =
        database.query("SELECT text_id, probabilities, verdict, score, cut, read_length, mass, "
                       "missing_options, unreadable_draws, latency_ms, input_tokens, output_tokens, cost, "
                       "model_version FROM answer JOIN identity ON identity.id = identity_id "
                       "WHERE identity_id = ? AND prompt_id = ? AND pass = ? AND text_id = ?",
                       identity, request.prompt, request.pass, request.text);
    if (!row.next())
        return std::nullopt;
    Answer answer;
    fillAnswer(row, answer);
    answer.latencyMs = row.real(9);
    answer.inputTokens = optionalInt(row, 10);
    answer.outputTokens = optionalInt(row, 11);
    answer.cost = row.optionalReal(12);
    answer.modelVersion = row.text(13);
    answer.reply = database.text(
        "SELECT content FROM reply WHERE identity_id = ? AND prompt_id = ? AND pass = ? AND text_id = ?",
        identity, request.prompt, request.pass, request.text);
    return answer;
}

QString loadFailure(Database& database, const QString& target, const RequestKey& request)
{
    const QString message = database.text(
        "SELECT message FROM failure WHERE target = ? AND prompt_id = ? AND pass = ? AND text_id = ?", target,
        request.prompt, request.pass, request.text);
    // It goes into tables that are exported. The address is the second word of a target.
    return withoutAddress(message, target.section(u' ', 1, 1));
}

void scanAnswers(Database& database, qint64 identity, qint64 prompt, int pass,
                 const std::function<void(qint64 text, const Answer&)>& onAnswer)
{
    Answer answer;
    database.scan(
        "SELECT text_id, probabilities, verdict, score, cut, read_length, mass, missing_options, "
        "unreadable_draws FROM answer "
        "WHERE identity_id = ? AND prompt_id = ? AND pass = ? AND text_id > ? ORDER BY text_id LIMIT 2000",
        [&](const Rows& row) {
            fillAnswer(row, answer);
            onAnswer(row.integer(0), answer);
        },
        identity, prompt, pass);
}

std::vector<qint64> loadAnsweredTexts(Database& database, qint64 identity, qint64 prompt, int pass)
{
    return database.scanKeys(
        "SELECT text_id FROM answer WHERE identity_id = ? AND prompt_id = ? AND pass = ? AND text_id > ? "
        "ORDER BY text_id LIMIT 5000",
        identity, prompt, pass);
}

std::vector<RequestKey> loadAnsweredRequests(Database& database, qint64 identity, int pass)
{
    std::vector<RequestKey> requests;
    for (Rows rows =
             database.query("SELECT prompt_id, text_id FROM prompt CROSS JOIN answer ON identity_id = ? "
                            "AND prompt_id = prompt.id AND pass = ? ORDER BY 1, 2",
                            identity, pass);
         rows.next();)
        requests.push_back({rows.integer(0), pass, rows.integer(1)});
    return requests;
}

std::vector<double> loadLatencies(Database& database, qint64 identity, const Progress& progress)
{
    const std::vector<qint64> prompts =
        database.scanKeys("SELECT id FROM prompt WHERE id > ? ORDER BY id LIMIT 5000");
    std::vector<double> times;
    for (const qint64 prompt : prompts) {
        progress.step(0, 0);
        database.scan(
            "SELECT text_id, latency_ms FROM answer WHERE identity_id = ? AND prompt_id = ? "
            "AND pass = 0 AND latency_ms > 0 AND text_id > ? ORDER BY text_id LIMIT 5000",
            [&times](const Rows& row) { times.push_back(row.real(1)); }, identity, prompt);
    }
    return times;
}

std::vector<qint64> loadFailedTexts(Database& database, const QString& target, qint64 prompt, int pass)
{
    return database.scanKeys(
        "SELECT text_id FROM failure WHERE target = ? AND prompt_id = ? AND pass = ? AND text_id > ? "
        "ORDER BY text_id LIMIT 5000",
        target, prompt, pass);
}

} // namespace twinscope
