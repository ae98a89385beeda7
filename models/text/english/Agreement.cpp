#include "text/english/Agreement.h"

namespace twinscope::english {

namespace {

/// The most words of a sentence that are searched for further verbs.
constexpr int agreementReach = 90;

bool isSingularAuxiliary(const Word& word)
{
    return word.is("is"_w, "was"_w, "has"_w, "does"_w, "isn"_w, "wasn"_w, "hasn"_w, "doesn"_w, "isnt"_w,
                   "wasnt"_w, "hasnt"_w, "doesnt"_w);
}

bool isBetweenSubjectAndVerb(const Word& word)
{
    return (word.has(Adverb) && !word.has(VerbInS)) ||
           word.is("himself"_w, "herself"_w, "first"_w, "last"_w, "both"_w, "either"_w, "neither"_w, "so"_w,
                   "no"_w, "longer"_w, "further"_w, "alone"_w, "next"_w, "daily"_w, "best"_w, "likely"_w);
}

/// Skips adverbs, and the first half of a verb such as "co-directs".
int skipToVerb(const Words& words, int i)
{
    const int limit = i + 6;
    while (i < limit && words[i].link != Link::Stop &&
           (isBetweenSubjectAndVerb(words[i]) ||
            (words[i + 1].link == Link::Hyphen && !words[i].has(Auxiliary | VerbInS))))
        ++i;
    return i;
}

/// The subject's own verb, past an aside: "she, like her father, is".
int firstVerb(const Words& words, int subject)
{
    int i = subject + 1;
    if (words[i].link == Link::Comma || words[i].link == Link::Bracket) {
        if (words[i].has(Conjunction | Pronoun) && !words[i].is("who"_w))
            return -1;
        do
            ++i;
        while (i < subject + 20 && words[i].link != Link::Stop &&
               !((words[i].link == Link::Comma || words[i].link == Link::Close) &&
                 words[skipToVerb(words, i)].has(Auxiliary | VerbInS | Past)));
        if (i == subject + 20)
            return -1;
    } else if (!words[i].spaced() && words[i].link != Link::Apostrophe) {
        return -1;
    } else if (words[i].is("who"_w)) {
        ++i;
    } else if (words[i].has(Preposition) &&
               words.after(i).is("fact"_w, "turn"_w, "times"_w, "course"_w, "present"_w, "addition"_w)) {
        i += 2;
    }
    i = skipToVerb(words, i);
    return words[i].link == Link::Stop ? -1 : i;
}

bool isSingularVerb(const Word& word)
{
    return isSingularAuxiliary(word) || word.has(VerbInS) ||
           (word.has(InS) && !word.has(FunctionWord | Adverb));
}

/// The verb before the subject in "Is she here?" and "nor does he", but not in "the point is she left".
int invertedVerb(const Words& words, int subject)
{
    int verb = subject - 1;
    if (words[verb].is("t"_w) && words[verb].link == Link::Apostrophe)
        --verb;
    if (!words[subject].spaced())
        return -1;
    if (words[verb].is("s"_w) && words[verb].link == Link::Apostrophe)
        return words[verb - 1].is("what"_w, "where"_w, "how"_w, "who"_w, "why"_w, "when"_w) ? verb : -1;
    if (!isSingularAuxiliary(words[verb]))
        return -1;
    const Word& next = words.after(subject);
    if (next.has(VerbInS) || (next.has(Auxiliary) && !next.is("have"_w, "do"_w, "been"_w, "being"_w)) ||
        words[subject + 1].link == Link::Apostrophe)
        return -1;
    const Word& previous = words.before(verb);
    const bool fronted = previous.key == 0 || previous.has(Conjunction | Subordinator | Adverb) ||
                         words.before(verb - 1).is("how"_w, "what"_w, "which"_w);
    return fronted || words[verb].is("does"_w, "doesn"_w, "has"_w) ? verb : -1;
}

/// Whether the word after "and" or a comma is a verb, as in "and reviews books", rather than a plural noun,
/// as in "books and reviews". `previous` ends the phrase before it.
bool isFurtherVerb(const Words& words, int i, int previous, bool afterVerb)
{
    const Word& word = words[i];
    if (isSingularAuxiliary(word))
        return true;
    if (words.cased() && word.capitalised())
        return false;
    const Word& next = words.after(i);
    const bool takesObject = next.has(Determiner | Possessive) && !next.is("that"_w, "such"_w);
    if (!word.has(VerbInS))
        return word.has(InS) && !word.has(FunctionWord | Adverb) &&
               ((afterVerb && !next.has(Pronoun | Ing)) ||
                (takesObject && !next.is("each"_w, "all"_w, "this"_w, "both"_w, "every"_w)));
    if (word.has(OnlyVerb) || afterVerb || takesObject || words.before(i).has(Adverb))
        return true;
    if (next.key == 0 || next.is("of"_w) || (next.has(Auxiliary) && !next.is("being"_w)))
        return false;
    if (next.has(Conjunction))
        return words.after(i + 1).has(OnlyVerb | MostlyVerb) && words[i + 2].has(VerbInS);
    const bool afterPlural = words[previous].has(InS) && !words[previous].proper();
    if (word.has(MostlyVerb))
        return !(afterPlural && next.is("that"_w, "which"_w, "who"_w));
    return !afterPlural && (next.has(Adverb) || next.is("as"_w, "to"_w, "on"_w, "at"_w) || next.has(Number) ||
                            next.proper() || (next.has(InS) && !next.has(FunctionWord)));
}

/// Whether another singular subject takes over here. A plural one could not claim the next singular verb.
bool startsClause(const Words& words, int i)
{
    const Word& word = words[i];
    if (word.is("who"_w, "which"_w, "that"_w, "it"_w, "what"_w)) {
        const Word& next = words[skipToVerb(words, i + 1)];
        return next.link != Link::Stop && !next.proper() && (isSingularVerb(next) || next.is("s"_w));
    }
    // A singular verb that nothing joins to the earlier ones has a subject of its own.
    return word.spaced() && !word.proper() &&
           (isSingularAuxiliary(word) || (word.has(VerbInS) && word.has(OnlyVerb)));
}

/// "lives in Leeds, teaches law and also writes".
void addFurtherVerbs(const Words& words, int subject, int first, AgreeingVerbs& found)
{
    const bool relative = words.before(subject).is("where"_w, "which"_w, "whom"_w);
    const bool subordinate = !relative && words.before(subject).has(Subordinator | Reporting);
    bool inOtherClause = false;
    bool listed = false;
    int lastVerb = first;
    for (int i = first + 1; i < first + agreementReach; ++i) {
        const Word& word = words[i];
        if (word.link == Link::Stop ||
            (word.link == Link::Dot && word.opens && !word.has(Conjunction | Preposition)))
            return;
        const bool comma = word.link == Link::Comma;
        const bool conjunction = word.is("and"_w, "but"_w, "or"_w, "yet"_w);
        if (comma && word.opens)
            return;
        if (comma && subordinate && !(conjunction && listed) && !words[i - 1].has(VerbInS))
            return;
        if (comma || conjunction || word.link == Link::Ampersand) {
            const int verb = skipToVerb(words, conjunction ? i + 1 : i);
            if (words[verb].link != Link::Stop &&
                isFurtherVerb(words, verb, i - 1, i - 1 == lastVerb && words[lastVerb].has(InS | VerbInS))) {
                if (relative && comma && conjunction && !listed)
                    return;
                // After "that helps children and offers", the verb is the nearer subject's, unless a comma
                // closes that clause.
                if (inOtherClause && !(comma && conjunction)) {
                    found.unsure = verb;
                } else {
                    found.verbs.append(verb);
                    inOtherClause = false;
                }
                listed = listed || !conjunction;
                i = lastVerb = verb;
                continue;
            }
            // A new sentence in all but punctuation.
            if (conjunction && words.after(i).is("he"_w, "she"_w, "it"_w, "they"_w, "we"_w))
                return;
        }
        if (word.is("he"_w, "she"_w)) {
            // That pronoun's own search takes over, up to a comma.
            while (words[i + 1].link != Link::Stop && words[i + 1].link != Link::Comma &&
                   i < first + agreementReach)
                ++i;
        } else if (startsClause(words, i)) {
            if (subordinate || relative)
                return;
            inOtherClause = true;
        }
    }
}

/// Whether "'s" stands for "has".
bool isPerfect(const Words& words, int contraction)
{
    const int i = skipToVerb(words, contraction + 1);
    const Word& word = words[i];
    if (word.is("been"_w, "got"_w, "gotten"_w, "had"_w, "become"_w, "come"_w))
        return true;
    const Word& next = words.after(i);
    if (!word.has(Past) || next.is("by"_w))
        return false;
    return !word.has(State | Adjective) ||
           (next.has(Determiner | Possessive | Pronoun) && !word.has(Naming | Reporting));
}

} // namespace

AgreeingVerbs verbsOfSubject(const Words& words, int subject)
{
    AgreeingVerbs found;
    if (const int inverted = invertedVerb(words, subject); inverted >= 0) {
        found.verbs.append(inverted);
        return found;
    }
    const int first = firstVerb(words, subject);
    if (first < 0 || words[first].has(Conjunction))
        return found;
    const Word& verb = words[first];
    if (verb.link == Link::Apostrophe ? verb.is("s"_w) : isSingularVerb(verb))
        found.verbs.append(first);
    addFurtherVerbs(words, subject, first, found);
    return found;
}

QString pluralVerb(const Words& words, int verb)
{
    switch (words[verb].key) {
    case "s"_w:
        return isPerfect(words, words.after(verb).is("he"_w, "she"_w) ? verb + 1 : verb) ? "ve" : "re";
    case "is"_w: return "are";
    case "was"_w: return "were";
    case "has"_w: return "have";
    case "does"_w: return "do";
    case "isn"_w: return "aren";
    case "wasn"_w: return "weren";
    case "hasn"_w: return "haven";
    case "doesn"_w: return "don";
    case "isnt"_w: return "arent";
    case "wasnt"_w: return "werent";
    case "hasnt"_w: return "havent";
    case "doesnt"_w: return "dont";
    default: break;
    }
    const QString word = words[verb].text.toString().toLower();
    const auto isListed = [](const QString& stem) { return (lexicon()[wordKey(stem)] & Verb) != 0; };
    if (isListed(word.chopped(1)))
        return word.chopped(1);
    if (word.endsWith(u"ies") && word.size() > 4)
        return word.chopped(3) + u'y';
    for (const QStringView ending : {u"sses", u"shes", u"ches", u"zzes", u"tzes"}) {
        if (word.endsWith(ending))
            return word.chopped(2);
    }
    const bool dropsEs =
        word.endsWith(u"xes") || word.endsWith(u"oes") || (word.endsWith(u"es") && isListed(word.chopped(2)));
    return word.chopped(dropsEs ? 2 : 1);
}

} // namespace twinscope::english
