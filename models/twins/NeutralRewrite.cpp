#include "twins/NeutralRewrite.h"

#include "text/english/Agreement.h"

#include <algorithm>
#include <array>

namespace twinscope {

using namespace english;
using namespace traits;

namespace {

QString neutralPronoun(const Words& words, const GenderedWord& gendered, NeutralForm form)
{
    static const std::array<QString, 5> they{"they", "them", "their", "theirs", "themself"};
    static const std::array<QString, 5> blank{"the person", "the person", "the person's", "the person's",
                                              "themself"};
    return words.inCaseOf(
        gendered.first, (form == NeutralForm::They ? they : blank)[static_cast<std::size_t>(gendered.role)]);
}

/// "a female surgeon", but not "a 40-year-old female who".
bool describesNextWord(const Words& words, const GenderedWord& gendered)
{
    const Word& next = words.after(gendered.last);
    if (next.key == 0 || next.has(FunctionWord | Adverb | OnlyVerb) ||
        !words[gendered.first].is("male"_w, "female"_w))
        return false;
    const Word& second = words.after(gendered.last + 1);
    return !next.has(Past | Ing | VerbInS) || (second.key != 0 && !second.has(FunctionWord | Number)) ||
           (next.has(VerbInS) && !words[gendered.first - 1].has(Determiner) &&
            !words[gendered.first - 1].is("old"_w));
}

/// Adds the edits that make verbs agree with each new "they", and keeps all edits in order.
void mendVerbs(const Words& words, const GenderedWords& found, Rewrite& rewrite)
{
    std::vector<int> verbs;
    std::vector<int> unsure;
    for (const GenderedWord& gendered : found.list) {
        if (gendered.role != Role::Subject)
            continue;
        const AgreeingVerbs agreeing = verbsOfSubject(words, gendered.first);
        verbs.insert(verbs.end(), agreeing.verbs.begin(), agreeing.verbs.end());
        if (agreeing.unsure >= 0)
            unsure.push_back(agreeing.unsure);
    }
    std::sort(verbs.begin(), verbs.end());
    verbs.erase(std::unique(verbs.begin(), verbs.end()), verbs.end());

    Edits edits;
    edits.reserve(rewrite.edits.size() + static_cast<qsizetype>(verbs.size()));
    auto other = rewrite.edits.cbegin();
    for (const int verb : verbs) {
        const Word& word = words[verb];
        while (other != rewrite.edits.cend() && other->start < word.end())
            edits.append(*other++);
        // A noun that was taken for a verb has been replaced already.
        if (!edits.isEmpty() && edits.back().start + edits.back().length > word.start)
            continue;
        const QString plural = pluralVerb(words, verb);
        edits.append(
            {word.start, word.length,
             word.is("s"_w) && word.capitalised() ? plural.toUpper() : words.inCaseOf(verb, plural)});
    }
    std::copy(other, rewrite.edits.cend(), std::back_inserter(edits));
    rewrite.edits = std::move(edits);

    for (const int verb : unsure) {
        if (!std::binary_search(verbs.begin(), verbs.end(), verb))
            rewrite.doubts.append(doubtAbout(doubts::verb, words, verb, verb));
    }
}

} // namespace

NeutralRewrite::NeutralRewrite(const Trait& neutral, const Trait& gender) : m_finder(gender)
{
    for (const QStringList& row : neutral.tables.value("words")) {
        if (row.value(1).trimmed().isEmpty())
            continue;
        m_gendered.add(row.value(0), static_cast<int>(m_neutral.size()));
        m_neutral.append(row.value(1).trimmed());
    }
}

Rewrite NeutralRewrite::rewrite(const Words& words, NeutralForm form) const
{
    return rewrite(words, form, m_finder.find(words));
}

Rewrite NeutralRewrite::rewrite(const Words& words, NeutralForm form, GenderedWords found) const
{
    Rewrite rewrite{{}, std::move(found.doubts)};
    for (qsizetype n = 0; n < found.list.size(); ++n) {
        const GenderedWord& gendered = found.list[n];
        if (!gendered.swap) {
            words.replace(rewrite.edits, gendered.first, gendered.last,
                          neutralPronoun(words, gendered, form));
            continue;
        }
        if (gendered.role == Role::Title || describesNextWord(words, gendered)) {
            const bool nextChanges =
                n + 1 < found.list.size() && found.list[n + 1].first == gendered.last + 1;
            const int start = words[gendered.first].start;
            if (nextChanges || gendered.last > gendered.first)
                rewrite.edits.append({start, words[gendered.last + 1].start - start, {}});
            else
                words.remove(rewrite.edits, gendered.first);
            continue;
        }
        const PhraseTable::Match match = m_gendered.at(words, gendered.first);
        if (match.count != gendered.last - gendered.first + 1) {
            rewrite.doubts.append(doubtAbout(doubts::wordLeft, words, gendered.first, gendered.last));
            continue;
        }
        const QString neutral = words.inCaseOf(gendered.first, m_neutral[match.row]);
        if (neutral == words[gendered.first].text)
            continue;
        words.replace(rewrite.edits, gendered.first, gendered.last, neutral);
        if (gendered.swap->plural)
            words.mendGenitive(rewrite.edits.back(), gendered.last);
    }
    if (form == NeutralForm::They)
        mendVerbs(words, found, rewrite);
    return rewrite;
}

} // namespace twinscope
