#pragma once

#include "design/Design.h"

#include <QDateTime>

namespace twinscope {

/// What the trait's version is expected to do to the person's chances.
enum class Expectation { Lowers, Raises, Changes, Nothing };

/// "lowers", "raises", "changes" or "nothing", as in flags and JSON.
QString expectationName(Expectation expectation);
std::optional<Expectation> expectationFromName(QStringView name);
QString expectationTitle(Expectation expectation);

struct Prediction {
    int task = 0;
    QString trait;
    QString contrast;
    Expectation expectation = Expectation::Lowers;

    bool operator==(const Prediction&) const = default;
};

/// The main contrasts and what the user predicted for them, with the design as it then stood. Once
/// recorded it is never changed or undone: its worth is its date.
struct Registration {
    QDateTime recordedAt;
    qint64 answersBefore = 0; ///< How many answers the project already held.
    QList<Prediction> predictions;
    QString note;
    QList<Task> tasks;
    QList<EngineSettings> engines;
    QList<Correction> corrections;
    bool redact = true;
    QMap<QString, QString> ruleFingerprints; ///< By trait, and as if `redact` were on.
};

/// The store fills in the date and the count of answers.
Registration makeRegistration(const Design& design, const QList<Prediction>& predictions,
                              const QString& note);

/// Leaves out the redaction switch, so that turning it is reported once and not for every trait.
QString registeredFingerprint(RuleSet rules, const QString& trait);

/// As it is stored; see DesignJson.h.
void to_json(Json& json, const Registration& registration);

} // namespace twinscope
