#include "text/details/Vocabulary.h"

namespace twinscope::details {

using namespace english;

const QStringList& useNames()
{
    static const QStringList names{
        "summary",    "experience", "education", "skills",   "activities",   "awards",     "personal",
        "references", "section",    "ordinary",  "document", "organisation", "membership", "degree",
        "school",     "product",    "site",      "month",    "mailbox",      "honorific",  "contact"};
    return names;
}

Vocabulary::Vocabulary(const Table& words, const Table& labels, const Table& phrases)
    : m_labels(labels, Split::Names), m_phrases({}, Split::Names)
{
    for (const QStringList& row : words) {
        if (const qsizetype bit = useNames().indexOf(row.value(1)); bit >= 0)
            m_words.add(row.value(0).trimmed(), 1U << bit);
    }
    for (const QStringList& row : labels)
        m_stated << row.value(1);

    QHash<QString, int> numbers;
    for (const QStringList& row : phrases) {
        const QString phrase = row.value(0).trimmed();
        const bool possessive = phrase.endsWith(u"'s") || phrase.endsWith(u"’s");
        const QString stem = possessive ? phrase.chopped(2) : phrase;
        int& number = numbers[stem.toCaseFolded()];
        if (number == 0) {
            m_phrases.add(stem, static_cast<int>(m_signals.size()));
            m_signals.emplace_back();
            number = static_cast<int>(m_signals.size());
        }
        const auto reach = static_cast<Signal::Reach>(
            std::max<qsizetype>(0, QStringList{"part", "whole", "anywhere", "self"}.indexOf(row.value(4))));
        m_signals[number - 1].append({row.value(1), row.value(2).trimmed(), row.value(3).trimmed(), reach,
                                      possessive, !stem.isEmpty() && stem.front().isUpper()});
    }
}

} // namespace twinscope::details
