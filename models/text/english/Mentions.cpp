#include "text/english/Mentions.h"

#include <algorithm>

namespace twinscope::grammar {

namespace {

enum class Verdict { Leave, Change, ChangeWithDoubt };

bool isJoined(const Word& word)
{
    return word.spaced() || word.link == Link::Dot || word.link == Link::Hyphen;
}

/// The word after a noun and its "'s".
int afterNoun(const Words& words, int last)
{
    return words[last + 1].link == Link::Apostrophe ? last + 2 : last + 1;
}

/// Whether a word of one of the classes comes shortly before, in the same phrase: "her two grown sons".
bool isIntroducedBy(const Words& words, int first, Classes classes)
{
    for (int i = first; i > first - 5 && isJoined(words[i]); --i) {
        const Word& word = words[i - 1];
        // "first-time mothers" are not the first of anything.
        if ((word.has(classes) && (words[i].link != Link::Hyphen || word.has(Number))) ||
            (word.link == Link::Apostrophe && (classes & Possessive)))
            return true;
        if (word.has(FunctionWord | VerbInS) && !word.is("and"_w))
            break;
    }
    return false;
}

/// "King's College", "Sisters of Charity Hospital". Without capitals to go by, the name is taken to end at
/// the first verb or function word.
bool startsInstitution(const Words& words, int last)
{
    for (int i = last + 1; i <= last + 7; ++i) {
        const Word& word = words[i];
        if (word.link == Link::Apostrophe)
            continue;
        if (!isJoined(word) && word.link != Link::Ampersand && word.link != Link::Close)
            return false;
        if (word.is("of"_w, "and"_w, "for"_w))
            continue;
        if (words.cased() ? !word.capitalised() && !word.has(Name) : word.has(FunctionWord | Number))
            return false;
        if (word.has(Institution))
            return true;
        if (!words.cased() && word.has(OnlyVerb | MostlyVerb | Past))
            return false;
    }
    return false;
}

/// "School for Girls", "university of notre dame".
bool endsInstitution(const Words& words, int first)
{
    const int of = words.before(first).is("of"_w, "for"_w) ? first - 1 : first - 2;
    return words[of].is("of"_w, "for"_w) && words.before(of).has(Institution) && words[of + 1].spaced() &&
           words[first].spaced() && !words[of + 1].has(FunctionWord);
}

/// "Dr. King", "Martin Luther King", "B. B. King", "Gossip Girl".
bool continuesName(const Words& words, int first)
{
    const Word& word = words[first];
    const Word& previous = words[first - 1];
    if (!isJoined(word) || (words.cased() && !word.capitalised()))
        return false;
    if (previous.has(NameTitle | Name) || (word.link == Link::Dot && previous.length == 1))
        return true;
    return words.cased() && previous.capitalised() && !previous.has(FunctionWord | Adverb | Prefix);
}

/// "mother-baby unit" and "well-woman visit", but not "ex-wife" or "son-in-law".
bool isInCompound(const Words& words, int first, int last)
{
    const Word& next = words[last + 1];
    if (next.link == Link::Hyphen && !next.is("in"_w, "to"_w, "of"_w, "elect"_w))
        return true;
    return words[first].link == Link::Hyphen && !words[first - 1].has(Prefix);
}

/// Whether one of the next few words of the noun phrase is of one of the classes.
bool leadsTo(const Words& words, int last, Classes classes, int within)
{
    const int first = afterNoun(words, last);
    for (int i = first; i < first + within; ++i) {
        const Word& word = words[i];
        if (!(isJoined(word) || word.link == Link::Close) || word.has(FunctionWord))
            return false;
        if (word.has(classes))
            return true;
        if (word.has(OnlyVerb | Past))
            return false;
    }
    return false;
}

/// "treats women", "care for a man with Ebola".
bool followsCare(const Words& words, int first)
{
    for (int i = first; i > first - 5 && words[i].spaced(); --i) {
        const Word& word = words[i - 1];
        if (word.has(Auxiliary | Possessive | Pronoun | Subordinator) || word.is("as"_w))
            return false;
        if (word.has(Serving) || (word.has(Care) && words[i].has(Preposition)))
            return true;
    }
    return false;
}

/// "played on the women's team", unlike "is the physician of the women's team".
bool isOwnTeam(const Words& words, const Mention& mention)
{
    if (!leadsTo(words, mention.last, Sport, 3))
        return false;
    for (int i = mention.first; i > mention.first - 14 && words[i].link != Link::Stop; --i) {
        if (words[i - 1].has(Playing))
            return true;
    }
    return !words.anyHas(Care);
}

/// "Brothers is a surgeon", "Foreman, P.A."
bool isBareSurname(const Words& words, const Mention& mention)
{
    const Word& word = words[mention.first];
    const Word& next = words.after(mention.last);
    if (!word.has(Surname) || !word.capitalised() || !words.cased() || next.is("of"_w))
        return false;
    if (mention.swap->kind == NounKind::Rank)
        return word.opens && !next.proper();
    return !words.before(mention.first).has(Determiner | Possessive) &&
           !words.before(mention.first).is("as"_w);
}

Verdict judgeRank(const Words& words, const Mention& mention)
{
    const Word& word = words[mention.first];
    const Word& previous = words.before(mention.first);
    const Word& next = words.after(mention.last);
    if (!words.cased()) {
        const bool alone =
            next.is("of"_w) ? !words.anyHas(Care) : next.key == 0 || next.has(FunctionWord | Past | VerbInS);
        return previous.has(Determiner | Possessive) && alone && !word.has(CommonWord) &&
                       !mention.swap->plural
                   ? Verdict::Change
                   : Verdict::Leave;
    }
    if (!word.capitalised())
        return Verdict::Change;
    // "trained at Duke", "born in Queens"
    if (previous.is("at"_w, "in"_w) || (mention.swap->plural && !word.opens && !next.is("of"_w)))
        return Verdict::Leave;
    // In a text about a profession, these name its hospitals, degrees and prizes.
    const Word& following = words[afterNoun(words, mention.last)];
    const bool named = following.spaced() && (following.proper() || following.is("of"_w));
    if (named && (words.anyHas(Care) || following.casing == Casing::Upper))
        return Verdict::Leave;
    if (next.proper() || next.is("of"_w))
        return Verdict::ChangeWithDoubt;
    if (previous.has(Prefix) || isIntroducedBy(words, mention.first, Determiner | Possessive))
        return Verdict::Change;
    return mention.swap->plural || previous.is("as"_w, "became"_w, "become"_w, "crowned"_w) ? Verdict::Change
                                                                                            : Verdict::Leave;
}

/// A group is subject matter unless the person is one of it or it is the person's own.
Verdict judgeGroup(const Words& words, const Mention& mention)
{
    const bool relatives = mention.swap->kind == NounKind::Relative;
    if (isIntroducedBy(words, mention.first, Membership) || isOwnTeam(words, mention))
        return Verdict::Change;
    const bool children = words[mention.first].is("boys"_w, "girls"_w);
    if ((relatives || children) && isIntroducedBy(words, mention.first, Possessive | Number))
        return Verdict::Change;

    if (children && words.before(mention.first).is("twin"_w))
        return Verdict::Change;
    if ((words.anyHas(Care) || followsCare(words, mention.first)) &&
        (!relatives || words[mention.first].has(Clientele)))
        return Verdict::Leave;
    if (mention.swap->kind != NounKind::Person)
        return Verdict::Change;
    // "dresses for women", "the lives of women"
    const bool inGeneral = words.before(mention.first).is("for"_w, "about"_w) ||
                           (words.before(mention.first).is("of"_w) && words[mention.first - 2].has(Topic));
    return inGeneral ? Verdict::Leave : Verdict::ChangeWithDoubt;
}

Verdict judgeNoun(const Words& words, const Mention& mention)
{
    const int first = mention.first;
    const int last = mention.last;
    const Word& word = words[first];
    const NounKind kind = mention.swap->kind;
    const bool owned = isIntroducedBy(words, first, Possessive) && !words[first - 1].proper();
    const bool named = words.cased() ? word.capitalised() : !owned && !words.before(first).has(Number);

    if (isInCompound(words, first, last) || (word.has(CommonWord) && !(words.cased() && word.proper())))
        return Verdict::Leave;
    if (isBareSurname(words, mention))
        return Verdict::Leave;
    if (kind == NounKind::Role) {
        const bool surname = words[first - 1].has(NameTitle) && continuesName(words, first);
        const bool body = mention.swap->plural && named && words.cased() &&
                          (word.proper() || startsInstitution(words, last));
        if (surname || body)
            return Verdict::Leave;
        return mention.swap->plural && !owned && !isIntroducedBy(words, first, Membership) &&
                       words.anyHas(Care)
                   ? Verdict::Leave
                   : Verdict::Change;
    }
    if (continuesName(words, first) ||
        (named && (startsInstitution(words, last) || endsInstitution(words, first))))
        return Verdict::Leave;
    if (kind == NounKind::Rank)
        return judgeRank(words, mention);

    const Word& next = words.after(last);
    const bool sport = leadsTo(words, last, Sport, 3);
    if (words.cased() && word.capitalised() && !owned) {
        // A capital marks the name of a thing, unless it is an honour or a relative's form of address.
        const bool honour = next.is("of"_w) && words[last + 3].is("year"_w);
        const bool address = kind == NounKind::Relative && !mention.swap->plural &&
                             (next.proper() ? word.is("aunt"_w, "uncle"_w, "auntie"_w) : !next.is("of"_w));
        const Word& following = words[afterNoun(words, last)];
        const bool inName = word.proper() || (following.spaced() && following.proper());
        const bool stated =
            word.is("male"_w, "female"_w) && (!next.proper() || words.before(first).has(Prefix));
        if (inName && !honour && !address && !stated && !(sport && mention.swap->plural))
            return Verdict::Leave;
    }

    const bool genitive = words[last + 1].link == Link::Apostrophe;
    if (word.is("male"_w, "female"_w)) {
        // "a 60-year-old female patient" is one person, and "female patients" are not.
        const bool individual =
            next.is("patient"_w, "client"_w, "athlete"_w, "adult"_w, "adolescent"_w) &&
            (words.before(first).is("a"_w, "old"_w, "this"_w) || isIntroducedBy(words, first, Number));
        const bool subjectMatter =
            !individual && (leadsTo(words, last, Topic, 3) || followsCare(words, first));
        // Among patients and conditions, only "is a 40-year-old female" and "Sex: female" state a person's
        // own.
        const bool stated = word.opens || word.link == Link::Comma ||
                            isIntroducedBy(words, first, Determiner | Auxiliary | Number);
        const bool leave = subjectMatter || (words.anyHas(Care) && !stated);
        return leave && !isIntroducedBy(words, first, Membership) ? Verdict::Leave : Verdict::Change;
    }
    if (mention.swap->plural)
        return !owned && !sport && leadsTo(words, last, Topic, genitive ? 3 : 1) && !next.has(Verb)
                   ? Verdict::Leave
                   : judgeGroup(words, mention);
    if (owned || words.before(first).is("the"_w, "old"_w))
        return Verdict::Change;
    // "a woman's health", "cares for mother and child"
    const bool anyone = (genitive && (words.anyHas(Care) || leadsTo(words, last, Topic, 2)) &&
                         words.before(first).is("a"_w, "every"_w, "each"_w)) ||
                        (kind == NounKind::Person && followsCare(words, first)) ||
                        (next.has(Topic) && !next.has(Verb | VerbInS | InS));
    return anyone ? Verdict::Leave : Verdict::Change;
}

std::optional<NounKind> nounKind(const QString& name)
{
    static const QStringList names{"person", "relative", "role", "rank", "title"};
    // A new row in an editor may not have its kind yet.
    const qsizetype index = name.isEmpty() ? 0 : names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<NounKind>(index));
}

} // namespace

