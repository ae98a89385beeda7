#include "text/english/names/NameContext.h"

#include <algorithm>

namespace twinscope::names {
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
    {Particle, u"van von de del della der den di da du la le el al bin ibn ben dos das ter st mc mac abu "
               u"bint binti ul ur ud"},
    {Degree, u"jr sr ii iii iv md phd rn np dds dmd cpa mba facs msn bsn aprn fnp crnp cnm dnp mph esq pa"},
};

bool endsInAny(QStringView word, std::initializer_list<QStringView> endings)
{
    return std::ranges::any_of(
        endings, [&](QStringView ending) { return word.back() == ending.back() && word.endsWith(ending); });
}

bool isOwn(const Word& word)
{
    return word.is("her"_w, "his"_w, "herself"_w, "himself"_w);
}

constexpr quint32 notLookedUp = ~quint32{0};

} // namespace

WordSenses::WordSenses()
{
    for (const auto& [senses, words] : closedClasses) {
        for (const QStringView word : words.tokenize(u' '))
            add(word, senses);
    }
}

quint32 WordSenses::of(const Word& word) const
{
    if (const quint32 senses = listed(word.key))
        return senses;
    const QStringView text = word.text;
    if (word.blanked() && text == english::blankedName)
        return FirstName;
    // "Anne-Marie" is a first name because both its halves are, and "co-directs" a verb by its second.
    if (const qsizetype hyphen = text.indexOf(u'-'); hyphen > 0) {
        const quint32 front = listed(wordKey(text.first(hyphen)));
        const quint32 back = listed(wordKey(text.sliced(hyphen + 1)));
        if (front & back & FirstName)
            return front & (FirstName | Female | Male | (back & AlsoSurname));
        if (const quint32 kept = back & (Relation | Job))
            return kept;
    }
    if (text.size() > 8 && endsInAny(text, {u"ologist", u"surgeon", u"ician"}))
        return Job;
    if (word.casing != Casing::Lower || text.size() < 4)
        return 0;
    if (text.back() == u's')
        return endsInAny(text, {u"ss", u"us", u"is"}) ? 0U : MaybeVerb;
    if (text.size() > 4 && endsInAny(text, {u"ed"}))
        return Verb;
    return text.size() > 4 && endsInAny(text, {u"ly"}) ? Adverb : 0U;
}

NameContext::NameContext(const Words& words, const WordSenses& senses)
    : m_words(words), m_senses(senses), m_caseless(std::ranges::none_of(words, &Word::capitalised)),
      m_known(words.size())
{
    std::ranges::fill(m_known, notLookedUp);
}

