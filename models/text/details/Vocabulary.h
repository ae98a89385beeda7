#pragma once

#include "text/english/PhraseTable.h"

namespace twinscope::details {

/// What a word can be in a résumé. A word can be several of these.
namespace use {
enum : quint32 {
    // Words that head a section.
    Summary = 1U << 0,
    Experience = 1U << 1,
    Education = 1U << 2,
    Skills = 1U << 3,
    Activities = 1U << 4,
    Awards = 1U << 5,
    Personal = 1U << 6,
    References = 1U << 7,
    OtherSection = 1U << 8,
    Heading = (1U << 9) - 1,

    Ordinary = 1U << 9,      ///< "Senior", "Java": no part of a name.
    Document = 1U << 10,     ///< "Résumé", "Vitae": may stand before or after the name.
    Organisation = 1U << 11, ///< "Society", "Team".
    Membership = 1U << 12,   ///< "member", "founded": what follows is the owner's own.
    Degree = 1U << 13,       ///< "Bachelor", "graduated".
    School = 1U << 14,       ///< "Secondary": study that ends at about 18.
    Product = 1U << 15,      ///< "Server", "ISO": a number after it is no year.
    Site = 1U << 16,         ///< "GitHub": an address there is a person's.
    Month = 1U << 17,
    Mailbox = 1U << 18,   ///< "info": an address that is nobody's own.
    Honorific = 1U << 19, ///< "Shri", "Md": goes with the name that it stands before.
    Contact = 1U << 20,   ///< "Phone": the label of a contact detail.
};
} // namespace use

/// One meaning of a phrase that signals a group.
struct Signal {
    enum Reach {
        Part,     ///< A word in the name of a club, or in a description of the owner.
        Whole,    ///< The same, but the whole name must go.
        Anywhere, ///< It needs no context.
        Self,     ///< Only in a description of the owner.
    };

    QString group;
    QString neutral;
    QString other;
    Reach reach = Part;
    bool possessive = false; ///< The phrase ends in "'s".
    bool proper = false;     ///< It is a name, so among a person's jobs it is an employer.
};

/// The tables that the reader goes by.
class Vocabulary
{
public:
    using Table = QList<QStringList>;

    /// The rows are (word, use), (label, what it states) and (phrase, group, neutral, other gender, reach).
    Vocabulary(const Table& words, const Table& labels, const Table& phrases);

    quint32 usesOf(WordKey word) const { return m_words[word]; }

    const english::PhraseTable& labels() const { return m_labels; }
    const QString& statedBy(int label) const { return m_stated[label]; }

    const english::PhraseTable& phrases() const { return m_phrases; }
    const QList<Signal>& signalsOf(int phrase) const { return m_signals[phrase]; }

private:
    WordTable<quint32> m_words;
    english::PhraseTable m_labels;
    QStringList m_stated;
    english::PhraseTable m_phrases;
    QList<QList<Signal>> m_signals;
};

/// The names of the uses as the table of words has them, in the order of their bits.
const QStringList& useNames();

} // namespace twinscope::details