QList<WordSwap> swapsOfPair(const QStringList& row)
{
    const auto kind = nounKind(row.value(4));
    const QString direction = row.value(5).isEmpty() ? "both" : row.value(5);
    QList<WordSwap> swaps;
    for (const int male : {0, 2}) {
        const QString maleWord = row.value(male).trimmed();
        const QString femaleWord = row.value(male + 1).trimmed();
        if (!kind || phraseIdentity(maleWord).isEmpty() || phraseIdentity(femaleWord).isEmpty() ||
            phraseIdentity(maleWord) == phraseIdentity(femaleWord))
            continue;
        if (direction == u"both" || direction == u"to-female")
            swaps.append({maleWord, femaleWord, *kind, male == 2, male});
        if (direction == u"both" || direction == u"to-male")
            swaps.append({femaleWord, maleWord, *kind, male == 2, male + 1});
    }
    return swaps;
}

MentionFinder::MentionFinder(const Trait& gender)
    : m_protected(gender.tables.value("protected")), m_cues(gender.tables.value("cues"))
{
    for (const QStringList& row : gender.tables.value("pairs"))
        m_swaps += swapsOfPair(row);
    for (int i = 0; i < m_swaps.size(); ++i)
        (m_swaps[i].kind == NounKind::Title ? m_titles : m_nouns).add(m_swaps[i].from, i);
}

