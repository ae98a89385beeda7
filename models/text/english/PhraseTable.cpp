#include "text/english/PhraseTable.h"

#include <algorithm>

namespace twinscope::grammar {

namespace {

/// "St Mary" is "St. Mary", and "part time" is "part-time".
Link loosely(Link link)
{
    return link == Link::Dot || link == Link::Hyphen || link == Link::Close ? Link::Space : link;
}

} // namespace

PhraseTable::PhraseTable(const RuleTable& table)
{
    for (int row = 0; row < table.size(); ++row)
        add(table[row].value(0), row);
}

void PhraseTable::add(const QString& phrase, int row)
{
    if (phraseIdentity(phrase).isEmpty())
        return;
    const QString trimmed = phrase.trimmed();
    const Words words(trimmed);
    Phrase entry{row, {}, words.gapBefore(0).toString(), words.gapBefore(words.size()).toString()};
    for (int i = 0; i < words.size(); ++i)
        entry.words.append(words[i]);
    m_mostWords = std::max(m_mostWords, words.size());

    const auto size = [](const Phrase& p) {
        return std::pair(p.words.size(), p.lead.size() + p.trail.size());
    };
    QList<Phrase>& phrases = m_byFirstWord[words[0].key];
    const auto shorter = std::find_if(phrases.cbegin(), phrases.cend(),
                                      [&](const Phrase& other) { return size(other) < size(entry); });
    phrases.insert(shorter, entry);
}

PhraseTable::Match PhraseTable::at(const Words& words, int i) const
{
    const auto phrases = m_byFirstWord.constFind(words[i].key);
    if (phrases == m_byFirstWord.constEnd())
        return {};
    for (const Phrase& phrase : *phrases) {
        const int count = static_cast<int>(phrase.words.size());
        int n = 1;
        while (n < count && phrase.words[n].key == words[i + n].key &&
               loosely(phrase.words[n].link) == loosely(words[i + n].link))
            ++n;
        if (n == count && words.gapBefore(i).endsWith(phrase.lead) &&
            words.gapBefore(i + count).startsWith(phrase.trail))
            return {phrase.row, count, static_cast<int>(phrase.lead.size()),
                    static_cast<int>(phrase.trail.size())};
    }
    return {};
}

bool PhraseTable::covers(const Words& words, int first, int last) const
{
    for (int i = std::max(0, first - m_mostWords + 1); i <= last; ++i) {
        const Match match = at(words, i);
        if (match && i + match.count > first)
            return true;
    }
    return false;
}

QString phraseIdentity(const QString& phrase)
{
    const QString trimmed = phrase.trimmed();
    const Words words(trimmed);
    QString identity;
    for (int i = 0; i < words.size(); ++i) {

        identity += QString::number(static_cast<int>(loosely(words[i].link))) + u' ';
        identity += words.text(i).toString().toCaseFolded() + u' ';
    }
    if (identity.isEmpty())
        return {};
    return words.gapBefore(0).toString() + identity + words.gapBefore(words.size()).toString();
}

} // namespace twinscope::grammar
