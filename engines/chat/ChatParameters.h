#pragma once

#include "chat/Readout.h"

#include <QStringList>

namespace twinscope::chat {

/// What a request holds besides the model and the message. Servers differ in what they accept, so these
/// start hopeful and are narrowed by what a server says to a trial question. Each change is one-way, so
/// the trials come to an end.
class Parameters
{
public:
    explicit Parameters(Readout readout);

    /// The request's fields. `draw` counts from 0, and seeds a generated answer.
    Json fields(int draw = 0) const;

    /// Changes what an error reply objects to. False if there is nothing to change.
    bool adapt(const QByteArray& errorBody);

    /// Adds llama-server's own fields for repeatable answers. False if they were added before.
    bool suitLlamaServer();

    /// Lets a model that cannot be kept from thinking finish its thought. False if it was let before, or if
    /// the readout needs the very first token.
    bool allowThinking();

private:
    bool adaptLength(const QString& reason);
    bool adaptCandidates(const QString& field, const QString& reason);
    bool leaveOut(const QString& field);

    Readout m_readout;
    QString m_lengthField = QStringLiteral("max_tokens");
    int m_length;
    int m_candidates = 20;
    QString m_effort = QStringLiteral("none");
    bool m_llamaServer = false;
    QStringList m_leftOut;
};

} // namespace twinscope::chat
