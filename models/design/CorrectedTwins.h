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

private:
    TwinMaker m_maker;
    bool m_asGiven; ///< The corpus came with its twins, so its texts and genders stay as they are.
    QHash<std::pair<QString, QString>, Correction> m_corrections; ///< By item and trait.
};

/// For Correction::basis: of the text as written when correcting the redaction, else of the original.
QString correctionBasis(const QString& text);

} // namespace twinscope
