#pragma once

#include "text/english/names/NameFinder.h"
#include "twins/Version.h"

#include <optional>

namespace twinscope::traits {

struct PersonName {
    QString first;
    QString surname;
};

/// Something said about the subject, in the forms that different texts need. An empty form cannot be used.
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
    QString nameLine;        ///< "Name: {name}", for a text that never names its subject.
    bool repeatName = false; ///< Puts the first name wherever the subject is named, and at the first pronoun.
    QList<Statement> statements;
};

/// Where one text names its subject, and where something can be said about them.
class Placement
{
public:
    /// `original` must outlive this.
    Placement(const Original& original, const names::NameFinder& finder);

    /// The gender of the subject's first name, if there is one and it has one.
    Gender nameGender() const { return m_nameGender; }

    /// The subject's real names where they stay after renaming, as in the name of a practice.
    const QList<Doubt>& namesLeft() const { return m_namesLeft; }

    /// `rewording` with the additions on top of it, or nothing if one of them has no place in this text.
    std::optional<Edits> add(const Edits& rewording, const Additions& additions) const;

private:
    /// Words that stand for the subject.
    struct SubjectSpan {
        int start = 0;
        int length = 0;
        bool given = false;
        bool surname = false;
        bool capitals = false;
        bool bareApostrophe = false; ///< As in "Roberts' firm", where another name needs an s.
    };

    void findPronouns(const names::NameContext& context);
    void findNames(const names::NameContext& context, const QList<names::NameMention>& mentions);
    Edits renamed(const PersonName& name, bool repeat) const;
    QString inTextCase(const QString& text) const { return m_caseless ? text.toLower() : text; }

    const Original& m_original;
    bool m_caseless = false;
    bool m_firstPerson = false;
    Gender m_nameGender = Gender::Unknown;
    QList<SubjectSpan> m_names;
    std::optional<SubjectSpan> m_pronoun; ///< The subject's first "he" or "she".
    /// The first sentence that opens with the subject. Its length is that of a pronoun to put in lower case.
    std::optional<SubjectSpan> m_opening;
    QList<Doubt> m_namesLeft;
};

/// "a cyclist" for "A cyclist", but "Muslim by faith" as it is.
QString midSentence(const QString& clause);

} // namespace twinscope::traits
