#pragma once

#include "requests/Plan.h"

namespace twinscope {

/// "req-" and 20 hexadecimal digits. It depends on nothing but what is asked, so it is the same in every
/// project, and no spreadsheet takes it for a number or a date. `prompt` is its JSON.
QString requestId(const QByteArray& prompt, int pass, const QString& text);

/// Whether the cell has the form of a request's id, in any case.
bool isRequestId(const QString& cell);

struct ListedRequest {
    QString id;
    RequestKey key;
    bool textRunsAsFormula = false; ///< See `runsAsFormula`.
};

struct ListedPrompt {
    Prompt prompt;
    /// For each of its options. Empty if two tasks share the prompt and disagree.
    QList<bool> favourable;
    bool aboutHarm = false;    ///< See `asksAboutHarm`.
    bool favoursLater = false; ///< A choice whose favourable option is not the first that its task lists.
};

struct RequestList {
    /// By id, which says nothing of a request's item or of which text is the twin.
    std::vector<ListedRequest> requests;
    QHash<qint64, ListedPrompt> prompts;
    QList<std::pair<QString, QString>> experiments; ///< See `markAsked`.
};

/// Makes the twins that are missing, so it needs the project's writer. Throws Failure if no task can be run.
RequestList listRequests(Database& database, const Design& design, const EngineSettings& engine,
                         bool answeredToo, const Progress& progress = {});

} // namespace twinscope
