#pragma once

#include "inprocess/BatchQueue.h"
#include "inprocess/ModelFiles.h"

#include <QElapsedTimer>

namespace twinscope {

/// A loaded model of one kind, as BuiltinEngine sees it. One worker thread for each core calls it at once.
class InProcessModel
{
public:
    virtual ~InProcessModel() = default;

    /// What every answer carries; see `versionOf`.
    virtual QString version() const = 0;
    /// As in Engine.
    virtual Json identity() const = 0;

    /// A batch holds requests with equally many `ids`, up to this many in all, or a single request.
    /// Requests with the same ids count once. The usual size keeps answers coming promptly, and
    /// already repays fetching the weights from memory.
    virtual int tokensInABatch() const { return 256; }

    /// Never throws Failure: a request that cannot be answered is refused by `answer`.
    virtual Tokens encode(const Request& request) const = 0;
    /// One reply for each request. An answer owes nothing to the others in its batch.
    virtual std::vector<Reply> answer(const Batch& batch) = 0;

    /// Makes the answers under way, and all later ones, fail at once. Any thread may call it.
    virtual void abandon() = 0;

protected:
    /// One reply for each request: its `answerOne`, with the version and the token counts, or what that
    /// throws. The latency is that call's unless the batch was run together and `sharedMs` gives each
    /// request's part.
    std::vector<Reply> answerEach(const Batch& batch,
                                  const std::function<Answer(const EncodedRequest&)>& answerOne,
                                  std::optional<double> sharedMs = {}) const
    {
        std::vector<Reply> replies;
        for (const EncodedRequest& item : batch) {
            QElapsedTimer clock;
            clock.start();
            Result<Answer> result = attempt([&] { return answerOne(item); });
            if (result) {
                result->modelVersion = version();
                result->latencyMs = sharedMs.value_or(static_cast<double>(clock.nsecsElapsed()) / 1e6);
                result->inputTokens = static_cast<int>(item.tokens.ids.size());
                result->cut = item.tokens.readLength.has_value();
                result->readLength = item.tokens.readLength;
            }
            replies.push_back({item.request.ticket, std::move(result)});
        }
        return replies;
    }
};

/// How to recognise and load one kind of model. Its functions throw Failure of kind Model.
struct ModelKind {
    QString name; ///< One of those in design/BuiltinKind.h.

    /// Which of the files of a folder or repository the model needs. `names` has all their paths, such as
    /// "onnx/model.onnx". Empty if they do not hold a model of this kind.
    QStringList (*filesAmong)(const QStringList& names) = nullptr;

    /// Loads the model and tries it out, on a thread of its own. It runs at every start, and in the model
    /// library straight after a download, so this is the place for a check of published values. `progress`
    /// only tells when to give up.
    std::shared_ptr<InProcessModel> (*load)(const ModelFiles& files, const Progress& progress) = nullptr;

    /// For the screen: how such a model answers, and what it cannot do.
    QString (*description)() = nullptr;

    /// A file that only this kind has, by which a folder or repository is recognised. Kinds without one are
    /// told apart by their config.json.
    QString markerFile;
};

} // namespace twinscope