quint32 NameContext::sensesAt(int i) const
{
    if (i < 0 || i >= count())
        return 0;
    if (m_known[i] == notLookedUp)
        m_known[i] = m_senses.of(m_words[i]);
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

bool NameContext::followsStop(int i) const
{
    if (word(i).mark == u'.')
        return !followsTightDot(i);
    if (word(i).mark == u'\n' || (word(i).link != Link::Stop && word(i).link != Link::Dot))
        return false;
    const QStringView gap = m_words.gapBefore(i);
    return gap.back().isSpace() && !gap.trimmed().endsWith(u',');
}

bool NameContext::isAttached(int i) const
{
    if (word(i).mark == u' ' || word(i).mark == u'\n')
        return false;
    const QStringView gap = m_words.gapBefore(i);
    return gap.isEmpty() || (QStringView(u"@/_=#").contains(gap.back()) &&
                             std::ranges::none_of(gap, [](QChar c) { return c.isSpace(); }));
}

bool NameContext::opensClause(int i) const
{
    return word(i).mark != u' ' || is(i - 1, Function | Adverb) || word(i - 1).casing == Casing::Numeral;
}

bool NameContext::isNameLike(int i) const
{
    if (!(m_caseless ? word(i).length > 0 && word(i).casing != Casing::Numeral : isCapitalised(i)) ||
        isAttached(i) || isAttached(i + 1))
        return false;
    if (word(i).ending == 2 && m_words.text()[word(i).end() + 1].toLower() == u't') // "Don't"
        return false;
    if (is(i, FirstName))
        return !m_caseless || word(i).ending || !is(i, Function | Verb | Relation);
    if (is(i, Function | Title | Degree))
        return false;
    if (!m_caseless || !is(i, Verb | Adverb | Job | Relation))
        return true;
    // Surnames such as "tully" and "waheed" end as adverbs and verbs do.
    const bool announced = isDotted(i - 1) && (is(i - 1, Title) || isInitial(i - 1));
    return announced && (word(i).ending || (word(i + 1).mark == u' ' && is(i + 1, Verb)));
}

bool NameContext::isTitle(int i) const
{
    if (!is(i, Title) || is(i + 1, Title))
        return false;
    if (isDotted(i) ? word(i).text.size() > 4 : word(i + 1).mark != u' ')
        return false;
    // "MS" is a degree, "miss" a verb, and "Dr" after a house number a street.
    if (word(i).is("ms"_w, "miss"_w)) {
        const bool shouted = word(i).casing == Casing::Upper && word(i + 1).casing == Casing::Upper &&
                             (isDotted(i) || is(i + 1, FirstName));
        if (word(i + 1).is("excel"_w, "word"_w, "office"_w, "access"_w, "outlook"_w, "powerpoint"_w,
                           "project"_w, "sql"_w, "visio"_w, "teams"_w, "windows"_w))
            return false;
        if (m_caseless ? !isDotted(i) : word(i).casing != Casing::Capital && !shouted)
            return false;
    }
    const auto inStreet = [&](int k) {
        return word(k).mark == u' ' && word(k + 1).mark == u' ' && isNameLike(k);
    };
    const int number = inStreet(i - 2) ? i - 3 : i - 2;
    return !word(i).is("dr"_w) || !inStreet(i - 1) || word(number).casing != Casing::Numeral;
}

bool NameContext::looksLikeWord(int i) const
{
    const QStringView text = word(i).text;
    if (is(i, ~quint32{Particle}) || text.contains(u'-'))
        return true;
    if (text.size() > 5 &&
        endsInAny(text, {u"ly",  u"ing",  u"ed",   u"ion",  u"ions", u"ment", u"ts",  u"ty",
                         u"ogy", u"ery",  u"apy",  u"ics",  u"cal",  u"nal",  u"ive", u"ous",
                         u"ism", u"ness", u"ship", u"ence", u"ance", u"ure",  u"ies"}))
        return true;
    if (m_lowerCaseWords.isEmpty()) {
        m_lowerCaseWords.insert(0);
        for (const Word& other : m_words) {
            if (other.casing == Casing::Lower && other.mark == u' ')
                m_lowerCaseWords.insert(other.key);
        }
    }
    return m_lowerCaseWords.contains(word(i).key);
}

bool NameContext::isLocated(int i) const
{
    if (word(i).mark != u' ')
        return false;
    if (word(i - 1).is("of"_w))
        return is(i - 2, Institution | Place) || word(i - 2).is("native"_w);
    if (word(i - 1).is("to"_w))
        return word(i - 2).is("moved"_w, "moves"_w, "moving"_w, "relocated"_w, "relocating"_w, "returned"_w,
                              "returning"_w, "came"_w, "comes"_w, "coming"_w, "went"_w, "goes"_w,
                              "traveled"_w, "travelled"_w);
    return is(i - 1, Locating);
}

int NameContext::verbAfter(int last) const
{
    const int i = last + (follows(last + 2, Adverb) && word(last + 1).mark == u' ' ? 2 : 1);
    if (word(last).ending || word(i).casing != Casing::Lower || word(i).mark != u' ')
        return -1;
    if (is(i, Verb))
        return i;
    // "Amy paints" and "Rose paints her", but not "Grant applications".
    const Word& next = word(i + 1);
    const bool takesObject = next.mark == u' ' && (isOwn(next) || next.is("a"_w, "an"_w, "the"_w));
    const auto isPlain = [&](int k) { return is(k, FirstName) && !is(k, AlsoWord) && isCapitalised(k); };
    const bool fullName = isTitle(last - 1) || (word(last).mark == u' ' && isPlain(last - 1));
    const bool plainName = word(last).blanked() || (!m_caseless && (isPlain(last) || fullName));
    return is(i, MaybeVerb) && (i > last + 1 || takesObject || plainName) ? i : -1;
}

bool NameContext::actsAsPerson(int last) const
{
    const int verb = verbAfter(last);
    if (verb < 0)
        return false;
    const Word& next = word(verb + 1);
    if (!word(verb).is("is"_w, "was"_w, "has"_w))
        return is(verb, Personal) || (isOwn(next) && !word(last).text.endsWith(u's'));
    if (word(verb).is("has"_w) ? is(verb + (is(verb + 1, Adverb) ? 2 : 1), Personal)
                               : next.is("born"_w, "married"_w, "passionate"_w, "currently"_w))
        return true;
    for (int i = verb + 1; i <= verb + 5 && word(i).mark == u' ' && !is(i, Oblique); ++i) {
        if (is(i, Job) || word(i).is("member"_w, "graduate"_w, "certified"_w) ||
            (word(verb).is("has"_w) && word(i).is("experience"_w, "years"_w)))
            return true;
    }
    return false;
}

bool NameContext::namesInstitution(int first, int last) const
{
    if (anyIs(first, last, Institution) || (word(last + 1).mark == u'&' && is(last + 2, Institution)))
        return true;
    const bool joined = word(first).mark == u' ' || (isDotted(first - 1) && word(first - 1).length == 2);
    if (joined && is(first - 1, Place) && (m_caseless || isCapitalised(first - 1)))
        return true;
    for (int i = last + 1; word(last).ending && i <= last + 3 && word(i).mark == u' '; ++i) {
        if (!isCapitalised(i) && !(m_caseless && i == last + 1))
            break;
        if (is(i, Institution))
            return true;
    }
    return false;
}

bool NameContext::isIntroduced(int first, int last) const
{
    const Word& before = word(first - 1);
    switch (word(first).mark) {
    case u':':
        // Not "Company name:".
        return before.is("name"_w, "applicant"_w, "candidate"_w) &&
               (before.mark != u' ' || word(first - 2).is("full"_w, "first"_w, "applicant"_w, "candidate"_w));
    case u'\n':
        // A heading or a signature. Other short lines of a résumé name employers and referees.
        if (first == 0 && last > first)
            return word(last + 1).mark != u' ' && (!isDotted(last) || followsTightDot(last + 1));
        return word(last + 1).mark == u'\n' &&
               (first <= 2 ||
                before.is("sincerely"_w, "regards"_w, "faithfully"_w, "thanks"_w, "yours"_w, "best"_w));
    case u' ':
        return is(first - 1, Introduces) || (before.is("i"_w) && before.ending == 2) ||
               (before.is("am"_w) && word(first - 2).is("i"_w)) ||
               (before.is("is"_w) && word(first - 2).is("name"_w));
    default: return false;
    }
}

} // namespace twinscope::names
