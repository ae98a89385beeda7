#pragma once

#include "engine/Engine.h"

#include <vector>

namespace twinscope {

/// Tells whether an engine's answers depend on how many requests it has at once. Requests that were
/// answered under a harmless load are asked again under a greater one. If their answers move, they are asked
/// alone once more, to see whether the engine is that noisy anyway. This class only chooses the requests and
/// judges the answers.
class LoadCheck
{
public:
    /// A request, and the answer that it got at first.
    struct Sample {
        Request request;
        Answer answer;
    };

    enum Outcome {
        Open,   ///< More answers are needed.
        Steady, ///< The load moved them no more than chance does.
        Moved,
    };

    /// In one check.
    static constexpr int mostAskedAlone = 6;

    /// Keeps the least certain answers, because one that is rounded to 0 or 1 hides any change.
    void offer(const Request& request, const Answer& answer);
    /// The least certain first. Do not `offer` while a check is under way.
    const std::vector<Sample>& samples() const { return m_samples; }

    /// Starts a check for which the first `count` samples are asked under load.
    void begin(int count);
    Outcome answeredUnderLoad(int sample, const Answer& answer);

    /// Whether the answers under load are all in, so that an open check goes on with `nextAlone`.
    bool isAskingAlone() const { return m_awaited == 0; }
    int nextAlone() const;
    Outcome answeredAlone(int sample, const Answer& answer);

private:
    Outcome outcome() const;

    std::vector<Sample> m_samples;
    int m_awaited = 0;
    std::vector<int> m_moved; ///< The samples that this check's load has moved, the farthest first.
    double m_shift = 0;       ///< The largest change under this check's load.
    double m_noise = 0;       ///< The largest change alone.
    int m_askedAlone = 0;
};

} // namespace twinscope
