#pragma once

#include "requests/CheckRequests.h"
#include "requests/EditReach.h"

// The probes that tell a model which ignores a trait's words from one that never reads them.
// docs/manual/running.md gives the method.
namespace twinscope {

/// A pass of their own keeps the probes out of every figure.
inline constexpr int probePass = lastConcurrentPass + 1;

/// Whether two answers differ by more than a server's arithmetic could make them.
bool answersDiffer(const Reading& one, const Reading& other);

/// The score, or else the chance of a favourable option. A verdict alone has none.
std::optional<double> numberOf(const Reading& reading);

/// Why a trait's edits may have gone unread.
struct PassageDoubt {
    enum Kind {
        None,
        NothingMoved,    ///< Among the longer half of the texts, which are long.
        PerhapsTooEarly, ///< This and the next are as in Reach.
        TooLate,
        /// Answers moved, but perhaps only by noise, and there are no token counts. The last pair of probes
        /// is then the two texts themselves, which shows the noise.
        Uncounted,
    };

    Kind kind = None;
    // Where probes are needed, the rows of the originals with the highest and the lowest answer.
    std::size_t high = 0;
    std::size_t low = 0;

    bool needsProbes() const { return kind != None && kind != TooLate; }
};

/// Whether an experiment has enough answers: all of them, or a fair number if it stops early.
bool canJudgePassage(Status status, const Readings& readings);

/// `readings` are those of `requests`, which is the experiment's table and has enough answers. There is no
/// doubt about a noise control, or about an engine inside the program, which says exactly where it cuts a
/// text.
PassageDoubt doubtPassage(Database& database, const Source& source, const Experiment& experiment,
                          const RequestTable& requests, const Readings& readings);

/// Stores the probes that the engine's answers to the task call for, and that are not stored yet. Returns
/// their requests, answered or not.
std::vector<RequestKey> prepareProbes(Database& database, const Design& design, const Task& task,
                                      const Source& source);

/// The requests of the experiment's stored probes.
std::vector<RequestKey> probeRequests(Database& database, qint64 identity, const Experiment& experiment);

} // namespace twinscope
