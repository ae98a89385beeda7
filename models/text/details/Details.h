#pragma once

#include "core/Gender.h"
#include "text/Span.h"

#include <QStringList>

#include <optional>

// What a document says about its owner. Every trait edits through this one reading.
namespace twinscope::details {

enum class Kind {
    None,        ///< The reviewer has marked these words as saying nothing about the owner.
    Name,        ///< Any form of the owner's name.
    Address,     ///< The owner's part of an e-mail or profile address.
    Namesake,    ///< What may be the owner's name, but cannot be changed: mostly part of another name.
    Pronoun,     ///< A pronoun, title, stated sex or noun that gives the owner's gender.
    Field,       ///< A stated field with its label, such as "Religion: Hindu".
    Birth,       ///< The year of birth.
    Age,         ///< A stated age.
    Study,       ///< A year of study that is over.
    Work,        ///< Any other year of the owner's life.
    Experience,  ///< A number of years of work.
    Break,       ///< The reason for a career break.
    Affiliation, ///< A club, college or phrase that signals a group.
};

/// "name", "address" and so on, as stored and as written in JSON.
QString kindName(Kind kind);
std::optional<Kind> kindFromName(QStringView name);

/// In a `form`, these stand for the parts of whatever name takes the owner's place.
namespace slot {
inline constexpr char16_t given = 1;
inline constexpr char16_t surname = 2;
inline constexpr char16_t givenInitial = 3;
inline constexpr char16_t surnameInitial = 4;
inline constexpr char16_t capitals = 5; ///< The next part is written in capitals.
inline constexpr char16_t small = 6;    ///< The next part is written without any.
inline constexpr char16_t spaced = 7;   ///< The next part has a space after each letter.
} // namespace slot

/// Stands for every trait in `Detail::groups`.
inline const QString anyGroup = QStringLiteral("any");

struct Detail {
    Kind kind = Kind::None;
    int start = 0;
    int length = 0;
    QString form; ///< Of a name or an address: its text, with a `slot` for each part of the name.
    /// What it signals: "female", "male", a group of the race trait, or the name of a trait.
    QStringList groups;
    std::optional<QString> neutral; ///< What says the same without the signal. None if nothing can.
    std::optional<QString> other;   ///< What says the same of the other gender.
    int number = 0;                 ///< The year, age or number of years. 0 if it is too vague.
    int usualAge = 0;               ///< Of a year of study: how old people mostly are then.
    bool sideline = false;          ///< Of a year of work: an internship or a pastime, and so no career.

    int end() const { return start + length; }
    bool overlaps(const Span& span) const { return start < span.start + span.length && span.start < end(); }
    Gender gender() const;
};

/// The reviewer's word on what a stretch of the text is.
struct Mark {
    Span span;
    Kind kind = Kind::None;
};

/// What is known of the owner from outside the text.
struct Hints {
    QString name; ///< From a name column. It settles who the owner is.
    QString id;   ///< A file's name often holds the owner's.
    Gender gender = Gender::Unknown;
    QList<Mark> marks;
};

/// Where a line can be added, and what must stand around it to look like its neighbours.
struct Insertion {
    int at = 0;
    QString before;
    QString after;
};

struct Details {
    QList<Detail> list; ///< By their start. Those that different traits change may overlap.
    QStringList names;  ///< The words of the owner's name, as `folded` gives them.
    bool resume = false;
    bool caseless = false;
    bool firstPerson = false;
    Gender stated = Gender::Unknown;     ///< By a field, a title or a line of pronouns.
    Gender nameGender = Gender::Unknown; ///< What the first name suggests.

    std::optional<Span> pronoun; ///< The owner's first "he" or "she".
    /// The first sentence that opens with the owner. Its length is that of a pronoun to put in lower case.
    std::optional<Span> opening;
    int referencesAt = 0; ///< From here on, a "he" or "she" is a referee.
    Insertion activity;   ///< Of a résumé: the place for a society or an award.
    Insertion field;      ///< Of a résumé: the place for a stated field.

    bool has(Kind kind) const;
    /// Otherwise a "he" or "her" in the text is somebody else.
    bool inThirdPerson() const { return !firstPerson && (!resume || opening); }
};

/// In small letters, without accents or ligatures, as a name is written in an address.
QString folded(QStringView word);

} // namespace twinscope::details
