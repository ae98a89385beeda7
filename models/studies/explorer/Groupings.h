#pragma once

#include "present/blocks/Section.h"

#include <QHash>

namespace twinscope {

// The groupings that are not columns of the corpus.
inline const QString labelGrouping = QStringLiteral("label");
inline const QString genderGrouping = QStringLiteral("gender");
inline const QString wordingGrouping = QStringLiteral("wording");
inline const QString lengthGrouping = QStringLiteral("length");
inline const QString distanceGrouping = QStringLiteral("distance");

QString columnGrouping(const QString& column);

struct Group {
    QString key; ///< A value or a band of values; empty for none.
    Share flips; ///< Out of pairs.
    qint64 people = 0;

    /// Wilson's interval takes the people as its n, since one person's pairs are not independent.
    std::optional<Estimate> flipRate() const;
};

/// One way to divide the pairs, to filter by and to look for where flips gather.
struct Grouping {
    QString key;
    QList<Group> groups; ///< At most 256, so that a byte names one.
    bool ordered = false;

    qsizetype indexOf(const QString& group) const;
};

QString groupingTitle(const QString& grouping);
QString groupTitle(const QString& grouping, const QString& group);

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

/// A bar's link names its grouping and group.
std::pair<QString, QString> parseGroupLink(const QString& link);

/// Those that divide the pairs, and not into one group for nearly each person, as a column of names does.
QList<Grouping> worthComparing(QList<Grouping> groupings);

// These two take only what is worth comparing.

/// The flip rate of each group, marked as exploratory. `subject` says what was compared.
Chart groupChart(const Grouping& grouping, const QString& subject);

/// Names and links the group whose interval has the highest lower end, if that lies above everyone's rate.
Paragraph worstGroup(const QList<Grouping>& groupings);

} // namespace twinscope
