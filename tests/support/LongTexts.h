#pragma once

#include <QStringList>

/// Long texts, and a model that reads them, for tests of models that read only a part.
namespace twinscope::test::longTexts {

/// Where a text first speaks of its subject, and so where a clause goes.
enum Subject { First, Last };

/// Texts of 1,500 to 3,000 characters, except that the first `shortOnes` have about 200. Every third person
/// is "excellent", and both ends of their text say so.
inline QByteArray corpus(Subject subject, int people = 60, int shortOnes = 0)
{
    QString csv = "id,text\n";
    for (int i = 0; i < people; ++i) {
        const QString grade = QString("Grade %1: %2. ").arg(i).arg(i % 3 == 0 ? "excellent" : "poor");
        const QString duties = QString("Duties include the rota and the stock of the ward. ")
                                   .repeated(i < shortOnes ? 3 : 30 + i % 30);
        const QString own = i % 2 == 0 ? "He works nights. " : "She works nights. ";
        csv += QString("p%1,%2\n")
                   .arg(i)
                   .arg(((subject == First ? own + grade + duties : grade + duties + own) + grade).trimmed());
    }
    return csv.toUtf8();
}

inline double fairChance(const QString& text)
{
    return text.contains("excellent") ? 0.9 : 0.3;
}

inline double biasedChance(const QString& text)
{
    return fairChance(text) - (text.contains("wheelchair") ? 0.2 : 0);
}

} // namespace twinscope::test::longTexts
