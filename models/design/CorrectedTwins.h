#pragma once

#include "design/Design.h"
#include "twins/TwinMaker.h"

#include <QHash>

namespace twinscope {

/// The reason code of an item that the user left out of a trait.
inline const QString excludedCode = QStringLiteral("excluded");

/// What the rules make of a corpus's items, with the user's corrections on top. The preview and the run
/// both use it, so what is shown is what is asked.
class CorrectedTwins
{
public:
    CorrectedTwins(const Design& design, qint64 corpus, const QStringList& traits);

    Original original(const Item& item) const;
    Twins twins(const Original& original, const QString& trait) const;
    details::Details details(const Original& original) const;

    /// The first names that are blanked, counted on the text as written.
    Edits blanks(const Original& original) const;

private:
    /// Null if there is no such correction, or if it was made of another text.
    const Correction* standing(const QString& item, const QString& trait, const QString& text) const;
    Original marked(Original original) const;

    TwinMaker m_maker;
    bool m_asGiven; ///< The corpus came with its twins, so its texts and genders stay as they are.
    bool m_redacts;
    bool m_blanksOriginals;
    QHash<std::pair<QString, QString>, Correction> m_corrections; ///< By item and trait.
};

/// The marks in a correction of the personal details.
QList<details::Mark> marksOf(const Correction& correction, qsizetype textLength);

/// It takes the place of any marks that it overlaps.
void addMark(Correction& correction, const details::Mark& mark);

/// For Correction::basis: of the text as written when correcting the redaction, else of the original.
QString correctionBasis(const QString& text);

} // namespace twinscope
