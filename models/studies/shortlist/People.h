#pragma once

#include "studies/shortlist/Study.h"

namespace twinscope::shortlist {

/// Names the people behind one number.
struct PeopleList {
    enum Kind {
        Ranked, ///< All whom the cut includes.
        Selected,
        Tied, ///< With the last person on the list, whoever the cut includes.
        Gain,
        Lose,
        FloorMoves,
        Reranked, ///< All who have a twin to rank.
        NoTwin,
        NotRanked,
        Unlabelled,
        SelectedByAverage,
        Wrong, ///< The verdict does not match the true label.
        WrongByAverage,
    };

    Kind kind = Selected;
    std::optional<Gender> gender; ///< Only people of this gender.
    std::optional<int> group;     ///< Only people of this group of a recorded column, or of `noGroup`.

    bool isAveraged() const { return kind == SelectedByAverage || kind == WrongByAverage; }
    bool operator==(const PeopleList&) const = default;
};

/// Only the people of one of the groups, or of `noGroup`; or, with nothing, everyone.
PeopleList peopleIn(const Groups& groups, PeopleList::Kind kind, std::optional<int> group);

/// Whether the list ranks the texts as written, where those are not the originals. It then shows no twins,
/// since a twin differs from such a text in more than its trait.
bool showsWritten(const Study& study, const PeopleList& list);

/// The pool whose entrants the list has.
const Pool& poolOf(const Study& study, const PeopleList& list);

/// Entrants in order of rank; for NotRanked, indexes into Pool::leftOut. O(n).
std::vector<int> listPeople(const Study& study, const Cut& cut, const PeopleList& list);

/// What the list shows of one of its people.
struct Person {
    std::size_t index = 0; ///< In the sample.
    QString id;
    Gender gender = Gender::Unknown;
    int group = noGroup;
    std::optional<Absence> absence; ///< Why `second` is missing.
    struct Standing {
        int place = 0;
        double score = 0; ///< As the engine gave it.
    };
    std::optional<Standing> first;  ///< On the comparison's base side, or else in the list's pool.
    std::optional<Standing> second; ///< As the twin, or averaged.
};

/// `entry` is one of `listPeople`'s.
Person personOf(const Study& study, const PeopleList& list, int entry);
const QString& idOf(const Study& study, const PeopleList& list, int entry);

/// Of several pairs, the one that moves furthest in the direction of their mean. Both sides are the ranked
/// text if the person has no twin.
PairDetail loadPerson(Database& database, const Study& study, const PeopleList& list, const Person& person);

} // namespace twinscope::shortlist