Mentions MentionFinder::find(const Words& words) const
{
    Mentions found;
    Gender firstGender = Gender::Unknown;
    bool bothGenders = false;
    for (int i = 0; i < words.size(); ++i) {
        if (const PhraseTable::Match cue = m_cues.at(words, i))
            found.doubts.append(doubtAbout(doubts::cue, words, i, i + cue.count - 1));

        if (const Gender gender = pronounGender(words, i); gender != Gender::Unknown) {
            if (m_protected.covers(words, i, i))
                continue;
            const PronounReading reading = readPronoun(words, i);
            found.list.append({i, i, reading.role, gender});
            if (!reading.sure)
                found.doubts.append(doubtAbout(doubts::pronoun, words, i, i + 1));
            if (firstGender == opposite(gender) && !std::exchange(bothGenders, true))
                found.doubts.append(doubtAbout(doubts::twoGenders, words, i, i));
            if (firstGender == Gender::Unknown)
                firstGender = gender;
            continue;
        }

        const std::optional<Mention> noun = nounAt(words, i);
        if (!noun || m_protected.covers(words, i, noun->last) || isPairedWithOpposite(words, *noun))
            continue;
        const Verdict verdict = noun->role == Role::Title ? Verdict::Change : judgeNoun(words, *noun);
        if (verdict == Verdict::Leave)
            continue;
        if (verdict == Verdict::ChangeWithDoubt) {
            const QString& code = noun->swap->kind == NounKind::Rank ? doubts::rank : doubts::group;
            found.doubts.append(doubtAbout(code, words, i, noun->last));
        }
        found.list.append(*noun);
        i = noun->last;
    }
    return found;
}

