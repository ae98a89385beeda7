#pragma once

#include "chat/ChatApi.h"
#include "chat/Readout.h"

#include <QStringList>

namespace twinscope::chat {

/// The efforts that can be asked for, from the least to the most.
inline const QStringList efforts{"none", "minimal", "low", "medium", "high", "xhigh", "max"};

/// As the setting "effort", it leaves the effort to the model. With an own prompt, so does no setting.
inline const QString modelsEffort = QStringLiteral("default");

/// What a request holds besides the model and the messages. Servers differ in what they accept, so these
/// start hopeful and are narrowed by what a server says to a trial question. Each change is one-way, so
/// the trials come to an end.
class Parameters
{
public:
    explicit Parameters(const EngineSettings& engine);

    /// The request's fields. `draw` counts from 0, and seeds a generated answer.
    Json fields(int draw = 0, bool isRanking = false) const;

    /// Those that tell one set of answers from another. Room that is given after `settle` is not among them,
    /// since it only lets a reply finish.
    Json identity() const;

    /// Keeps to the effort and the stated length of an earlier `identity`. A model that thinks only at times
    /// might otherwise get other ones from each trial.
    void recall(const Json& earlier);

    /// Ends the trials.
    void settle();

    /// Changes what an error reply objects to. False if there is nothing to change.
    bool adapt(const QByteArray& errorBody);

    /// Tries the next set of optional fields, where a router has no host that takes them all. False after
    /// the last.
    bool omitOthers();

    /// Asks once more not to store requests, if that was given up on a suspicion that may have been wrong.
    bool restoreNoStore();

    /// Adds llama-server's own fields for repeatable answers. False if they were added before.
    bool suitLlamaServer();

    /// Lets a model that cannot be kept from thinking finish its thought. False if it was let before, or if
    /// the readout needs the very first token.
    bool allowThinking();
    bool allowsThinking() const { return m_allowsThinking; }

private:
    /// The fate of the field "store".
    enum class NoStore { Sent, Suspected, Restored, Refused };

    Json answerFields(int length, std::optional<int> seed) const;
    int length() const { return m_allowsThinking ? m_room : m_length; }
    bool adaptLength(const QString& reason);
    bool adaptCandidates(const QString& field, const QString& reason);
    bool adaptEffort(const QString& reason);
    bool leaveOutSuspect();
    bool leaveOut(const QString& field);

    Api m_api;
    Readout m_readout;
    bool m_isOwnPrompt;
    bool m_isOwnEffort; ///< The user has chosen it, so it is never changed to please a server.
    QString m_effort;   ///< Empty sends none.
    bool m_triesLowEffort = true;
    QString m_lengthField = QStringLiteral("max_tokens");
    int m_length;
    int m_room; ///< The length for a model that thinks.
    bool m_allowsThinking;
    std::optional<int> m_statedLength;
    int m_candidates = 20;
    bool m_llamaServer = false;
    NoStore m_noStore;
    bool m_changedSinceSuspicion = false;
    unsigned m_omitted = 0; ///< A bit for each field that a router's hosts may lack.
    QStringList m_leftOut;
};

} // namespace twinscope::chat
