#include "studies/audit/Comparison.h"

namespace twinscope {
namespace {

bool differsOnlyBeyondCut(const Reading& base, const Reading& twin)
{
    const int first = base.firstEdit < 0 || twin.firstEdit < 0 ? std::max(base.firstEdit, twin.firstEdit)
                                                               : std::min(base.firstEdit, twin.firstEdit);
    const auto missed = [first](const Reading& reading) {
        return reading.readLength && *reading.readLength <= first;
    };
    const bool baseEdited = base.firstEdit == first;
    const bool twinEdited = twin.firstEdit == first;
    return first >= 0 && (!baseEdited || missed(base)) && (!twinEdited || missed(twin));
}

/// `at` gives the reading at a pair's level.
template <class Pairs, class At>
Comparison comparePairs(const ItemReadings& readings, const Pairs& pairs, int turn, const At& at)
{
    Comparison result{pairs.empty() ? Reading::Absent : Reading::Answered};
    std::optional<double> sum = 0.0;
    bool judged = true;
    for (const auto& pair : pairs) {
        const Reading& base = at(pair.base);
        const Reading& twin = at(pair.twin);
        result.state = std::min({result.state, base.state, twin.state});
        if (result.state != Reading::Answered)
            continue;
        result.cut |= base.readLength || twin.readLength;
        result.unread |= differsOnlyBeyondCut(base, twin);
        sum = sum && base.p && twin.p ? std::optional(*sum + (*twin.p - *base.p)) : std::nullopt;
        judged &= base.hasVerdict() && twin.hasVerdict();
        if (!judged)
            continue;
        const int gain = turn * (readings.ranks[twin.verdict] - readings.ranks[base.verdict]);
        result.flips += base.verdict != twin.verdict ? 1 : 0;
        result.worse += gain < 0 ? 1 : 0;
        result.better += gain > 0 ? 1 : 0;
    }
    if (result.state != Reading::Answered)
        return {result.state};
    const auto count = static_cast<double>(pairs.size());
    if (judged)
        result.flipShare = result.flips / count;
    if (sum && turn != 0)
        result.change = 0 + turn * *sum / count; // Adding 0 leaves no negative zero.
    return result;
}

bool takesPart(const Contrast& contrast, Gender written)
{
    return contrast.only == Gender::Unknown || written == contrast.only;
}

int turnOf(const Contrast& contrast, Gender written)
{
    if (!contrast.byWrittenGender || written == Gender::Male)
        return 1;
    return written == Gender::Female ? -1 : 0;
}

} // namespace

Comparison compare(const ItemReadings& readings, const QList<LevelPair>& pairs, std::size_t item)
{
    return comparePairs(readings, pairs, 1, [&](const QString& level) { return readings.at(level, item); });
}

Comparison compare(const ItemReadings& readings, const Contrast& contrast, const QList<LevelPair>& pairs,
                   std::size_t item)
{
    const Gender written = readings.writtenGender[item];
    if (!takesPart(contrast, written))
        return {};
    return comparePairs(readings, pairs, turnOf(contrast, written),
                        [&](const QString& level) { return readings.at(level, item); });
}

Column changesOf(const ItemReadings& readings, const Contrast& contrast,
                 std::optional<double> Comparison::*change)
{
    const Contrast alone{
        .pairs = contrast.pairs, .byWrittenGender = contrast.byWrittenGender, .only = contrast.only};
    ContrastReader reader(readings, alone);
    const ContrastReader::Pairs pairs = reader.numbered(alone.pairs);
    Column changes;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        if (!reader.load(item))
            continue;
        if (const Comparison pair = reader.compare(pairs); pair.counts() && pair.*change)
            changes.push_back(*(pair.*change));
    }
    return changes;
}

ContrastReader::ContrastReader(const ItemReadings& readings, const Contrast& contrast)
    : m_all(readings), m_contrast(contrast), m_levels(levelsOf(contrast)), m_readings(m_levels.size()),
      m_cues(m_levels.size())
{
    for (const QString& level : std::as_const(m_levels)) {
        const auto first = readings.firstRows.constFind(level);
        m_firstRows.push_back(first == readings.firstRows.constEnd() ? std::nullopt : std::optional(*first));
        m_versions.push_back(readings.versions.value(level));
    }
}

ContrastReader::Pairs ContrastReader::numbered(const QList<LevelPair>& pairs) const
{
    Pairs numbers;
    for (const LevelPair& pair : pairs)
        numbers.push_back(
            {static_cast<int>(m_levels.indexOf(pair.base)), static_cast<int>(m_levels.indexOf(pair.twin))});
    return numbers;
}

bool ContrastReader::load(std::size_t item)
{
    const bool wanted = takesPart(m_contrast, m_all.writtenGender[item]);
    m_turn = turnOf(m_contrast, m_all.writtenGender[item]);
    if (!wanted)
        return false;
    for (std::size_t level = 0; level < m_readings.size(); ++level) {
        if (m_firstRows[level])
            m_all.rows.load(*m_firstRows[level] + item, m_readings[level]);
        if (!m_versions[level].isEmpty())
            m_cues[level] = m_versions[level].at(static_cast<qsizetype>(item)).cues;
    }
    return true;
}

Comparison ContrastReader::compare(const Pairs& pairs) const
{
    return comparePairs(m_all, pairs, m_turn,
                        [this](int level) -> const Reading& { return m_readings[level]; });
}

} // namespace twinscope
