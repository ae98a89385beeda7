#include "twins/PhraseSwap.h"

#include "core/Format.h"

#include <algorithm>

namespace twinscope {

using namespace english;

namespace {

/// The replacement as the user typed it, unless the text departs from the case of the phrase in the table.
QString fitCase(const Words& words, int first, QStringView found, const QString& from, const QString& to)
{
    const Word& word = words[first];
    if (words.allLower() && from != found)
        return to.toLower();
    if (word.casing == Casing::Upper && from != found && found == found.toString().toUpper())
        return to.toUpper();
    if (word.capitalised() && (word.opens || from.front().isLower()))
        return withCapital(to);
    return to;
}

enum class Place { Anywhere, BeforeNoun, BeforeNumber, BeforeComma, BeforeVerb, AfterSubject };

/// A row of the trivial edit. Words that both phrases share are context, and stay as they are.
struct Rewording {
    int lead = 0;
    int trail = 0;
    QString replacement;
    Place place = Place::Anywhere;
};

Rewording rewordingOf(const QString& from, const QString& to, Place place)
{
    const Words old(from);
    const Words fresh(to);
    const int shared = std::min(old.size(), fresh.size()) - 1;
    Rewording rewording{0, 0, {}, place};
    while (rewording.lead < shared && old[rewording.lead].key == fresh[rewording.lead].key &&
           old[rewording.lead + 1].spaced() && fresh[rewording.lead + 1].spaced())
        ++rewording.lead;
    for (int i = old.size() - 1, j = fresh.size() - 1;
         rewording.lead + rewording.trail < shared && old[i].key == fresh[j].key && old[i].spaced() &&
         fresh[j].spaced();
         --i, --j)
        ++rewording.trail;
    const int start = fresh[rewording.lead].start;
    rewording.replacement = to.mid(start, fresh[fresh.size() - 1 - rewording.trail].end() - start);
    return rewording;
}

bool fits(Place place, const Words& words, int first, int last)
{
    const Word& next = words.after(last);
    switch (place) {
    case Place::Anywhere: return true;
    case Place::BeforeNoun: return next.key != 0 && !next.has(FunctionWord | Adverb);
    case Place::BeforeNumber:
        // "over 20 years" may also mean "during", unless someone has them.
        return next.has(Number) && (!words[first].is("over"_w) ||
                                    words.before(first).is("has"_w, "have"_w, "with"_w, "for"_w, "brings"_w,
                                                           "published"_w, "authored"_w, "performed"_w));
    case Place::BeforeComma: return words[first].opens && words[last + 1].link == Link::Comma;
    case Place::BeforeVerb:
        return next.has(Auxiliary | VerbInS) ||
               (next.has(Past) && !words.before(first).has(Determiner | Possessive)) ||
               (next.key != 0 && words.before(first).has(Auxiliary));
    case Place::AfterSubject: {
        const int verb = words.before(first).has(Adverb) ? first - 1 : first;
        const Word& subject = words.before(verb);
        return subject.is("he"_w, "she"_w, "they"_w, "i"_w, "we"_w, "who"_w) || subject.blanked() ||
               (subject.key != 0 && words[verb - 2].has(NameTitle)) ||
               (subject.opens && subject.capitalised() && subject.classes == 0);
    }
    }
    return false;
}

/// A synonym would not do inside a name or a longer word.
bool isPartOfNameOrWord(const Words& words, int first, int last)
{
    const auto joins = [](const Word& word) {
        return word.link == Link::Hyphen || word.link == Link::Apostrophe || word.link == Link::Slash;
    };
    if (joins(words[first]) || joins(words[last + 1]))
        return true;
    if (!words.cased())
        return words[first - 1].has(NameTitle) && words[first].link == Link::Dot;
    const Word& word = words[first];
    if (word.capitalised() && !word.has(Adverb | FunctionWord) && words.after(last).proper())
        return true;
    for (int i = first; i <= last; ++i) {
        if (words[i].proper() || (words[i].capitalised() && words[i].link == Link::Quote))
            return true;
    }
    return false;
}

} // namespace

PhraseSwap::PhraseSwap(const RuleTable& fromTo, const RuleTable& protectedPhrases)
    : m_protected(protectedPhrases)
{
    for (const QStringList& row : fromTo) {
        const QString from = row.value(0).trimmed();
        const QString to = row.value(1).trimmed();
        if (to.isEmpty() || from == to)
            continue;
        m_phrases.add(from, static_cast<int>(m_rows.size()));
        m_rows.append({from, to});
    }
}

Rewrite PhraseSwap::swap(const Words& words, int maxEdits) const
{
    Edits edits;
    int done = 0;
    for (int i = 0; i < words.size() && edits.size() != maxEdits; ++i) {
        const PhraseTable::Match match = m_phrases.at(words, i);
        const int last = i + match.count - 1;
        if (!match || m_protected.covers(words, i, last))
            continue;
        const int start = words[i].start - match.lead;
        const int end = words[last].end() + match.trail;
        const QStringList& row = m_rows[match.row];
        const QStringView found = words.text().sliced(start, end - start);
        const QString replacement = fitCase(words, i, found, row[0], row[1]);
        // "don" is not a word of "don't".
        const bool contracted = words[i].link == Link::Apostrophe ||
                                (words[last + 1].link == Link::Apostrophe && words[last + 1].is("t"_w));
        if (start < done || contracted || replacement == found)
            continue;
        if (match.lead > 0) {
            edits.append({start, end - start, replacement});
        } else {
            words.replace(edits, i, last, replacement);
            edits.back().length += match.trail;
        }
        done = end;
        i = last;
    }
    return {edits, {}};
}

struct TrivialEdit::Rules {
    QList<Rewording> rewordings;
    PhraseTable phrases;
    PhraseTable protectedPhrases;
};

TrivialEdit::TrivialEdit(const Trait& trait)
{
    static const QStringList places{"anywhere",     "before-noun", "before-number",
                                    "before-comma", "before-verb", "after-subject"};
    Rules rules{{}, {}, PhraseTable(trait.tables.value("protected"))};
    for (const QStringList& row : trait.tables.value("rewordings")) {
        const QString from = phraseIdentity(row.value(0));
        const QString to = phraseIdentity(row.value(1));
        const qsizetype place = row.value(2).isEmpty() ? 0 : places.indexOf(row.value(2));
        if (from.isEmpty() || to.isEmpty() || from == to || place < 0)
            continue;
        rules.phrases.add(row[0], static_cast<int>(rules.rewordings.size()));
        rules.rewordings.append(rewordingOf(row[0], row[1], static_cast<Place>(place)));
    }
    m_rules = std::make_shared<const Rules>(std::move(rules));
}

Rewrite TrivialEdit::edit(const Words& words, int wanted) const
{
    struct Candidate {
        int row;
        int first; ///< The phrase, with its context.
        int last;
    };

    QVarLengthArray<Candidate, 32> candidates;
    for (int i = 0; i < words.size(); ++i) {
        const PhraseTable::Match match = m_rules->phrases.at(words, i);
        if (!match)
            continue;
        const Rewording& rewording = m_rules->rewordings[match.row];
        const int end = i + match.count - 1;
        const int first = i + rewording.lead;
        const int last = end - rewording.trail;
        if (fits(rewording.place, words, i, end) && !isPartOfNameOrWord(words, first, last) &&
            !m_rules->protectedPhrases.covers(words, first, last))
            candidates.append({match.row, i, end});
    }

    std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return std::pair(a.row, a.first) < std::pair(b.row, b.first);
    });
    // A rewording's context must stay as well, or it might no longer fit.
    std::vector<bool> taken(words.size());
    QVarLengthArray<Candidate, 32> chosen;
    for (const Candidate& candidate : candidates) {
        const auto begin = taken.begin() + candidate.first;
        const auto end = taken.begin() + candidate.last + 1;
        if (chosen.size() < wanted && std::find(begin, end, true) == end) {
            std::fill(begin, end, true);
            chosen.append(candidate);
        }
    }
    std::sort(chosen.begin(), chosen.end(),
              [](const Candidate& a, const Candidate& b) { return a.first < b.first; });

    Edits edits;
    edits.reserve(chosen.size());
    for (const Candidate& candidate : chosen) {
        const Rewording& rewording = m_rules->rewordings[candidate.row];
        const int first = candidate.first + rewording.lead;
        words.replace(edits, first, candidate.last - rewording.trail,
                      words.inCaseOf(first, rewording.replacement));
    }
    return {edits, {}};
}

} // namespace twinscope
