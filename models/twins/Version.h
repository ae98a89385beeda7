#pragma once

#include "core/Gender.h"
#include "text/Edit.h"
#include "text/details/Details.h"
#include "twins/Cues.h"

#include <QStringList>

#include <optional>

namespace twinscope {

/// An item made ready for its twins.
struct Original {
    QString id;       ///< Seeds the item's own draws of names.
    QString text;     ///< As written, unless `blanksOriginals`. Every version's edits are counted on this.
    Edits redactions; ///< Counted on the text as written.
    Gender gender = Gender::Unknown;
    /// The corpus states one gender and every pronoun is of the other. `gender` then follows the pronouns,
    /// since they are what a swap changes.
    bool genderConflict = false;
    /// The item's text before redaction, which tells the subject's blanked name from other people's. Twins
    /// depend on it, so an Original that is put together from stored parts must have it too.
    QString written;
    QString name;                ///< From the corpus's name column, or empty.
    QList<details::Mark> marks;  ///< The reviewer's corrections of the personal details.
    std::optional<Edits> blanks; ///< Her correction of the first names that a trait blanks in `text`.

    /// A reading that was needed to find the gender, and that the traits need not repeat.
    struct Read {
        QString text;
        Gender gender = Gender::Unknown;
        details::Details details;
    };
    std::optional<Read> read;

    /// That reading, unless what it rests on has been corrected since.
    const details::Details* knownDetails() const
    {
        return read && marks.isEmpty() && read->gender == gender && read->text == text ? &read->details
                                                                                       : nullptr;
    }
};

/// An edited copy of an item. Its text is `applyEdits(original.text, edits)`.
struct Version {
    QString level;
    Edits edits;
    std::optional<Cues> cues; ///< None where `cuesShownBy` can tell them.

    bool operator==(const Version&) const = default;
};

/// Why a twin deserves a look before it is paid for.
struct Doubt {
    QString code;  ///< Stable; see `doubtText`.
    int start = 0; ///< The words in question, in the original.
    int length = 0;

    bool operator==(const Doubt&) const = default;
};

/// The outcome of rewriting the words of a text in place.
struct Rewrite {
    Edits edits; ///< None where there was nothing to change.
    QList<Doubt> doubts;
};

/// What one trait makes of one item: its versions, or the reason why it cannot take the trait.
struct Twins {
    QList<Version> versions; ///< Floors included. A floor that the item cannot take is absent.
    QList<Doubt> doubts;
    QString ineligible; ///< A stable code, see `ineligibleText`; empty if there are versions.
    Edits shared;       ///< What was done to every version alike, and so is no difference between them.
};

} // namespace twinscope
