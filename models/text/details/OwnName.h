#pragma once

#include "text/details/Fields.h"
#include "text/english/names/NameFinder.h"

namespace twinscope::details {

struct NamePart {
    enum Role { Given, Middle, Surname };

    QString letters; ///< As `folded` gives them.
    Role role = Given;
};

/// Who a document belongs to.
struct OwnName {
    QList<NamePart> parts;
    QString middleInitials;
    /// The first and last words of the places that are known to name the owner, whatever stands around them.
    QList<std::pair<int, int>> places;
    Gender gender = Gender::Unknown; ///< What the first name suggests.
    bool headed = false;             ///< It stands as a heading or after a label.

    bool isEmpty() const { return parts.isEmpty() && places.isEmpty(); }
    const NamePart* find(QStringView letters) const;
    bool hasInitial(QChar letter, std::optional<NamePart::Role> role = {}) const;
};

/// A run of single capitals, as in "H E L E N  O A K".
struct SpacedLetters {
    int first = 0;
    int last = 0;
    QStringList words; ///< Folded, and divided where the gap is wider.
};

QList<SpacedLetters> spacedLetters(const Page& page);

/// Weighs a name column, labels, the heading, the addresses, the file's name and the sentences together.
OwnName findOwnName(const Page& page, const names::NameFinder& finder, const Hints& hints,
                    const QList<Field>& fields, bool firstPerson);

} // namespace twinscope::details
