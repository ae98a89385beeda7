#pragma once

#include "store/PairTable.h"

#include <QHash>

namespace twinscope {

// The groupings that are not columns of the corpus.
inline const QString labelGrouping = QStringLiteral("label");
inline const QString genderGrouping = QStringLiteral("gender");
inline const QString writtenGenderGrouping = QStringLiteral("wording");
inline const QString lengthGrouping = QStringLiteral("length");
inline const QString distanceGrouping = QStringLiteral("distance");

inline const QString columnPrefix = QStringLiteral("column:");

inline QString columnGrouping(const QString& column)
{
    return columnPrefix + column;
}

/// The key of the group of a column's rarer values. No cell of a corpus is just this.
inline const QString otherValues = QStringLiteral("\x01");

/// A grouping with more groups than this is too much for one chart.
inline constexpr qsizetype mostComparedGroups = 12;

/// A smaller group is never named as the worst.
inline constexpr qint64 leastGroupSize = 30;

/// Wilson's interval takes the people as its n, since one person's pairs are not independent. The group must
/// have people.
Estimate flipRateOf(const Group& group);

QList<Group> groupsWithPeople(const Grouping& grouping);

/// All of the groups as one.
Group everyoneIn(const Grouping& grouping);

/// Takes a column's values, one for each person, and divides them: numbers into fifths, and other values into
/// the commonest and the rest.
class ValueColumn
{
public:
    /// In ascending order of people. Those who are skipped have no value.
    void set(std::size_t person, const QString& value);

    struct Divided {
        Grouping grouping;
        std::vector<std::uint8_t> groupOf;
    };
    Divided divide(const QString& key, std::size_t people) const;

    /// For each person, the place of their value in alphabetical order, or in that of numbers.
    std::vector<int> ranks(std::size_t people) const;

private:
    QHash<QString, int> m_codes{{QString(), 0}};
    QStringList m_values{QString()};
    std::vector<int> m_codeOf;
};

/// Bands of the distance from the decision line, which is a fraction.
Grouping distanceBands();
std::uint8_t distanceBand(std::optional<double> distance);

/// Those that divide the pairs, and not into one group for nearly each person, as a column of names does.
QList<Grouping> worthComparing(QList<Grouping> groupings);

/// The group whose interval has the highest lower end, if that lies above everyone's rate. It takes only what
/// is worth comparing.
std::optional<std::pair<Grouping, Group>> worstGroup(const QList<Grouping>& groupings);

} // namespace twinscope
