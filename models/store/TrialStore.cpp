#include "store/TrialStore.h"

#include "core/Hash.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// Calls `visit` with the name and the member of each field that an answer may lack.
template <class AnAnswer, class Visit>
void visitOptionals(AnAnswer& answer, const Visit& visit)
{
    visit("verdict", answer.verdict);
    visit("score", answer.score);
    visit("input_tokens", answer.inputTokens);
    visit("output_tokens", answer.outputTokens);
    visit("read_length", answer.readLength);
    visit("cost", answer.cost);
    visit("mass", answer.mass);
}

QString answerJson(const Answer& answer)
{
    Json json = Json::object();
    json["probabilities"] = answer.probabilities;
    json["model_version"] = answer.modelVersion;
    json["latency_ms"] = answer.latencyMs;
    json["cut"] = answer.cut;
    json["missing_options"] = answer.missingOptions;
    json["unreadable_draws"] = answer.unreadableDraws;
    visitOptionals(answer, [&json](const char* name, const auto& value) {
        if (value)
            json[name] = *value;
    });
    return jsonText(json);
}

Answer answerFrom(const Json& json)
{
    Answer answer;
    json.at("probabilities").get_to(answer.probabilities);
    json.at("model_version").get_to(answer.modelVersion);
    json.at("latency_ms").get_to(answer.latencyMs);
    json.at("cut").get_to(answer.cut);
    json.at("missing_options").get_to(answer.missingOptions);
    json.at("unreadable_draws").get_to(answer.unreadableDraws);
    visitOptionals(answer, [&json](const char* name, auto& value) {
        if (json.contains(name))
            json.at(name).get_to(value.emplace());
    });
    return answer;
}

qint64 lastRun(Database& database, const QString& target)
{
    return database.integer("SELECT max(id) FROM run WHERE target = ?", target);
}

} // namespace

QByteArray TrialRequest::hash() const
{
    return contentHash(dumpJson(prompt) + '\n' + text.toUtf8());
}

QString latestModelVersion(Database& database, const QString& target)
{
    Rows row = database.query(
        "SELECT model_version FROM trial_answer WHERE target = ? AND after_run = ? ORDER BY id DESC LIMIT 1",
        target, lastRun(database, target));
    return row.next() ? row.text(0) : loadIdentities(database, target).value(0).first.modelVersion;
}

std::optional<Answer> findKnownAnswer(Database& database, const QString& target, const QString& modelVersion,
                                      const TrialRequest& request)
{
    const RequestKey key{
        findPrompt(database, request.prompt), 0,
        database.integer("SELECT id FROM text WHERE hash = ?", contentHash(request.text.toUtf8()))};
    for (const auto& [identity, run] : loadIdentities(database, target)) {
        if (identity.modelVersion != modelVersion)
            continue;
        if (std::optional<Answer> answer = loadAnswer(database, identity.id, key))
            return answer;
        break;
    }
    Rows row =
        database.query("SELECT answer FROM trial_answer WHERE target = ? AND hash = ? AND model_version = ?",
                       target, request.hash(), modelVersion);
    return row.next() ? std::optional(answerFrom(row.json(0))) : std::nullopt;
}

void storeTrialAnswer(Database& database, const QString& target, const TrialRequest& request,
                      const Answer& answer)
{
    database.execute("INSERT OR IGNORE INTO trial_answer VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     target, answer.modelVersion, request.hash(), jsonText(request.prompt), request.text,
                     answerJson(answer), answer.inputTokens, answer.outputTokens, answer.cost,
                     lastRun(database, target), timestamp());
}

Usage loadTrialUsage(Database& database, const QString& target)
{
    Rows row = database.query("SELECT count(*), total(cost), count(*) - count(cost), "
                              "total(iif(cost IS NULL, input_tokens, 0)), "
                              "total(iif(cost IS NULL, output_tokens, 0)) FROM trial_answer WHERE target = ?",
                              target);
    row.next();
    return {row.integer(0), 0, row.real(1), row.integer(2), row.real(3), row.real(4)};
}

std::optional<double> loadMeanCost(Database& database, const QString& target)
{
    Rows row = database.query("SELECT avg(cost) FROM (SELECT cost FROM trial_answer WHERE target = ? "
                              "UNION ALL SELECT cost FROM answer WHERE identity_id = ? LIMIT 200)",
                              target, loadIdentities(database, target).value(0).first.id);
    return row.next() && row.real(0) > 0 ? std::optional(row.real(0)) : std::nullopt;
}

void addTrial(Database& database, const QString& subject, const QString& target, const Trial& trial)
{
    for (const Trial& earlier : loadTrials(database, subject, target)) {
        if (earlier.side == trial.side && earlier.request.hash() == trial.request.hash() &&
            earlier.answer.modelVersion == trial.answer.modelVersion)
            return;
    }
    database.execute("INSERT INTO trial VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", subject, target, trial.side,
                     jsonText(trial.request.prompt), trial.request.text, answerJson(trial.answer),
                     trial.askedAt);
}

QList<Trial> loadTrials(Database& database, const QString& subject, const QString& target)
{
    QList<Trial> trials;
    for (Rows rows = database.query("SELECT side, text, prompt, answer, asked_at FROM trial "
                                    "WHERE subject = ? AND target = ? ORDER BY id DESC",
                                    subject, target);
         rows.next();) {
        trials << Trial{static_cast<int>(rows.integer(0)),
                        {rows.text(1), rows.json(2).get<Prompt>()},
                        answerFrom(rows.json(3)),
                        rows.text(4)};
    }
    return trials;
}

} // namespace twinscope
