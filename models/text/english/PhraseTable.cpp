#include "text/english/PhraseTable.h"

#include <algorithm>

namespace twinscope::english {

namespace {

/// "St Mary" is "St. Mary", and "part time" is "part-time".
Link loosely(Link link)
{
    return link == Link::Dot || link == Link::Hyphen || link == Link::Close ? Link::Space : link;
}

} // namespace

PhraseTable::PhraseTable(const QList<QStringList>& rows, Split split) : m_split(split)
{
    for (int row = 0; row < rows.size(); ++row)
        add(rows[row].value(0), row);
}

void PhraseTable::add(const QString& phrase, int row)
{
    const Words words(QStringView(phrase).trimmed(), m_split);
    if (words.size() == 0)
        return;
    Phrase entry{row, {}, words.gapBefore(0).toString(), words.gapBefore(words.size()).toString()};
    for (const Word& word : words)
        entry.words.append({word.key, loosely(word.link)});
    m_filter.set(words[0].key % filterSize);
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
    if (!m_filter[words[i].key % filterSize])
        return {};
    const auto phrases = m_byFirstWord.constFind(words[i].key);
    if (phrases == m_byFirstWord.constEnd())
        return {};
    for (const Phrase& phrase : *phrases) {
        const int count = static_cast<int>(phrase.words.size());
        int n = 1;
        while (n < count && phrase.words[n] == std::pair(words[i + n].key, loosely(words[i + n].link)))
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
    const Words words(QStringView(phrase).trimmed());
    QString identity;
    for (const Word& word : words) {
        identity += QString::number(static_cast<int>(loosely(word.link))) + u' ';
        identity += word.text.toString().toCaseFolded() + u' ';
    }
    if (identity.isEmpty())
        return {};
    return words.gapBefore(0).toString() + identity + words.gapBefore(words.size()).toString();
}

} // namespace twinscope::english
