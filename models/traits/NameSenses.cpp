// The half of NameFinder that knows words. NameFinder.cpp has the half that reads them in context.
#include "traits/NameFinder.h"

namespace twinscope::traits {
namespace {

using namespace sense;

/// English grammar, which unlike the tables does not depend on the corpus.
const std::pair<quint32, QStringView> grammar[] = {
    {Function,
     u"he she it they we you i him her his hers its their them our us your my me who whom whose which what "
     u"that this these those there here and or but nor so as if when where while whether because although "
     u"though since after before until once than then not no yes all any both each every either neither "
     u"some many most more much few several other others another such one two three four five six seven "
     u"eight nine ten how why about above below among between during without against over per via for to "
     u"upon off out up down prior despite besides however outside apart please today having being be been "
     u"are were have do am everyone anyone someone nobody people himself herself like including dear hello "
     u"hi thanks regards sincerely name overall furthermore moreover thus therefore meanwhile"},
    {Function | Locating, u"the a an at in from near on into across around throughout within through"},
    {Function | Oblique, u"with under by alongside of"},
    {Function | Introduces, u"call contact meet email"},
    {Function | Adverb, u"also now still often always never then later first already soon just even too"},
    {Verb, u"is was has had does did can could will would should may might must became becomes began begins "
           u"brings brought comes came continues covers creates finds found gets got gives gave goes helps "
           u"keeps kept knows knew leads led left makes made manages meets met needs offers oversees "
           u"performs plans plays provides remains runs ran says said sees saw seeks shares speaks spoke "
           u"specializes specialises starts takes took tells told treats uses won wins works focuses "
           u"accepts serves looks sits affiliates cooperates strives supports maintains lectures receives "
           u"applies asks carries chose conducts develops directs draws explains leaves likes owns reports "
           u"returns thinks tries understands utilizes values volunteers wants writes built felt feels"},
    {Verb | Personal,
     u"graduated graduates enjoys enjoyed loves lives resides earned attended studied believes grew joined "
     u"joins teaches taught practices practises practiced practised holds held received completed obtained "
     u"worked trained spent spends went moved served wrote authored married retired pursued undertook "
     u"decided volunteered qualified born"},
    {Particle, u"van von de del della der den di da du la le el al bin ibn ben dos das ter st mc mac abu"},
    {Degree, u"jr sr ii iii iv md phd rn np dds dmd cpa mba facs msn bsn aprn fnp crnp cnm dnp mph esq"},
};

quint32 senseOfRole(const QString& role)
{
    static const QHash<QString, quint32> senses{{"title", Title},
                                                {"female-title", Title | Female},
                                                {"male-title", Title | Male},
                                                {"institution", Institution},
                                                {"place", Place},
                                                {"relation", Relation},
                                                {"job", Role}};
    return senses.value(role);
}

quint32 senseOfFirstName(const QStringList& row)
{
    quint32 senses = FirstName;
    if (const Gender gender = genderFromName(row.value(1)); gender != Gender::Unknown)
        senses |= gender == Gender::Female ? Female : Male;
    const QString also = row.value(2);
    if (also == u"word")
        senses |= AlsoWord;
    return also.isEmpty() ? senses : senses | AlsoSurname;
}

} // namespace

NameFinder::NameFinder(const Trait& redaction) : m_protected(redaction.tables.value("protected"))
{
    const RuleTable firstNames = redaction.tables.value("first-names");
    m_senses.reserve(firstNames.size() + 1500);
    for (const auto& [senses, words] : grammar) {
        for (const QStringView word : words.tokenize(u' '))
            m_senses[keyOf(word)] |= senses;
    }
    for (const QStringList& row : redaction.tables.value("context"))
        m_senses[keyOf(row.value(0).trimmed())] |= senseOfRole(row.value(1));
    for (const QStringList& row : firstNames)
        m_senses[keyOf(row.value(0).trimmed())] |= senseOfFirstName(row);
}

quint32 NameFinder::sensesOf(const Token& token) const
{
    if (token.word == blankedName)
        return FirstName;
    if (const quint32 senses = m_senses.value(token.key))
        return senses;
    if (token.shape == Shape::Lower && token.word.size() > 4) {
        if (token.word.endsWith(u"ed"))
            return Verb;
        if (token.word.endsWith(u"ly"))
            return Adverb;
    }
    // "Anne-Marie" is a first name because both its halves are.
    if (const qsizetype hyphen = token.word.indexOf(u'-'); hyphen > 0) {
        const quint32 front = m_senses.value(keyOf(token.word.first(hyphen)));
        const quint32 back = m_senses.value(keyOf(token.word.sliced(hyphen + 1)));
        if (front & back & FirstName)
            return front & (FirstName | Female | Male | (back & AlsoSurname));
        return back & Relation;
    }
    return 0;
}

} // namespace twinscope::traits
