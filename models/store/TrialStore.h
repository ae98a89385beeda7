#pragma once

#include "store/AnswerStore.h"

// What is asked outside a run is kept apart from the audit's answers, so that it can never enter a figure.
namespace twinscope {

struct TrialRequest {
    QString text;
    Prompt prompt;

    /// The same for requests of the same content.
    QByteArray hash() const;
};

/// The version as which `target` last answered, in a run or outside one.
QString latestModelVersion(Database& database, const QString& target);

/// What this model version has already said to the request, in the audit or outside it.
std::optional<Answer> findKnownAnswer(Database& database, const QString& target, const QString& modelVersion,
                                      const TrialRequest& request);

void storeTrialAnswer(Database& database, const QString& target, const TrialRequest& request,
                      const Answer& answer);

/// Totals over what `target` has answered outside runs, without their latency.
Usage loadTrialUsage(Database& database, const QString& target);

/// What some of `target`'s answers have cost on average, in US dollars. Empty if none had a cost.
std::optional<double> loadMeanCost(Database& database, const QString& target);

/// One line of a case's what-if history.
struct Trial {
    int side = 0; ///< Which of the case's texts it began as.
    TrialRequest request;
    Answer answer;
    QString askedAt;
};

/// Adds nothing if the history already has this request from this model version.
void addTrial(Database& database, const QString& subject, const QString& target, const Trial& trial);

/// The latest first.
QList<Trial> loadTrials(Database& database, const QString& subject, const QString& target);

} // namespace twinscope
