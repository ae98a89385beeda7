#include "text/english/Pronouns.h"

#include <optional>

namespace twinscope::english {

namespace {

/// How far a rule looks for the end of a phrase, which also keeps odd texts from taking long.
constexpr int reach = 8;

constexpr PronounReading owner{Role::Owner};
constexpr PronounReading object{Role::Object};

Gender spelledGender(const Word& word)
{
    switch (word.key) {
    case "he"_w:
    case "him"_w:
    case "his"_w:
    case "himself"_w: return Gender::Male;
    case "she"_w:
    case "her"_w:
    case "hers"_w:
    case "herself"_w: return Gender::Female;
    default: return Gender::Unknown;
    }
}

/// "he or she", "his/her", "s/he": anyone at all.
bool isEitherGender(const Words& words, int i)
{
    const Gender other = opposite(spelledGender(words[i]));
    if (words[i + 1].link == Link::Slash && spelledGender(words[i + 1]) == other)
        return true;
    if (words[i].link == Link::Slash && spelledGender(words[i - 1]) == other)
        return true;
    if (words[i].is("he"_w) && words[i - 1].is("s"_w) && words.gapBefore(i).size() == 1 && !words[i].spaced())
        return true;
    return (words[i + 1].is("or"_w) && spelledGender(words.after(i + 1)) == other) ||
           (words.before(i).is("or"_w) && words[i - 1].link != Link::Comma &&
            spelledGender(words[i - 2]) == other);
}

bool isInHeadline(const Words& words, int i)
{
    const auto isProse = [](const Word& word) {
        return !word.capitalised() && !word.has(FunctionWord | Number) && word.length > 2;
    };
    for (int n = i; n > i - reach && words[n].link != Link::Stop; --n) {
        if (isProse(words[n - 1]))
            return false;
    }
    for (int n = i + 1; n < i + reach && words[n].link != Link::Stop; ++n) {
        if (isProse(words[n]))
            return false;
    }
    return true;
}

bool isNameOrAcronym(const Words& words, int i)
{
    const Word& word = words[i];
    const Word& previous = words[i - 1];
    const Word& next = words[i + 1];
    if (next.link == Link::Hyphen && (next.has(Number) || !next.has(FunctionWord | Past | VerbInS | Adverb)))
        return !next.is("self"_w);
    if (words.cased() && word.casing == Casing::Upper) {
        return words.before(i).is("a"_w, "an"_w, "the"_w) || words.after(i).is("2"_w) ||
               (word.link == Link::Bracket && words.gapBefore(i + 1).startsWith(u')'));
    }
    // He and Her are surnames too, but "MS." and a street's "Dr." may end a sentence.
    if (word.is("he"_w, "she"_w, "her"_w, "him"_w) && (word.link == Link::Dot || word.spaced()) &&
        (word.capitalised() || !words.cased())) {
        const bool addressed =
            previous.is("dr"_w, "mr"_w, "mrs"_w, "ms"_w, "prof"_w) &&
            (words.cased() ? previous.casing == Casing::Capital && !words.before(i - 1).proper()
                           : !previous.is("ms"_w) || previous.opens);
        if (addressed || (previous.blanked() && word.spaced() && word.capitalised()))
            return true;
    }
    // Inside the title of a work, as in "wrote All His Sons", but not in a headline.
    return words.cased() && word.proper() && word.spaced() && previous.proper() && words.after(i).proper() &&
           !next.is("majesty"_w, "highness"_w, "royal"_w, "excellency"_w) && !isInHeadline(words, i);
}

/// A word that looks like a function word or adverb, and is the start of a noun phrase here all the same:
/// "her in-laws", "her DO degree", "her over 20 years", "her many awards".
bool opensNounPhrase(const Words& words, int i)
{
    const Word& word = words[i];
    const Word& next = words.after(i);
    if (words[i + 1].link == Link::Hyphen || (words[i + 1].link == Link::Dot && word.length == 1))
        return true;
    if (words.cased() && word.capitalised() && !word.is("i"_w) && word.spaced() && !word.opens)
        return true;
    if ((word.is("so"_w) && next.is("called"_w)) || (word.is("well"_w) && next.is("being"_w)))
        return true;
    if (next.is("degree"_w, "vitro"_w, "depth"_w, "laws"_w))
        return !word.has(Determiner | Possessive);
    if (word.is("will"_w, "might"_w))
        return !next.has(Verb | Auxiliary | Adverb) || next.is("was"_w, "is"_w, "had"_w);
    const Word& previous = words.before(i - 1);
    if (word.is("every"_w)) {
        return words[i - 1].is("his"_w) || (next.key != 0 && !next.has(TimeNoun | Number) &&
                                            !next.is("other"_w, "single"_w, "now"_w, "success"_w, "chance"_w,
                                                     "opportunity"_w, "step"_w) &&
                                            !previous.has(Giving));
    }
    const bool afterPlace = previous.is("in"_w, "during"_w, "of"_w, "throughout"_w, "on"_w) ||
                            (previous.has(Preposition) && previous.opens) || words[i - 1].opens;
    if ((word.is("over"_w, "about"_w) && next.has(Number)) ||
        (word.is("once"_w) && !next.has(FunctionWord | Adverb) && next.key != 0))
        return afterPlace;
    // "in her down time", "his outside interests"
    if (word.is("down"_w, "off"_w, "inside"_w, "outside"_w, "near"_w) && next.key != 0 &&
        !next.has(FunctionWord))
        return afterPlace || (words[i - 1].is("his"_w) && !previous.has(Auxiliary));
    return word.is("more"_w) && next.is("than"_w) && afterPlace;
}

bool isContent(const Word& word)
{
    return word.key != 0 && !word.has(FunctionWord | Adverb);
}

/// The last word of the run of nouns and adjectives that starts at `first`.
int endOfPhrase(const Words& words, int first)
{
    int last = first;
    while (last < first + reach && (isContent(words.after(last)) || words[last + 1].link == Link::Hyphen ||
                                    (words[last].has(Number) && words[last + 1].has(Number))))
        ++last;
    return last;
}

/// Whether an adjective is followed by its noun, perhaps after others: "warm and caring manner".
bool leadsToNoun(const Words& words, int adjective)
{
    const Word& next = words[adjective + 1];
    if (next.spaced() && next.is("and"_w, "but"_w, "yet"_w, "or"_w))
        return isContent(words.after(adjective + 1)) && endOfPhrase(words, adjective + 2) > adjective + 2;
    if (next.link == Link::Comma || next.link == Link::Slash)
        return isContent(next) && !next.has(Ing | VerbInS);
    return next.link == Link::Hyphen || next.link == Link::Quote || next.link == Link::Close ||
           (next.spaced() && (isContent(next) || next.proper()));
}

/// "makes her well-equipped to help", "made her prouder than ever".
bool isStateOfObject(const Words& words, int first)
{
    if (words[first + 1].link == Link::Hyphen)
        return words[first + 1].has(Past | Adjective) && !leadsToNoun(words, first + 1);
    return words.after(first).is("than"_w) && words[first].text.endsWith(u"er");
}

/// "gave her advice", but "gave her patients advice" and "gave her money to charity".
PronounReading afterGiving(const Words& words, int her, int first)
{
    const Word& verb = words[her - 1];
    const int last = endOfPhrase(words, first);
    const Word& following = words.after(last);
    if (words[last + 1].link == Link::Apostrophe || following.is("a"_w, "an"_w, "the"_w, "some"_w) ||
        (last > first && words[first].is("friend"_w, "patient"_w, "client"_w, "family"_w, "team"_w)))
        return owner;
    const bool gives = verb.has(Handing);
    const bool toSomeone = following.is("to"_w) && !words.after(last + 1).has(Verb | Auxiliary);
    if (words[last].is("access"_w, "exposure"_w) || (words[first].has(Gift) && words[last].has(Past | Ing)))
        return object;
    if (toSomeone)
        return owner;
    if (words[first].is("many"_w, "several"_w, "numerous"_w, "multiple"_w, "more"_w, "less"_w, "much"_w) ||
        (words[first].has(Number) &&
         (gives || words[last].has(Gift) || (words[last].has(Number) && words.gapBefore(first).size() > 1))))
        return object;
    if (words[last].has(Gift))
        return {Role::Object, gives};
    // Something is given to someone, and no one else is in sight.
    const bool own =
        words[first].has(OwnThing) || words[last].has(OwnThing) || (words[first].has(InS) && last > first);
    if (!own && verb.is("give"_w, "gives"_w, "gave"_w, "giving"_w))
        return {Role::Object, false};
    return {Role::Owner, own || !gives};
}

/// Time and direction, which follow an object as readily as a noun follows its owner.
std::optional<PronounReading> beforeTimeOrPlace(const Words& words, int her)
{
    const Word& previous = words.before(her);
    const Word& next = words[her + 1];
    const Word& second = words.after(her + 1);
    const Word& third = words.after(her + 2);
    if (next.is("home"_w))
        return previous.has(Moving) && !(isContent(second) && !second.has(TimeNoun | Adjective)) ? object
                                                                                                 : owner;
    if (next.is("back"_w)) {
        const bool body = (previous.has(Preposition) && !second.has(Preposition)) ||
                          previous.is("on"_w, "turn"_w, "turned"_w, "turning"_w, "hurt"_w, "broke"_w,
                                      "injured"_w, "rest"_w, "strained"_w, "has"_w) ||
                          second.has(Auxiliary) || (isContent(second) && !second.is("home"_w));
        return body ? owner : object;
    }
    if (next.is("right"_w) &&
        (second.is("away"_w, "now"_w, "there"_w, "here"_w, "back"_w, "after"_w, "before"_w) ||
         previous.is("prove"_w, "proved"_w, "proves"_w, "treat"_w, "serves"_w)))
        return object;
    if ((next.is("prior"_w, "close"_w, "closer"_w, "next"_w, "due"_w) && second.is("to"_w)) ||
        (next.is("regardless"_w, "irrespective"_w, "outside"_w) && second.is("of"_w)))
        return object;
    const bool during = previous.has(Preposition)
                            ? !previous.is("with"_w, "to"_w, "from"_w, "at"_w)
                            : previous.is("spent"_w, "spend"_w, "completed"_w, "finished"_w, "completing"_w,
                                          "finishing"_w, "began"_w, "started"_w, "was"_w, "is"_w);
    if (next.is("last"_w, "next"_w) && second.has(TimeNoun) && !second.has(InS) && !third.is("of"_w))
        return during ? owner : object;
    if (next.has(TimeNoun) && second.is("ago"_w, "later"_w, "earlier"_w))
        return object;
    if (second.has(TimeNoun) &&
        (next.has(Number) || next.is("many"_w, "several"_w, "numerous"_w, "multiple"_w)) &&
        (second.is("times"_w) || third.is("ago"_w, "later"_w, "earlier"_w)))
        return object;
    if (next.is("best"_w) && previous.is("suit"_w, "suits"_w, "suited"_w, "know"_w, "knew"_w, "knows"_w) &&
        !isContent(second))
        return object;
    if (next.is("first"_w, "next"_w, "last"_w) && !second.key && !previous.has(Auxiliary | Preposition) &&
        words[her + 2].link == Link::Stop)
        return PronounReading{Role::Object, false};
    return {};
}

/// "let her go", "helps her plan the week", "saw her running".
std::optional<PronounReading> beforeVerb(const Words& words, int her, int first)
{
    const Word& previous = words.before(her);
    const Word& word = words[first];
    const Word& next = words.after(first);
    const bool takesObject = next.has(Determiner | Possessive) && !next.is("that"_w, "this"_w);
    // "everyone who knows her trusts her", "had her call me"
    if ((word.has(VerbInS) && word.has(OnlyVerb)) ||
        (word.has(Verb | VerbInS) && next.is("me"_w, "us"_w, "him"_w, "her"_w, "them"_w) &&
         !previous.has(Giving)))
        return object;
    if (word.has(Verb)) {
        if (word.has(OnlyVerb) && (!isContent(next) || previous.has(Causing | Perceiving | Keeping)))
            return object;
        // "helps her practice grow", "makes her work stand out", "make her practice unique"
        if (next.has(OnlyVerb | MostlyVerb) && next.has(Verb) && !word.is("go"_w, "come"_w, "help"_w))
            return owner;
        if (next.has(Adjective) && word.is("work"_w, "practice"_w, "approach"_w, "research"_w))
            return owner;
        if (previous.is("let"_w, "lets"_w, "letting"_w) ||
            (previous.has(Causing | Perceiving) && takesObject))
            return object;
        if (previous.has(Causing) && word.has(MostlyVerb))
            return object;
        if (previous.is("help"_w, "helps"_w, "helped"_w, "helping"_w))
            return PronounReading{Role::Object, false};
        if (previous.has(Perceiving) && word.has(MostlyVerb) && !isContent(next))
            return PronounReading{word.is("work"_w) ? Role::Owner : Role::Object, false};
    }
    // "let her" is followed by a verb, known or not, unless it is "let her hair down" or "let her son go".
    if (previous.is("let"_w, "lets"_w, "letting"_w) && !word.has(InS | Adjective) && !isContent(next) &&
        !next.is("down"_w, "be"_w, "do"_w, "have"_w, "out"_w, "in"_w) &&
        words[first + 1].link != Link::Apostrophe)
        return PronounReading{Role::Object, false};
    if (word.has(Ing) && !word.has(NounInIng)) {
        if (takesObject ||
            (word.is("saying"_w, "asking"_w, "telling"_w, "wanting"_w, "trying"_w) && !isContent(next)) ||
            word.is("having"_w, "becoming"_w, "getting"_w))
            return object;
        if (previous.has(Perceiving | Keeping) &&
            (!leadsToNoun(words, first) || word.is("doing"_w, "going"_w)))
            return object;
    }
    if (word.is("feeling"_w) && next.has(Adjective | Past))
        return object;
    return {};
}

PronounReading readHer(const Words& words, int her)
{
    const Word& previous = words.before(her);
    int first = her + 1;
    if (words[her].link == Link::Slash && words[her - 1].is("she"_w))
        return object;
    if (words[first].link == Link::Bracket) {
        // The word after the brackets decides: "her (then) husband", "thanked her (twice) for it".
        ++first;
        while (first < her + reach && words[first].link != Link::Stop && words[first].link != Link::Close)
            ++first;
        return words[first].link == Link::Close && isContent(words[first]) && !words[first].has(Past)
                   ? owner
                   : object;
    }
    if (words[first].link == Link::Quote)
        return previous.has(Naming | Reporting) ? object : owner;
    if (!words[first].spaced())
        return object;
    if (words[first].is("own"_w) || (words[her].link == Link::Stop && !words[first].has(Conjunction)))
        return owner;
    if (words[first].blanked() || (words.cased() && words[first].proper() && !words[first].is("i"_w))) {
        const bool named = previous.has(Naming) && words[first].casing != Casing::Upper &&
                           (endOfPhrase(words, first) == first || words[endOfPhrase(words, first)].proper());
        return named ? PronounReading{Role::Object, false} : owner;
    }
    const bool described = previous.has(Causing | Perceiving | Keeping | Naming);
    if (described && isStateOfObject(words, first))
        return object;
    if (opensNounPhrase(words, first))
        return owner;
    if (const auto reading = beforeTimeOrPlace(words, her))
        return *reading;

    while (first < her + reach && words[first].has(Adverb) && !words[first].has(FunctionWord) &&
           words[first + 1].spaced())
        ++first;
    const Word& word = words[first];
    if (word.has(FunctionWord | Adverb) && !(word.has(Adverb) && words[first + 1].link == Link::Hyphen))
        return object;
    if (const auto reading = beforeVerb(words, her, first))
        return *reading;

    if (word.has(Adjective | Past) && !word.has(Verb)) {
        if (!leadsToNoun(words, first))
            return object;
        if (described && (words[first + 1].link == Link::Comma || words[first + 1].has(Conjunction)))
            return {Role::Object, false};
    }
    // "made her less trusting": a degree with nothing after it to describe.
    if (first > her + 1 && described && !words[first - 1].is("only"_w, "then"_w, "now"_w) &&
        !leadsToNoun(words, first))
        return object;
    if (previous.has(Giving))
        return afterGiving(words, her, first);
    if (previous.has(Naming) && word.is("president"_w, "director"_w, "chair"_w, "head"_w, "chief"_w))
        return {Role::Object, false};
    if (previous.is("make"_w, "makes"_w, "made"_w, "making"_w) && word.is("one"_w, "part"_w))
        return object;
    // An adverb that is not followed by an adjective belongs to the verb: "saw her again yesterday evening".
    if (first > her + 1 && word.has(TimeNoun) && !previous.has(Preposition))
        return object;
    return owner;
}

PronounReading readHis(const Words& words, int his)
{
    constexpr PronounReading standalone{Role::Standalone};
    const Word& previous = words.before(his);
    const Word& next = words[his + 1];
    if (words[his].link == Link::Slash && words[his - 1].is("him"_w))
        return standalone;
    const bool predicate = previous.has(Auxiliary) || previous.is("of"_w, "than"_w, "s"_w);
    if (next.link == Link::Quote || next.link == Link::Bracket)
        return next.link == Link::Bracket && predicate ? standalone : owner;
    if (!next.spaced()) {
        const QStringView gap = words.gapBefore(his + 1);
        const bool cutShort = gap.contains(u"...") || gap.contains(u'…');
        return cutShort && !predicate ? owner : standalone;
    }
    if (opensNounPhrase(words, his + 1))
        return owner;
    // "his and his wife's house"
    if (next.is("and"_w, "or"_w) && words.after(his + 1).has(Possessive) && !predicate)
        return owner;
    if (next.is("being"_w, "having"_w, "not"_w, "all"_w, "no"_w) && !previous.has(Auxiliary))
        return owner;
    if (next.has(FunctionWord))
        return standalone;
    if (next.has(Adverb) || next.is("alone"_w))
        return (predicate || words[his + 2].link == Link::Stop) && !next.is("most"_w) &&
                       !leadsToNoun(words, his + 1) && !words.after(his + 1).has(Adverb)
                   ? standalone
                   : owner;
    // "a friend of his said so"
    if (previous.is("of"_w) && next.has(Past | OnlyVerb) && !next.has(Verb) && !leadsToNoun(words, his + 1))
        return standalone;
    return owner;
}

} // namespace

Gender pronounGender(const Words& words, int i)
{
    const Gender gender = spelledGender(words[i]);
    if (gender == Gender::Unknown || isEitherGender(words, i) || isNameOrAcronym(words, i))
        return Gender::Unknown;
    return gender;
}

PronounReading readPronoun(const Words& words, int i)
{
    switch (words[i].key) {
    case "her"_w: return readHer(words, i);
    case "his"_w: return readHis(words, i);
    case "him"_w: return object;
    case "hers"_w: return {Role::Standalone};
    case "himself"_w:
    case "herself"_w: return {Role::Reflexive};
    default: return {Role::Subject};
    }
}

} // namespace twinscope::english
