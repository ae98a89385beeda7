#include "text/english/Lexicon.h"

#include "core/Json.h"

#include <QStringList>

#include <nlohmann/json.hpp>

namespace twinscope::english {

namespace {

enum class Forms { AsListed, WithPlural, BareAndInS, Every };

struct WordList {
    const char* file;
    const char* name;
    Classes classes;
    Forms forms = Forms::AsListed;
};

constexpr WordList wordLists[] = {
    {"function-words", "determiners", Determiner},
    {"function-words", "possessives", Possessive},
    {"function-words", "prepositions", Preposition},
    {"function-words", "conjunctions", Conjunction},
    {"function-words", "subordinators", Subordinator},
    {"function-words", "pronouns", Pronoun},
    {"function-words", "auxiliaries", Auxiliary},
    {"function-words", "adverbs", Adverb},
    {"function-words", "not-adverbs", NotAdverb},
    {"function-words", "numbers", Number},
    {"function-words", "abbreviations", Abbreviation},
    {"verbs", "only-verbs", OnlyVerb, Forms::BareAndInS},
    {"verbs", "mostly-verbs", MostlyVerb, Forms::BareAndInS},
    {"verbs", "verbs-and-nouns", 0, Forms::BareAndInS},
    {"verbs", "irregular-past", Past},
    {"verbs", "states", State},
    {"verbs", "giving", Giving, Forms::Every},
    {"verbs", "handing", Giving | Handing, Forms::Every},
    {"verbs", "keeping", Keeping, Forms::Every},
    {"verbs", "playing", Playing, Forms::Every},
    {"verbs", "causing", Causing, Forms::Every},
    {"verbs", "perceiving", Perceiving, Forms::Every},
    {"verbs", "naming", Naming, Forms::Every},
    {"verbs", "moving", Moving, Forms::Every},
    {"verbs", "reporting", Reporting, Forms::Every},
    {"verbs", "serving", Serving, Forms::Every},
    {"nouns", "times", TimeNoun, Forms::WithPlural},
    {"nouns", "adjectives", Adjective},
    {"nouns", "nouns-in-ing", NounInIng},
    {"nouns", "gifts", Gift, Forms::WithPlural},
    {"nouns", "own-things", OwnThing, Forms::WithPlural},
    {"nouns", "name-titles", NameTitle},
    {"nouns", "institutions", Institution, Forms::WithPlural},
    {"nouns", "topics", Topic, Forms::WithPlural},
    {"nouns", "care", Care, Forms::WithPlural},
    {"nouns", "clientele", Clientele},
    {"nouns", "sport", Sport, Forms::WithPlural},
    {"nouns", "membership", Membership},
    {"nouns", "surnames", Surname},
    {"nouns", "prefixes", Prefix},
    {"nouns", "common-words", CommonWord},
};

bool endsInConsonantAndY(const QString& word)
{
    return word.size() > 2 && word.endsWith(u'y') && !QStringView(u"aeiou").contains(word[word.size() - 2]);
}

QString withS(const QString& word)
{
    if (endsInConsonantAndY(word))
        return word.chopped(1) + "ies";
    const bool hisses =
        QStringView(u"sxzo").contains(word.back()) || word.endsWith(u"ch") || word.endsWith(u"sh");
    return word + (hisses ? "es" : "s");
}

/// Irregular forms and doubled consonants are listed as words of their own.
QStringList withEdAndIng(const QString& word)
{
    const QString stem = word.endsWith(u'e') && !word.endsWith(u"ee") ? word.chopped(1) : word;
    if (word.endsWith(u"ee"))
        return {word + "d", word + "ing"};
    return {endsInConsonantAndY(word) ? word.chopped(1) + "ied" : stem + "ed", stem + "ing"};
}

WordTable<Classes> readLexicon()
{
    WordTable<Classes> table;
    Json files;
    for (const WordList& list : wordLists) {
        Json& file = files[list.file];
        if (file.is_null())
            file = resourceJson(QStringLiteral(":/rules/grammar/%1.json").arg(list.file));
        const QString lines = file.at(list.name).at("words").get<QStringList>().join(u' ');
        for (const QString& word : lines.split(u' ', Qt::SkipEmptyParts)) {
            const bool verb = list.forms == Forms::BareAndInS;
            table.add(word, list.classes | (verb ? Verb : Classes{}));
            if (list.forms != Forms::AsListed)
                table.add(withS(word), list.classes | (verb ? VerbInS : Classes{}));
            if (list.forms == Forms::Every) {
                for (const QString& form : withEdAndIng(word))
                    table.add(form, list.classes);
            }
        }
    }
    return table;
}

} // namespace

const WordTable<Classes>& lexicon()
{
    static const WordTable<Classes> table = readLexicon();
    return table;
}

} // namespace twinscope::english
