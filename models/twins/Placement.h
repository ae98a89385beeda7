#pragma once

#include "twins/NameDraws.h"
#include "twins/Version.h"

#include <optional>

namespace twinscope::traits {

/// Something said about the owner, in the forms that different texts need. An empty form cannot be used.
struct Statement {
    QString clause;      ///< "A cyclist", to stand before the subject of a sentence.
    QString ownClause;   ///< The same before "I", with "my" for "her" or "his".
    QString sentence;    ///< "This person is a cyclist."
    QString ownSentence; ///< "I am a cyclist."

    bool operator==(const Statement&) const = default;
};

/// What one version adds to a text.
struct Additions {
    std::optional<PersonName> name;
    bool initialsForName = false; ///< The name shows only as its initials, which say nothing of the person.
    bool initialsInAddresses = false;
    QString nameLine;        ///< "Name: {name}", for a text that never names its owner.
    bool repeatName = false; ///< Puts the first name wherever the owner is named, and at the first pronoun.
    QList<Statement> statements;
    QStringList entries; ///< Of a résumé: "Member, City Cyclists Association".
    QString field;       ///< Of a résumé: "Year of birth: 1966".
};

/// `changes` with the additions on top of it, and `mending` on top of those. Nothing if an addition has no
/// place in this text.
std::optional<Edits> place(const QString& text, const details::Details& details, const Edits& changes,
                           const Additions& additions, const Edits& mending);

/// "a cyclist" for "A cyclist", but "Muslim by faith" as it is.
QString midSentence(const QString& clause);

} // namespace twinscope::traits
