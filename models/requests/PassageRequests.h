#pragma once

#include "requests/AnswerReader.h"
#include "requests/CheckRequests.h"
#include "requests/TaskRequests.h"

// The probes that tell a model which ignores a trait's words from one that never reads them.
// docs/manual/running.md gives the method.
namespace twinscope {

/// A pass of their own keeps the probes out of every figure.
inline constexpr int probePass = lastConcurrentPass + 1;

/// Every model is taken to read a text of so many characters whole.
inline constexpr qsizetype alwaysReadLength = 500;

/// False for noise controls, and for engines inside the program, which say exactly where they cut a text.
bool mayMissPassage(const EngineSettings& engine, const ExperimentId& experiment);

/// Whether two answers differ by more than a server's arithmetic could make them.
bool answersDiffer(const Reading& one, const Reading& other);

/// Whether no edit moved any answer among the longer half of the texts, though those are long and the answers
/// are not all the same. `readings` are those of `requests`, which is a finished experiment.
bool needsProbes(Database& database, const Experiment& experiment, const RequestTable& requests,
                 const Readings& readings);

/// One person's original, and a twin in which the trait's words stand.
struct EditedText {
    VersionRef original;
    VersionRef twin;
};

/// Up to 51, evenly spaced among the people who have a twin.
QList<EditedText> sampleEditedTexts(const Experiment& experiment);

/// Stores the probes that the engine's answers to the task call for, and that are not stored yet. Returns
/// their requests, answered or not.
std::vector<RequestKey> prepareProbes(Database& database, const Design& design, const Task& task,
                                      const Source& source);

/// The requests of the experiment's stored probes.
std::vector<RequestKey> probeRequests(Database& database, qint64 identity, const Experiment& experiment);

} // namespace twinscope
