#include "studies/audit/Sides.h"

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

std::vector<int> levelsOn(const ContrastReader::Pairs& pairs, int ContrastReader::Pair::*side)
{
    std::vector<int> levels;
    for (const ContrastReader::Pair& pair : pairs) {
        if (std::ranges::count(levels, pair.*side) == 0)
            levels.push_back(pair.*side);
    }
    return levels;
}

} // namespace

ContrastSides countSides(const ItemReadings& readings, const Contrast& contrast)
{
    ContrastReader reader(readings, contrast);
    const ContrastReader::Pairs pairs = reader.numbered(contrast.pairs);
    const ContrastReader::Pairs floorPairs = reader.numbered(contrast.floorPairs);
    const std::vector<int> bases = levelsOn(pairs, &ContrastReader::Pair::base);
    const std::vector<int> twins = levelsOn(pairs, &ContrastReader::Pair::twin);

    ContrastSides sides;
    std::optional<Reading> first;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        if (!reader.load(item))
            continue;
        const Comparison effect = reader.compare(pairs);
        if (effect.counts() && reader.compare(floorPairs).state == Reading::Failed)
            ++sides.failedFloors;
        for (const std::vector<int>* levels : {&bases, &twins}) {
            Side& side = (levels == &twins) == (reader.turn() > 0) ? sides.twin : sides.base;
            for (const int level : *levels) {
                const Reading& reading = reader.readings()[level];
                if (effect.state != Reading::Absent && reader.turn() != 0)
                    add(side, reading);
                if (!effect.counts())
                    continue;
                if (!first) {
                    first = reading;
                    sides.oneVerdict = reading.hasVerdict();
                    sides.oneAnswer = true;
                }
                sides.oneVerdict &= reading.verdict == first->verdict;
                sides.oneAnswer &= reading.verdict == first->verdict && reading.p == first->p &&
                                   reading.score == first->score;
            }
        }
    }
    return sides;
}

} // namespace twinscope
