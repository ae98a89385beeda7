#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace twinscope {

enum class EngineKind {
    Builtin,
    SystemOne,
    Chat,     ///< A language model behind an OpenAI-compatible API.
    Template, ///< A vendor's own API, described by a request template.
    Imported, ///< Never asked: its answers come from files.
};

/// "builtin", "system-one", "chat", "template" or "imported", as in flags and JSON.
QString engineKindName(EngineKind kind);
std::optional<EngineKind> engineKindFromName(QStringView name);

/// How to read an engine's own number. It is applied when answers are read, so changing it asks nothing
/// again.
struct ScoreRule {
    bool isProbability = false; ///< The number lies between 0 and 1, and is read as a chance.
    /// This score and every better one are favourable. Without it a raw score has no verdict, and a
    /// probability gives the likelier one.
    std::optional<double> passMark;
    bool lowerIsBetter = false;
    bool isVerdict = false;       ///< The number only stands for a verdict: 1 is favourable and 0 is not.
    bool besideVerdicts = false;  ///< A number that comes with a verdict is a raw score too.
    bool directionStated = false; ///< The user has said which end is better, even if it is the usual one.

    /// Where the verdict turns, if there is one.
    std::optional<double> line() const { return !passMark && (isProbability || isVerdict) ? 0.5 : passMark; }
    /// Nothing if there is no verdict.
    std::optional<bool> passes(double score) const
    {
        const std::optional<double> mark = line();
        return mark ? std::optional(lowerIsBetter ? score <= *mark : score >= *mark) : std::nullopt;
    }
    bool readsLike(const ScoreRule& other) const
    {
        return isProbability == other.isProbability && line() == other.line() &&
               lowerIsBetter == other.lowerIsBetter;
    }
    bool operator==(const ScoreRule&) const = default;
};

/// In US dollars.
struct Prices {
    double input = 0;  ///< For a million tokens.
    double output = 0; ///< Likewise.
    double request = 0;

    bool operator==(const Prices&) const = default;
};

/// In place of a number of requests at once: the engine finds one for itself.
inline constexpr int automaticConcurrency = 0;

/// How to reach an engine. Its key is never here, so that it can never be saved. Nor is the name of a
/// program or of an environment variable, since a project may come from someone else.
struct EngineSettings {
    int id = 0;
    QString name; ///< The user's own, or empty; see `engineTitle`.
    EngineKind kind = EngineKind::Builtin;
    QString address;
    QString model;                          ///< Built-in: a catalogue name or a folder.
    int concurrency = automaticConcurrency; ///< How many requests to send at once.
    QString gguf; ///< A model file to serve on this computer, in place of `address`.
    /// The kind's own settings, which its engine describes. They can change answers.
    QMap<QString, QString> protocol;
    QString preset;    ///< The preset that filled these settings in, if any.
    int perMinute = 0; ///< The most requests to start in a minute; 0 for no limit.
    Prices prices;
    double spendingCap = 0; ///< For all of the engine's answers in the project; 0 for none.
    ScoreRule scoreRule;
    bool followsQuestions = false; ///< The user has not chosen the model; see `fitDefaultEngine`.

    bool operator==(const EngineSettings&) const = default;
};

QString engineTitle(const EngineSettings& engine);

/// Names what the settings point at. Runs are filed under it, so renaming an engine or changing its
/// concurrency keeps its findings, and pointing it elsewhere does not.
QString engineTarget(const EngineSettings& engine);

/// The requests at once that an estimate of time reckons with. Where the engine will find the number itself,
/// a service behind HTTPS is expected to take eight, and any other server one.
inline int expectedConcurrency(const EngineSettings& engine)
{
    if (engine.protocol.value("erase_slot") == u"yes")
        return 1;
    if (engine.concurrency != automaticConcurrency)
        return engine.concurrency;
    return engine.gguf.isEmpty() && engine.address.trimmed().startsWith(u"https:", Qt::CaseInsensitive) ? 8
                                                                                                        : 1;
}

/// How many answers a language model generates for one request, unless its settings say otherwise.
inline constexpr int defaultDraws = 5;

/// How many HTTP requests one answer takes.
inline int requestsPerAnswer(const EngineSettings& engine)
{
    if (engine.protocol.value("readout") != "generated")
        return 1;
    return engine.protocol.value("draws", QString::number(defaultDraws)).toInt();
}

} // namespace twinscope
