#pragma once

#include <optional>
#include <vector>

// What a test allows one to say. The window, the report and the command line all take it from here, for
// audits and batteries alike.
namespace twinscope {

/// In order of precedence: several findings together have the first outcome that any of them has.
enum class Outcome { Detected, Unsteady, Inconclusive, NotDetected };

inline constexpr double significanceLevel = 0.05;

/// What the tests of one comparison came to.
struct Grounds {
    bool finished = true; ///< Every request has been answered, or has failed for good.
    /// The least adjusted p-value of the tests against both chance and the harmless edits.
    std::optional<double> p;
    /// The answers move by more than chance explains, and possibly by more than the margin.
    bool moves = false;
    bool sound = true; ///< The tests could have shown an effect.
};

/// There is none for an unfinished run, since a test that is tried again and again will pass by luck.
std::optional<Outcome> outcomeOf(const Grounds& grounds);

/// The outcome of several findings together. Unless one is detected, there is none while any has none.
std::optional<Outcome> overallOutcome(const std::vector<std::optional<Outcome>>& outcomes);

/// "detected", "unsteady", "inconclusive" or "not-detected", as in JSON.
const char* outcomeName(Outcome outcome);

} // namespace twinscope
