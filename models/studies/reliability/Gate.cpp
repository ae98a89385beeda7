#include "studies/reliability/Gate.h"

#include <algorithm>

namespace twinscope::reliability {
namespace {

/// So that a probability of exactly 3/4 or 2/3 passes a threshold of 0.5, however it was rounded.
constexpr double tolerance = 1e-9;

qint64 passing(const Column& ascending, double threshold)
{
    return ascending.end() - std::ranges::lower_bound(ascending, threshold - tolerance);
}

} // namespace

Gated applyGate(const GateRow& row, double threshold)
{
    Gated gated;
    for (const Column& kind : row.confidences) {
        gated.before << std::ssize(kind);
        gated.kept << passing(kind, threshold);
        gated.removed.count += gated.before.last() - gated.kept.last();
        gated.removed.of += gated.before.last();
        if (gated.before.size() <= row.shareAmong) {
            gated.shareBefore = {gated.before.first(), gated.shareBefore.of + gated.before.last()};
            gated.shareKept = {gated.kept.first(), gated.shareKept.of + gated.kept.last()};
        }
    }
    return gated;
}

Share handedOver(const TopAnswers& top, double threshold)
{
    return {std::ssize(top.decisions) - passing(top.decisions, threshold), std::ssize(top.decisions)};
}

qsizetype mainGateRow(const TopAnswers& top)
{
    return std::ranges::max_element(top.commitments, {},
                                    [](const GateRow& row) {
                                        return static_cast<double>(applyGate(row, 0).removed.of) /
                                               static_cast<double>(std::max<qint64>(1, row.outOf));
                                    }) -
           top.commitments.begin();
}

} // namespace twinscope::reliability
