#include "store/TrialStore.h"

#include "core/Hash.h"
#include "core/JsonFields.h"

namespace twinscope {
namespace {

qint64 lastRun(Database& database, const QString& target)
{
    return database.integer("SELECT max(id) FROM run WHERE target = ?", target);
}

} // namespace

void listFields(JsonFields& field, Answer& answer)
{
    field("probabilities", answer.probabilities);
    field("model_version", answer.modelVersion);
    field("latency_ms", answer.latencyMs);
    field("cut", answer.cut);
    field("missing_options", answer.missingOptions);
    field("unreadable_draws", answer.unreadableDraws);
    field("verdict", answer.verdict);
    field("score", answer.score);
    field("input_tokens", answer.inputTokens);
    field("output_tokens", answer.outputTokens);
    field("read_length", answer.readLength);
    field("cost", answer.cost);
    field("mass", answer.mass);
    field.unlessEmpty("reply", answer.reply);
}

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
    return row.next() ? std::optional(row.json(0).get<Answer>()) : std::nullopt;
}

void storeTrialAnswer(Database& database, const QString& target, const TrialRequest& request,
                      const Answer& answer)
{
    database.execute("INSERT OR IGNORE INTO trial_answer VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     target, answer.modelVersion, request.hash(), jsonText(request.prompt), request.text,
                     jsonText(answer), answer.inputTokens, answer.outputTokens, answer.cost,
                     lastRun(database, target), timestamp());
}

Usage loadTrialUsage(Database& database, const QString& target)
{
    const Rows row =
        database.row("SELECT count(*), total(cost), count(*) - count(cost), "
                     "total(iif(cost IS NULL, input_tokens, 0)), "
                     "total(iif(cost IS NULL, output_tokens, 0)) FROM trial_answer WHERE target = ?",
                     target);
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
                     jsonText(trial.request.prompt), trial.request.text, jsonText(trial.answer),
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
                        rows.json(3).get<Answer>(),
                        rows.text(4)};
    }
    return trials;
}

} // namespace twinscope