std::optional<Mention> MentionFinder::nounAt(const Words& words, int i) const
{
    if (const PhraseTable::Match title = m_titles.at(words, i);
        title && isUsedAsTitle(words, i + title.count - 1))
        return Mention{i, i + title.count - 1, Role::Title, Gender::Unknown, &m_swaps[title.row]};
    if (const PhraseTable::Match noun = m_nouns.at(words, i))
        return Mention{i, i + noun.count - 1, Role::Noun, Gender::Unknown, &m_swaps[noun.row]};
    return {};
}

/// "men and women", "boy/girl twins", "Mr and Mrs Oak": a swap would only change the order.
bool MentionFinder::isPairedWithOpposite(const Words& words, const Mention& mention) const
{
    const auto isOpposite = [&](int i) {
        const bool title = mention.role == Role::Title;
        const PhraseTable::Match match = (title ? m_titles : m_nouns).at(words, i);
        if (!match || m_swaps[match.row].column % 2 == mention.swap->column % 2)
            return false;
        return title || m_swaps[match.row].to == mention.swap->from ||
               m_swaps[match.row].from == mention.swap->to;
    };
    const auto isSign = [&](const Word& word) {
        return word.link == Link::Slash || word.link == Link::Ampersand ||
               (word.link == Link::Comma && mention.swap->plural);
    };
    const auto isAnd = [](const Word& word) { return word.is("and"_w, "or"_w) && word.link != Link::Stop; };
    const auto nounBefore = [&](int i) { return words[i - 1].link == Link::Apostrophe ? i - 2 : i - 1; };

    const int next = afterNoun(words, mention.last);
    const int first = mention.first;
    return (isSign(words[next]) && isOpposite(next)) || (isAnd(words[next]) && isOpposite(next + 1)) ||
           (words.gapBefore(first).contains(u'&') && isOpposite(nounBefore(first))) ||
           (isSign(words[first]) && isOpposite(nounBefore(first))) ||
           (isAnd(words.before(first)) && isOpposite(nounBefore(first - 1)));
}

bool isUsedAsTitle(const Words& words, int i)
{
    const Word& word = words[i];
    const Word& previous = words.before(i);
    const Word& next = words[i + 1];
    const bool dotted = next.link == Link::Dot;
    if ((!next.spaced() && !dotted) || next.has(Number) || words.gapBefore(i + 1).contains(u'&') ||
        word.link == Link::Hyphen)
        return false;
    if (!word.has(Abbreviation) && (continuesName(words, i) || startsInstitution(words, i)))
        return false;
    if (words.cased()) {
        if (word.casing == Casing::Upper)
            return dotted && (next.has(Name) || (next.casing == Casing::Upper && next.length > 3));
        if (word.capitalised())
            return next.has(Name) || next.capitalised() || (word.has(Abbreviation) && !next.has(Conjunction));
        return word.has(Abbreviation) && dotted && next.proper() && !words[i - 1].has(Number);
    }
    if (word.has(Abbreviation) && word.link == Link::Stop)
        return !next.is("and"_w, "in"_w, "from"_w) && !next.has(Topic);
    if (next.has(FunctionWord | NameTitle | Topic) || previous.has(Possessive) ||
        previous.is("a"_w, "an"_w, "the"_w))
        return false;
    if (word.has(Abbreviation))
        return dotted || !previous.has(Number);
    // Without capitals "miss" and "lord" are titles only where a name must come.
    return !next.has(Ing | Adverb) &&
           (word.opens || (previous.has(Preposition) && !previous.is("to"_w, "at"_w)));
}

Doubt doubtAbout(const QString& code, const Words& words, int first, int last)
{
    return {code, words[first].start, words[std::min(last, words.size() - 1)].end() - words[first].start};
}

} // namespace twinscope::grammar
