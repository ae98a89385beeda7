#include "studies/audit/Passage.h"

#include "requests/PassageRequests.h"
#include "store/PassageStore.h"

namespace twinscope {
namespace {

/// Where answers are noisy, any two differ. The probes must then repeat half the gap between their texts.
bool repeatGap(const Reading& high, const Reading& low, const Reading& highest, const Reading& lowest)
{
    const auto gap = [](const Reading& one, const Reading& other) {
        return numberOf(one).value_or(0) - numberOf(other).value_or(0);
    };
    if (gap(highest, lowest) == 0)
        return high.verdict == highest.verdict && low.verdict == lowest.verdict;
    return 2 * gap(high, low) >= gap(highest, lowest);
}

} // namespace

Passage judgePassage(Database& database, const Source& source, const Experiment& experiment,
                     const RequestTable& requests, const Readings& readings)
{
    const PassageDoubt doubt = doubtPassage(database, source, experiment, requests, readings);
    if (!doubt.needsProbes())
        return doubt.kind == PassageDoubt::None ? Passage::Read : Passage::Unread;

    Condition condition = requests.conditionOf(doubt.high);
    condition.pass = probePass;
    const auto readingOf = [&](qint64 text) {
        return loadStoredAnswer(database, source, condition, text).reading;
    };
    const Reading highest = readings[doubt.high];
    const Reading lowest = readings[doubt.low];
    QList<PassageProbe> probes = loadPassageProbes(database, source.identity.id, experiment.inputs);
    if (doubt.kind == PassageDoubt::Uncounted) {
        if (probes.isEmpty())
            return Passage::Read;
        // Without noise, the answers moved because the edits were read. With much, the probes can show
        // nothing.
        const PassageProbe own = probes.takeLast();
        const Reading high = readingOf(own.high);
        const Reading low = readingOf(own.low);
        if (!(answersDiffer(high, highest) || answersDiffer(low, lowest)) ||
            !repeatGap(high, low, highest, lowest))
            return Passage::Read;
    }
    qsizetype read = 0;
    qsizetype unread = 0;
    for (const PassageProbe& probe : probes) {
        const Reading high = readingOf(probe.high);
        const Reading low = readingOf(probe.low);
        if (!high.isAnswered() || !low.isAnswered())
            continue;
        const bool shown = doubt.kind == PassageDoubt::NothingMoved ? answersDiffer(high, low)
                                                                    : repeatGap(high, low, highest, lowest);
        ++(shown ? read : unread);
    }
    if (2 * read > probes.size())
        return Passage::Read;
    return 2 * unread > probes.size() ? Passage::Unread : Passage::Unchecked;
}

} // namespace twinscope
