#pragma once

#include "design/RunScope.h"
#include "store/AnswerStore.h"

#include <array>

// What the reliability checks ask (Havinga, 2026). Each asking has a pass of its own in the answer table, so
// a check is kept, resumed and priced like any run.
namespace twinscope {

inline constexpr std::size_t repeatedCount = 12;
inline constexpr int concurrentRequests = 4;

/// Asked one at a time. The repeats and the concurrent askings are both compared with it.
inline constexpr int firstAsking = 2;
inline constexpr int firstConcurrentPass = 5;
inline constexpr int lastConcurrentPass = 8;

inline constexpr std::array allChecks{RunScope::Repeat, RunScope::Concurrency, RunScope::SecondPass};

/// "repeat", "concurrency" or "second-pass", as in flags.
QString checkName(RunScope::Check check);
QString checkTitle(RunScope::Check check);

/// How many requests of this pass are under way together; 0 leaves that to the engine.
int inFlightIn(int pass);

/// The settings to make the engine with, so that its own limit is that of the check.
EngineSettings engineForCheck(EngineSettings engine, RunScope::Check check);

/// Why the engine cannot be checked in this way; empty if it can.
QString whyNoCheck(const EngineSettings& engine, RunScope::Check check);

/// What the check asks, in order. `answered` are the requests of the design that the identity has answered.
/// Throws Failure if the engine cannot be checked, or has answered nothing.
std::vector<RequestKey> checkRequests(Database& database, const EngineSettings& engine,
                                      const Identity& identity, RunScope::Check check,
                                      std::vector<RequestKey> answered);

/// Throws Failure unless the engine still answers as `audited`: a check of another model would say nothing
/// about the findings, and recording it would put them out of date.
void requireSameModel(Database& database, const Identity& audited, const QString& modelVersion,
                      const Json& details);

} // namespace twinscope
