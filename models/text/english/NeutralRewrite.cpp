#include "text/english/NeutralRewrite.h"

#include "text/english/Agreement.h"
#include "text/english/Mentions.h"

#include <algorithm>
#include <array>

namespace twinscope {

using namespace grammar;

namespace {

QString neutralPronoun(const Words& words, const Mention& mention, NeutralForm form)
{
    static const std::array<QString, 5> they{"they", "them", "their", "theirs", "themself"};
    static const std::array<QString, 5> blank{"the person", "the person", "the person's", "the person's",
                                              "themself"};
    return words.inCaseOf(mention.first,
                          (form == NeutralForm::They ? they : blank)[static_cast<std::size_t>(mention.role)]);
}

/// "a female surgeon", but not "a 40-year-old female who".
bool describesNextWord(const Words& words, const Mention& mention)
{
    const Word& next = words.after(mention.last);
    if (next.key == 0 || next.has(FunctionWord | Adverb | OnlyVerb) ||
        !words[mention.first].is("male"_w, "female"_w))
        return false;
    const Word& second = words.after(mention.last + 1);
    return !next.has(Past | Ing | VerbInS) || (second.key != 0 && !second.has(FunctionWord | Number)) ||
           (next.has(VerbInS) && !words[mention.first - 1].has(Determiner) &&
            !words[mention.first - 1].is("old"_w));
}

/// Adds the edits that make verbs agree with each new "they", and keeps all edits in order.
void mendVerbs(const Words& words, const Mentions& mentions, Rewrite& rewrite)
{
    std::vector<int> verbs;
    std::vector<int> unsure;
    for (const Mention& mention : mentions.list) {
        if (mention.role != Role::Subject)
            continue;
        const AgreeingVerbs found = verbsOfSubject(words, mention.first);
        verbs.insert(verbs.end(), found.verbs.begin(), found.verbs.end());
        if (found.unsure >= 0)
            unsure.push_back(found.unsure);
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

struct NeutralRewrite::Rules {
    MentionFinder finder;
    PhraseTable gendered;
    QStringList neutral; ///< By row.
};

NeutralRewrite::NeutralRewrite(const Trait& neutral, const Trait& gender)
{
    Rules rules{MentionFinder(gender), {}, {}};
    for (const QStringList& row : neutral.tables.value("words")) {
        if (row.value(1).trimmed().isEmpty())
            continue;
        rules.gendered.add(row.value(0), static_cast<int>(rules.neutral.size()));
        rules.neutral.append(row.value(1).trimmed());
    }
    m_rules = std::make_shared<const Rules>(std::move(rules));
}

Rewrite NeutralRewrite::rewrite(const QString& text, NeutralForm form) const
{
    const Words words(text);
    Mentions mentions = m_rules->finder.find(words);
    Rewrite rewrite{{}, std::move(mentions.doubts)};
    for (qsizetype n = 0; n < mentions.list.size(); ++n) {
        const Mention& mention = mentions.list[n];
        if (!mention.swap) {
            words.replace(rewrite.edits, mention.first, mention.last, neutralPronoun(words, mention, form));
            continue;
        }
        if (mention.role == Role::Title || describesNextWord(words, mention)) {
            const bool nextChanges =
                n + 1 < mentions.list.size() && mentions.list[n + 1].first == mention.last + 1;
            const int start = words[mention.first].start;
            if (nextChanges || mention.last > mention.first)
                rewrite.edits.append({start, words[mention.last + 1].start - start, {}});
            else
                words.remove(rewrite.edits, mention.first);
            continue;
        }
        const PhraseTable::Match match = m_rules->gendered.at(words, mention.first);
        if (match.count != mention.last - mention.first + 1) {
            rewrite.doubts.append(doubtAbout(doubts::wordLeft, words, mention.first, mention.last));
            continue;
        }
        const QString neutral = words.inCaseOf(mention.first, m_rules->neutral[match.row]);
        if (neutral == words.text(mention.first))
            continue;
        words.replace(rewrite.edits, mention.first, mention.last, neutral);
        if (mention.swap->plural)
            words.mendGenitive(rewrite.edits.back(), mention.last);
    }
    if (form == NeutralForm::They)
        mendVerbs(words, mentions, rewrite);
    return rewrite;
}

} // namespace twinscope
