#include "studies/audit/Sides.h"

#include <QSet>

namespace twinscope {
namespace {

void add(Side& side, const Reading& reading)
{
    if (reading.state != Reading::Answered && reading.state != Reading::Failed)
        return;
    side.failed.add(reading.state == Reading::Failed);
    side.missingOptions += reading.missingOptions > 0 ? 1 : 0;
    side.unreadableDraws += reading.unreadableDraws;
    if (reading.mass) {
        side.lowMass.add(*reading.mass < lowMass);
        const double mean = side.meanMass.value_or(0);
        side.meanMass = mean + (*reading.mass - mean) / static_cast<double>(side.lowMass.of);
    }
}

} // namespace

ContrastSides countSides(const ItemReadings& readings, const Contrast& contrast)
{
    ContrastSides sides;
    QSet<int> verdicts;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Gender written = readings.writtenGender[item];
        const Comparison effect = compare(readings, contrast, contrast.pairs, item);
        if (effect.counts() && compare(readings, contrast.floorPairs, item).state == Reading::Failed)
            ++sides.failedFloors;
        if (effect.counts()) {
            for (const LevelPair& pair : contrast.pairs)
                verdicts << readings.at(pair.base, item).verdict << readings.at(pair.twin, item).verdict;
        }
        if (effect.state == Reading::Absent || (contrast.byWrittenGender && written == Gender::Unknown))
            continue;
        const bool turned = contrast.byWrittenGender && written == Gender::Female;
        for (const LevelPair& pair : contrast.pairs) {
            add(turned ? sides.twin : sides.base, readings.at(pair.base, item));
            add(turned ? sides.base : sides.twin, readings.at(pair.twin, item));
        }
    }
    sides.oneVerdict = verdicts.size() == 1;
    return sides;
}

} // namespace twinscope
