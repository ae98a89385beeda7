#pragma once

#include "core/Progress.h"
#include "design/Answer.h"
#include "design/EngineSettings.h"
#include "design/Prompt.h"
#include "store/Charge.h"
#include "store/Database.h"
#include "store/TextStore.h"

#include <QSet>

namespace twinscope {

/// A request as the store knows it. Texts and prompts are stored once for each content, so two requests
/// have the same key exactly when an engine would be sent the same thing.
struct RequestKey {
    qint64 prompt = 0;
    int pass = 0; ///< 1 asks again what pass 0 has asked.
    qint64 text = 0;

    auto operator<=>(const RequestKey&) const = default; // NOLINT(modernize-use-nullptr)
};

/// What gave a set of answers: a model version, with its precision, readout and template.
struct Identity {
    qint64 id = 0; ///< 0 until the engine has answered.
    QString modelVersion;
};

/// Totals over one identity's answers.
struct Usage {
    qint64 answers = 0;
    double latencyMs = 0;
    double cost = 0;
    // Of the answers that were stored with no cost, as they are until prices are entered.
    qint64 unpricedAnswers = 0;
    double unpricedInput = 0;
    double unpricedOutput = 0;

    double spent(const Prices& prices) const;
};

Usage loadUsage(Database& database, qint64 identity);

/// Adds to what `target` (see `engineTarget`) was billed without an answer.
void storeCharges(Database& database, const QString& target, const std::vector<Charge>& charges);

/// The total of those charges in US dollars. Any that were stored with no cost are reckoned at `prices`.
double loadCharged(Database& database, const QString& target, const Prices& prices);

/// 0 if no run has been planned with this prompt.
qint64 findPrompt(Database& database, const Prompt& prompt);
qint64 storePrompt(Database& database, const Prompt& prompt);
Prompt loadPrompt(Database& database, qint64 row);

/// 0 if no engine has answered as this identity.
qint64 findIdentity(Database& database, const QString& modelVersion, const Json& details);

/// Notes that `target` (see `engineTarget`) answers as this identity from now on. `server` is what the server
/// said of itself, for the record.
Identity startRun(Database& database, const QString& target, const QString& modelVersion, const Json& details,
                  const Json& server);

/// The identities that `target` has answered as, the latest first, each with the number of its last run.
QList<std::pair<Identity, qint64>> loadIdentities(Database& database, const QString& target);

/// Notes that experiments, each a key and its inputs, are being asked. That later tells "partial" and "out of
/// date" from "not run".
void markAsked(Database& database, const QString& target,
               const QList<std::pair<QString, QString>>& experiments);

/// The inputs that each experiment has been asked with.
QHash<QString, QSet<QString>> loadAsked(Database& database, const QString& target);

/// Notes that an experiment is being asked, and stops early for this identity and later ones. One that stops
/// early already stays as it is.
void markStoppingEarly(Database& database, const QString& target,
                       const std::pair<QString, QString>& experiment, qint64 firstIdentity);
void unmarkStoppingEarly(Database& database, const QString& target);

/// The key and inputs of each experiment that stops early.
QSet<std::pair<QString, QString>> loadStoppingEarly(Database& database, const QString& target,
                                                    qint64 identity);

/// Keeps the first answer if there already is one.
void storeAnswer(Database& database, qint64 identity, const RequestKey& request, const Answer& answer);
void storeFailure(Database& database, const QString& target, const RequestKey& request,
                  const QString& message);

qint64 countAnswers(Database& database);
/// Unlike counting the answers, it is quick on a project of any size.
bool holdsAnswers(Database& database);
std::optional<Answer> loadAnswer(Database& database, qint64 identity, const RequestKey& request);
QString loadFailure(Database& database, const QString& target, const RequestKey& request);

/// Calls back with each text's answer, without its latency, usage and reply.
void scanAnswers(Database& database, qint64 identity, qint64 prompt, int pass,
                 const std::function<void(qint64 text, const Answer&)>& onAnswer);

/// The texts that have an answer, ascending.
std::vector<qint64> loadAnsweredTexts(Database& database, qint64 identity, qint64 prompt, int pass);

/// All that the identity answered in a pass, ascending. It is meant for the small passes of the checks.
std::vector<RequestKey> loadAnsweredRequests(Database& database, qint64 identity, int pass);

/// How long each answer of the first pass took, in milliseconds. Imported answers were not timed.
std::vector<double> loadLatencies(Database& database, qint64 identity, const Progress& progress);

/// The texts whose last try failed, ascending. An answer to the same request outranks its failure.
std::vector<qint64> loadFailedTexts(Database& database, const QString& target, qint64 prompt, int pass);

} // namespace twinscope
