#include "twins/NameContext.h"

#include <algorithm>
#include <bit>

namespace twinscope::traits {
namespace {

using namespace sense;

/// English grammar, which unlike the tables does not depend on the corpus.
const std::pair<quint32, QStringView> closedClasses[] = {
    {Function,
     u"he she it they we you i him her hers its them us your me who whom whose which what "
     u"that this these those there here and or but nor so as if when where while whether because although "
     u"though since after before until once than then not no yes all any both each every either neither "
     u"some many most more much few several other others another such one two three four five six seven "
     u"eight nine ten how why about above below among between during without against over per via for to "
     u"upon off out up down prior despite besides however outside apart please today having being be been "
     u"are were have do am everyone anyone someone nobody people himself herself like including dear hello "
     u"hi thanks regards sincerely name overall furthermore moreover thus therefore meanwhile "
     u"wherever whenever read reach follow ask visit join view"},
    {Function | Locating,
     u"the a an at in from near on into across around throughout within through his their our my"},
    {Function | Oblique, u"with under by alongside of"},
    {Function | Introduces, u"call contact meet email"},
    {Function | Adverb, u"also now still often always never then later first already soon just even too"},
    {Verb, u"is was has had does did can could will would should may might must became becomes began begins "
           u"brings brought comes came continues covers creates finds found gets got gives gave goes helps "
           u"keeps kept knows knew leads led left makes made manages meets met needs offers "
           u"performs plans plays provides remains runs ran says said sees saw seeks shares spoke "
           u"starts takes took tells told treats uses won wins works focuses "
           u"accepts serves looks sits affiliates cooperates supports maintains lectures receives "
           u"applies asks carries chose conducts develops directs draws explains leaves likes owns reports "
           u"returns thinks tries understands utilizes values wants built felt feels"},
    {Verb | Personal,
     u"graduated graduates enjoys enjoyed loves lives resides earned attended studied believes grew joined "
     u"joins teaches taught practices practises practiced practised holds held received completed obtained "
     u"worked trained spent spends went moved served wrote authored married retired pursued undertook "
     u"decided volunteered qualified born speaks oversees strives writes volunteers specializes "
     u"specialises participated"},
    {Particle, u"van von de del della der den di da du la le el al bin ibn ben dos das ter st mc mac abu"},
    {Degree, u"jr sr ii iii iv md phd rn np dds dmd cpa mba facs msn bsn aprn fnp crnp cnm dnp mph esq pa"},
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

bool endsInAny(QStringView word, std::initializer_list<QStringView> endings)
{
    return std::ranges::any_of(
        endings, [&](QStringView ending) { return word.back() == ending.back() && word.endsWith(ending); });
}

bool isAny(const Token& token, std::initializer_list<WordKey> keys)
{
    return std::ranges::find(keys, token.key) != keys.end();
}

bool isOwn(const Token& token)
{
    return isAny(token, {"her"_key, "his"_key, "herself"_key, "himself"_key});
}

constexpr quint32 notLookedUp = ~quint32{0};

} // namespace

WordSenses::WordSenses(const Trait& redaction)
{
    const RuleTable firstNames = redaction.tables.value("first-names");
    const RuleTable context = redaction.tables.value("context");
    qsizetype count = firstNames.size() + context.size();
    for (const auto& [senses, words] : closedClasses)
        count += words.count(u' ') + 1;
    m_slots.resize(std::bit_ceil(std::size_t(2 * count)));

    for (const auto& [senses, words] : closedClasses) {
        for (const QStringView word : words.tokenize(u' '))
            add(word, senses);
    }
    for (const QStringList& row : context)
        add(row.value(0), senseOfRole(row.value(1)));
    for (const QStringList& row : firstNames)
        add(row.value(0), senseOfFirstName(row));
}

std::size_t WordSenses::slotOf(WordKey key) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = (key ^ (key >> 32)) & mask;
    while (m_slots[slot].senses != 0 && m_slots[slot].key != key)
        slot = (slot + 1) & mask;
    return slot;
}

void WordSenses::add(QStringView word, quint32 senses)
{
    const WordKey key = keyOf(word.trimmed());
    Slot& slot = m_slots[slotOf(key)];
    slot = {key, slot.senses | senses};
}

quint32 WordSenses::of(const Token& token) const
{
    if (const quint32 senses = listed(token.key))
        return senses;
    const QStringView word = token.word;
    if (token.blanked && word == blankedName)
        return FirstName;
    // "Anne-Marie" is a first name because both its halves are, and "co-directs" a verb by its second.
    if (const qsizetype hyphen = word.indexOf(u'-'); hyphen > 0) {
        const quint32 front = listed(keyOf(word.first(hyphen)));
        const quint32 back = listed(keyOf(word.sliced(hyphen + 1)));
        if (front & back & FirstName)
            return front & (FirstName | Female | Male | (back & AlsoSurname));
        if (const quint32 kept = back & (Relation | Role))
            return kept;
    }
    if (word.size() > 8 && endsInAny(word, {u"ologist", u"surgeon", u"ician"}))
        return Role;
    if (token.shape != Shape::Lower || word.size() < 4)
        return 0;
    if (word.back() == u's')
        return endsInAny(word, {u"ss", u"us", u"is"}) ? 0U : MaybeVerb;
    if (word.size() > 4 && endsInAny(word, {u"ed"}))
        return Verb;
    return word.size() > 4 && endsInAny(word, {u"ly"}) ? Adverb : 0U;
}

NameContext::NameContext(const Tokens& tokens, const WordSenses& senses)
    : m_tokens(tokens), m_senses(senses), m_caseless(isCaseless(tokens)), m_known(tokens.size(), notLookedUp)
{
}

quint32 NameContext::sensesAt(int i) const
{
    if (i < 0 || i >= count())
        return 0;
    if (m_known[i] == notLookedUp)
        m_known[i] = m_senses.of(m_tokens[i]);
    return m_known[i];
}

bool NameContext::anyIs(int first, int last, quint32 senses) const
{
    for (int i = first; i <= last; ++i) {
        if (is(i, senses))
            return true;
    }
    return false;
}

bool NameContext::opensClause(int i) const
{
    return token(i).gap != Gap::Space || is(i - 1, Function | Adverb) || token(i - 1).shape == Shape::Number;
}

bool NameContext::isNameLike(int i) const
{
    if (!(m_caseless ? token(i).length > 0 && token(i).shape != Shape::Number : isCapitalised(i)) ||
        token(i).gap == Gap::Joined || token(i + 1).gap == Gap::Joined)
        return false;
    if (is(i, FirstName))
        return !m_caseless || token(i).ending || !is(i, Function | Verb | Relation);
    if (is(i, Function | Title | Degree))
        return false;
    if (!m_caseless || !is(i, Verb | Adverb | Role | Relation))
        return true;
    // Surnames such as "tully" and "waheed" end as adverbs and verbs do.
    const bool announced = isDotted(i - 1) && (is(i - 1, Title) || isInitial(i - 1));
    return announced && (token(i).ending || (token(i + 1).gap == Gap::Space && is(i + 1, Verb)));
}

bool NameContext::isTitle(int i) const
{
    if (!is(i, Title) || is(i + 1, Title))
        return false;
    if (isDotted(i) ? token(i).word.size() > 4 : token(i + 1).gap != Gap::Space)
        return false;
    // "MS" is a degree, "miss" a verb, and "Dr" after a house number a street.
    if (isAny(token(i), {"ms"_key, "miss"_key})) {
        const bool shouted = token(i).shape == Shape::Upper && token(i + 1).shape == Shape::Upper;
        if (m_caseless ? !isDotted(i) : token(i).shape != Shape::Capital && !shouted)
            return false;
    }
    const auto inStreet = [&](int k) {
        return token(k).gap == Gap::Space && token(k + 1).gap == Gap::Space && isNameLike(k);
    };
    const int number = inStreet(i - 2) ? i - 3 : i - 2;
    return token(i).key != "dr"_key || !inStreet(i - 1) || token(number).shape != Shape::Number;
}

bool NameContext::looksLikeWord(int i) const
{
    const QStringView word = token(i).word;
    if (is(i, ~quint32{Particle}) || word.contains(u'-'))
        return true;
    if (word.size() > 5 &&
        endsInAny(word, {u"ly",  u"ing",  u"ed",   u"ion",  u"ions", u"ment", u"ts",  u"ty",
                         u"ogy", u"ery",  u"apy",  u"ics",  u"cal",  u"nal",  u"ive", u"ous",
                         u"ism", u"ness", u"ship", u"ence", u"ance", u"ure",  u"ies"}))
        return true;
    if (m_lowerCaseWords.isEmpty()) {
        m_lowerCaseWords.insert(0);
        for (const Token& other : m_tokens) {
            if (other.shape == Shape::Lower && other.gap == Gap::Space)
                m_lowerCaseWords.insert(other.key);
        }
    }
    return m_lowerCaseWords.contains(token(i).key);
}

bool NameContext::isLocated(int i) const
{
    if (token(i).gap != Gap::Space)
        return false;
    if (token(i - 1).key == "of"_key)
        return is(i - 2, Institution | Place) || token(i - 2).key == "native"_key;
    if (token(i - 1).key == "to"_key)
        return isAny(token(i - 2), {"moved"_key, "moves"_key, "moving"_key, "relocated"_key, "relocating"_key,
                                    "returned"_key, "returning"_key, "came"_key, "comes"_key, "coming"_key,
                                    "went"_key, "goes"_key, "traveled"_key, "travelled"_key});
    return is(i - 1, Locating);
}

int NameContext::verbAfter(int last) const
{
    const int i = last + (follows(last + 2, Adverb) && token(last + 1).gap == Gap::Space ? 2 : 1);
    if (token(last).ending || token(i).shape != Shape::Lower || token(i).gap != Gap::Space)
        return -1;
    if (is(i, Verb))
        return i;
    // "Amy paints" and "Rose paints her", but not "Grant applications".
    const Token& next = token(i + 1);
    const bool takesObject =
        next.gap == Gap::Space && (isOwn(next) || isAny(next, {"a"_key, "an"_key, "the"_key}));
    const auto isPlain = [&](int k) { return is(k, FirstName) && !is(k, AlsoWord) && isCapitalised(k); };
    const bool fullName = isTitle(last - 1) || (token(last).gap == Gap::Space && isPlain(last - 1));
    const bool plainName = token(last).blanked || (!m_caseless && (isPlain(last) || fullName));
    return is(i, MaybeVerb) && (i > last + 1 || takesObject || plainName) ? i : -1;
}

bool NameContext::actsAsPerson(int last) const
{
    const int verb = verbAfter(last);
    if (verb < 0)
        return false;
    const Token& next = token(verb + 1);
    if (!isAny(token(verb), {"is"_key, "was"_key, "has"_key}))
        return is(verb, Personal) || (isOwn(next) && !token(last).word.endsWith(u's'));
    if (token(verb).key == "has"_key
            ? is(verb + (is(verb + 1, Adverb) ? 2 : 1), Personal)
            : isAny(next, {"born"_key, "married"_key, "passionate"_key, "currently"_key}))
        return true;
    for (int i = verb + 1; i <= verb + 5 && token(i).gap == Gap::Space && !is(i, Oblique); ++i) {
        if (is(i, Role) || isAny(token(i), {"member"_key, "graduate"_key, "certified"_key}) ||
            (token(verb).key == "has"_key && isAny(token(i), {"experience"_key, "years"_key})))
            return true;
    }
    return false;
}

bool NameContext::namesInstitution(int first, int last) const
{
    if (anyIs(first, last, Institution) ||
        (token(last + 1).gap == Gap::Ampersand && is(last + 2, Institution)))
        return true;
    const bool joined =
        token(first).gap == Gap::Space || (isDotted(first - 1) && token(first - 1).length == 2);
    if (joined && is(first - 1, Place) && (m_caseless || isCapitalised(first - 1)))
        return true;
    for (int i = last + 1; token(last).ending && i <= last + 3 && token(i).gap == Gap::Space; ++i) {
        if (!isCapitalised(i) && !(m_caseless && i == last + 1))
            break;
        if (is(i, Institution))
            return true;
    }
    return false;
}

bool NameContext::isIntroduced(int first, int last) const
{
    const Token& before = token(first - 1);
    switch (token(first).gap) {
    case Gap::Colon:
        // Not "Company name:".
        return isAny(before, {"name"_key, "applicant"_key, "candidate"_key}) &&
               (before.gap != Gap::Space ||
                isAny(token(first - 2), {"full"_key, "first"_key, "applicant"_key, "candidate"_key}));
    case Gap::Line:
        // A heading or a signature. Other short lines of a résumé name employers and referees.
        if (first == 0 && last > first)
            return token(last + 1).gap != Gap::Space && token(last + 1).gap != Gap::Dot;
        return token(last + 1).gap == Gap::Line &&
               (first <= 2 || isAny(before, {"sincerely"_key, "regards"_key, "faithfully"_key, "thanks"_key,
                                             "yours"_key, "best"_key}));
    case Gap::Space:
        return is(first - 1, Introduces) || (before.key == "i"_key && before.ending == 2) ||
               (before.key == "am"_key && token(first - 2).key == "i"_key) ||
               (before.key == "is"_key && token(first - 2).key == "name"_key);
    default: return false;
    }
}

} // namespace twinscope::traits
