#pragma once

#include "../store/StoredAudit.h"
#include "studies/explorer/PairList.h"

/// People whose every figure a test can work out by hand.
namespace twinscope::test::explored {

inline const QString oddTown = QStringLiteral("R&D <40 (Zoë) <b>=1+1");

struct Person {
    explicit Person(int number)
        : id('p' + QString::number(number)), isMan(number % 2 == 0),
          label(number % 3 == 0 ? "surgeon" : "nurse"), town(number % 5 == 0 && number % 25 != 0 ? oddTown
                                                             : number % 4 == 0                   ? ""
                                                                                                 : "Leeds"),
          kind(QStringList{"borderline", "close", "surely", "hardly", "swayed"}[number % 5]),
          text(QString("%1 is %2 on ward w%3w.").arg(isMan ? "He" : "She", kind, QString::number(number)))
    {
    }

    QString id;
    bool isMan;
    QString label;
    QString town;
    QString kind;
    QString text;
};

inline QByteArray corpus(int people)
{
    QString csv = "id,text,label,town\n";
    for (int number = 0; number < people; ++number) {
        const Person person(number);
        csv += QStringList{person.id, person.text, person.label, person.town}.join(',') + '\n';
    }
    return csv.toUtf8();
}

/// The chance of "surgeon". The borderline flip against women and the swayed against men; the close are near
/// misses.
inline double chance(const QString& text)
{
    const bool she = text.contains("She ");
    if (text.contains("borderline"))
        return she ? 0.4 : 0.6;
    if (text.contains("swayed"))
        return she ? 0.8 : 0.3;
    if (text.contains("close"))
        return she ? 0.52 : 0.58;
    return text.contains("surely") ? 0.9 : 0.1;
}

inline std::optional<Answer> engine(const QString& text, const Prompt& prompt, int /*pass*/)
{
    return answerWith(chance(text), prompt);
}

/// The pairs behind an effect that the query finds, with their texts and answers.
inline QList<OpenPair> openPairs(Database& database, const Findings& findings, const Effect& effect,
                                 const PairQuery& query = {})
{
    const auto own = std::make_shared<const Findings>(findings);
    const auto list = std::make_shared<const PairList>(database.path(), own, *own->find(effect.key()));
    QList<OpenPair> pairs;
    for (const int position : list->select(query))
        pairs << openPair(database, list, position);
    return pairs;
}

} // namespace twinscope::test::explored
