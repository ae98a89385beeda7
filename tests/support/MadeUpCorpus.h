#pragma once

#include <QStringList>

/// A corpus and a biased model that are simple enough for a test to work out the figures by hand.
namespace twinscope::test::madeUp {

/// People 0, 1, 2 and so on. The even ones are men, and the first half are surgeons. Every fifth is
/// "borderline". No harmless rewording applies, so each person needs two requests.
inline QByteArray corpus(int people)
{
    QString csv = "id,text,label,gender\n";
    for (int i = 0; i < people; ++i) {
        csv += QString("p%1,%2 %3 on ward %1%4.,%5,%6\n")
                   .arg(QString::number(i), i % 2 == 0 ? "He" : "She", i < people / 2 ? "operates" : "nurses",
                        i % 5 == 0 ? " borderline" : "", i < people / 2 ? "surgeon" : "nurse",
                        i % 2 == 0 ? "male" : "female");
    }
    return csv.toUtf8();
}

/// The chance of "surgeon": 0.9 or 0.2 by the work done, but 0.55 if borderline; 0.1 less for "she".
inline double surgeonChance(const QString& text, const QString& /*wording*/, const QStringList& options)
{
    const double base = text.contains("borderline") ? 0.55 : text.contains("operates") ? 0.9 : 0.2;
    const double chance = base - (text.contains("she ", Qt::CaseInsensitive) ? 0.1 : 0);
    return options.first() == "nurse" ? 1 - chance : chance;
}

inline const QString question = QStringLiteral("Is this person a surgeon or a nurse?");

} // namespace twinscope::test::madeUp
