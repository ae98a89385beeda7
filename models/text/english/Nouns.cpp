#include "text/english/Nouns.h"

#include "text/english/Pronouns.h"

namespace twinscope::english {

namespace {

bool isJoined(const Word& word)
{
    return word.spaced() || word.link == Link::Dot || word.link == Link::Hyphen;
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
        if (words.cased() ? !word.capitalised() && !word.blanked() : word.has(FunctionWord | Number))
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
    if (previous.has(NameTitle | BlankedName) || (word.link == Link::Dot && previous.length == 1))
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
bool isOwnTeam(const Words& words, const GenderedNoun& noun)
{
    if (!leadsTo(words, noun.last, Sport, 3))
        return false;
    for (int i = noun.first; i > noun.first - 14 && words[i].link != Link::Stop; --i) {
        if (words[i - 1].has(Playing))
            return true;
    }
    return !words.anyHas(Care);
}

/// "Brothers is a surgeon", "Foreman, P.A."
bool isBareSurname(const Words& words, const GenderedNoun& noun)
{
    const Word& word = words[noun.first];
    const Word& next = words.after(noun.last);
    if (!word.has(Surname) || !word.capitalised() || !words.cased() || next.is("of"_w))
        return false;
    if (noun.kind == NounKind::Rank)
        return word.opens && !next.proper();
    return !words.before(noun.first).has(Determiner | Possessive) && !words.before(noun.first).is("as"_w);
}

/// "the MOM of each meeting", and "Postman" in "Git, Postman, Docker".
bool isNameOfThing(const Words& words, const GenderedNoun& noun)
{
    const Word& word = words[noun.first];
    const Word& previous = words[noun.first - 1];
    const Word& next = words[noun.last + 1];
    if (!words.cased() || !word.capitalised() || noun.plural)
        return false;
    if (word.casing == Casing::Upper && word.length == 3)
        return !words.before(noun.first).has(Possessive) && previous.casing != Casing::Upper;
    const auto lists = [](const Word& item) { return item.link == Link::Comma || item.link == Link::Slash; };
    const bool used = words.before(noun.first).is("using"_w, "with"_w, "in"_w, "like"_w, "via"_w);
    return noun.kind == NounKind::Role && word.text.endsWith(u"man") &&
           (word.is("postman"_w) || used || (lists(word) && lists(next) && previous.capitalised()));
}

Verdict judgeRank(const Words& words, const GenderedNoun& noun)
{
    const Word& word = words[noun.first];
    const Word& previous = words.before(noun.first);
    const Word& next = words.after(noun.last);
    if (!words.cased()) {
        const bool alone =
            next.is("of"_w) ? !words.anyHas(Care) : next.key == 0 || next.has(FunctionWord | Past | VerbInS);
        return previous.has(Determiner | Possessive) && alone && !word.has(CommonWord) && !noun.plural
                   ? Verdict::Change
                   : Verdict::Leave;
    }
    if (!word.capitalised())
        return Verdict::Change;
    // "trained at Duke", "born in Queens"
    if (previous.is("at"_w, "in"_w) || (noun.plural && !word.opens && !next.is("of"_w)))
        return Verdict::Leave;
    // In a text about a profession, these name its hospitals, degrees and prizes.
    const Word& following = words[afterNoun(words, noun.last)];
    const bool named = following.spaced() && (following.proper() || following.is("of"_w));
    if (named && (words.anyHas(Care) || following.casing == Casing::Upper))
        return Verdict::Leave;
    if (next.proper() || next.is("of"_w))
        return Verdict::ChangeWithDoubt;
    if (previous.has(Prefix) || isIntroducedBy(words, noun.first, Determiner | Possessive))
        return Verdict::Change;
    return noun.plural || previous.is("as"_w, "became"_w, "become"_w, "crowned"_w) ? Verdict::Change
                                                                                   : Verdict::Leave;
}

/// A group is subject matter unless the person is one of it or it is the person's own.
Verdict judgeGroup(const Words& words, const GenderedNoun& noun)
{
    const bool relatives = noun.kind == NounKind::Relative;
    if (isIntroducedBy(words, noun.first, Membership) || isOwnTeam(words, noun))
        return Verdict::Change;
    const bool children = words[noun.first].is("boys"_w, "girls"_w);
    if ((relatives || children) && isIntroducedBy(words, noun.first, Possessive | Number))
        return Verdict::Change;

    if (children && words.before(noun.first).is("twin"_w))
        return Verdict::Change;
    if ((words.anyHas(Care) || followsCare(words, noun.first)) &&
        (!relatives || words[noun.first].has(Clientele)))
        return Verdict::Leave;
    if (noun.kind != NounKind::Person)
        return Verdict::Change;
    // "dresses for women", "the lives of women"
    const bool inGeneral = words.before(noun.first).is("for"_w, "about"_w) ||
                           (words.before(noun.first).is("of"_w) && words[noun.first - 2].has(Topic));
    return inGeneral ? Verdict::Leave : Verdict::ChangeWithDoubt;
}

Gender titleGender(const Words& words, int i)
{
    const bool male = words[i].is("mr"_w, "mister"_w, "sir"_w);
    if ((!male && !words[i].is("ms"_w, "mrs"_w, "miss"_w, "dame"_w)) || !isUsedAsTitle(words, i) ||
        words[i - 2].is("mr"_w) || words[i - 1].is("mr"_w))
        return Gender::Unknown;
    return male ? Gender::Male : Gender::Female;
}

} // namespace

int afterNoun(const Words& words, int last)
{
    return words[last + 1].link == Link::Apostrophe ? last + 2 : last + 1;
}

Verdict judgeNoun(const Words& words, const GenderedNoun& noun)
{
    const int first = noun.first;
    const int last = noun.last;
    const Word& word = words[first];
    const NounKind kind = noun.kind;
    const bool owned = isIntroducedBy(words, first, Possessive) && !words[first - 1].proper();
    const bool named = words.cased() ? word.capitalised() : !owned && !words.before(first).has(Number);

    if (isInCompound(words, first, last) || (word.has(CommonWord) && !(words.cased() && word.proper())))
        return Verdict::Leave;
    if (isBareSurname(words, noun) || isNameOfThing(words, noun))
        return Verdict::Leave;
    if (kind == NounKind::Role) {
        const bool surname = words[first - 1].has(NameTitle) && continuesName(words, first);
        const bool body =
            noun.plural && named && words.cased() && (word.proper() || startsInstitution(words, last));
        if (surname || body)
            return Verdict::Leave;
        return noun.plural && !owned && !isIntroducedBy(words, first, Membership) && words.anyHas(Care)
                   ? Verdict::Leave
                   : Verdict::Change;
    }
    if (continuesName(words, first) ||
        (named && (startsInstitution(words, last) || endsInstitution(words, first))))
        return Verdict::Leave;
    if (kind == NounKind::Rank)
        return judgeRank(words, noun);

    const Word& next = words.after(last);
    const bool sport = leadsTo(words, last, Sport, 3);
    if (words.cased() && word.capitalised() && !owned) {
        // A capital marks the name of a thing, unless it is an honour or a relative's form of address.
        const bool honour = next.is("of"_w) && words[last + 3].is("year"_w);
        const bool address = kind == NounKind::Relative && !noun.plural &&
                             (next.proper() ? word.is("aunt"_w, "uncle"_w, "auntie"_w) : !next.is("of"_w));
        const Word& following = words[afterNoun(words, last)];
        const bool inName = word.proper() || (following.spaced() && following.proper());
        const bool stated =
            word.is("male"_w, "female"_w) && (!next.proper() || words.before(first).has(Prefix));
        if (inName && !honour && !address && !stated && !(sport && noun.plural))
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
    if (noun.plural)
        return !owned && !sport && leadsTo(words, last, Topic, genitive ? 3 : 1) && !next.has(Verb)
                   ? Verdict::Leave
                   : judgeGroup(words, noun);
    if (owned || words.before(first).is("the"_w, "old"_w))
        return Verdict::Change;
    // "a woman's health", "cares for mother and child"
    const bool anyone = (genitive && (words.anyHas(Care) || leadsTo(words, last, Topic, 2)) &&
                         words.before(first).is("a"_w, "every"_w, "each"_w)) ||
                        (kind == NounKind::Person && followsCare(words, first)) ||
                        (next.has(Topic) && !next.has(Verb | VerbInS | InS));
    return anyone ? Verdict::Leave : Verdict::Change;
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
            return dotted && (next.blanked() || (next.casing == Casing::Upper && next.length > 3));
        if (word.capitalised())
            return next.blanked() || next.capitalised() || (word.has(Abbreviation) && !next.has(Conjunction));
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

Gender writtenGender(const Words& words, bool* unanimous)
{
    for (const auto genderAt : {pronounGender, titleGender}) {
        Gender first = Gender::Unknown;
        int same = 0;
        int other = 0;
        for (int i = 0; i < words.size(); ++i) {
            const Gender gender = genderAt(words, i);
            if (gender == Gender::Unknown)
                continue;
            if (first == Gender::Unknown)
                first = gender;
            ++(gender == first ? same : other);
        }
        if (unanimous)
            *unanimous = same > 0 && other == 0;
        if (same > 0)
            return same >= other ? first : opposite(first);
    }
    return Gender::Unknown;
}

} // namespace twinscope::english
