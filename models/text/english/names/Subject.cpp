#include "text/english/names/Subject.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace twinscope::names {
namespace {

bool conflicts(Gender one, Gender other)
{
    return one != Gender::Unknown && one == opposite(other);
}

/// The names that a text's subject goes by. 0 stands for none.
struct SubjectNames {
    WordKey given = 0;
    WordKey surname = 0;
    WordKey nickname = 0;
};

/// Tells the subject's mentions from other people's.
class SubjectVote
{
public:
    SubjectVote(const Words& words, Gender gender, bool firstPerson)
        : m_words(words), m_gender(gender), m_firstPerson(firstPerson)
    {
    }

    QList<NameMention> choose(QList<NameMention> mentions)
    {
        mentions.removeIf([&](const NameMention& mention) {
            return !mention.sure || mention.relative || conflicts(mention.titleGender, m_gender);
        });
        for (const NameMention& mention : std::as_const(mentions)) {
            m_givenVotes[givenOf(mention)] += mention.hasGiven() ? weightOf(mention) : 0;
            m_surnameVotes[surnameOf(mention)] += mention.hasSurname() ? weightOf(mention) : 0;
        }
        const SubjectNames subject = identify(mentions);
        mentions.removeIf([&](const NameMention& mention) {
            const WordKey given = givenOf(mention);
            const bool sameGiven = given == subject.given || given == subject.nickname;
            if (!mention.hasSurname())
                return !sameGiven;
            // Another form of the first name is the subject's too, unless it is mentioned in passing.
            return surnameOf(mention) != subject.surname || (given && !sameGiven && weightOf(mention) < 2);
        });
        return mentions;
    }

private:
    WordKey givenOf(const NameMention& mention) const
    {
        return mention.hasGiven() ? m_words[mention.first].key : 0;
    }
    WordKey surnameOf(const NameMention& mention) const
    {
        return mention.hasSurname() ? m_words[mention.last].key : 0;
    }

    int weightOf(const NameMention& mention) const
    {
        if (mention.introduced)
            return 4;
        if (m_firstPerson || mention.oblique)
            return 0;
        const int weight = mention.acts ? 3 : (mention.titled ? 2 : 1);
        const bool doubtful =
            mention.hasGiven() && !mention.titled && conflicts(mention.nameGender, m_gender);
        return doubtful ? weight - 2 : weight;
    }

    /// The mention with the most votes among those that `fits` accepts, the first in a tie; or none.
    template <class Test>
    const NameMention* leader(const QList<NameMention>& mentions, Test fits) const
    {
        const NameMention* best = nullptr;
        int most = 1;
        for (const NameMention& mention : mentions) {
            const int both = mention.hasGiven() && mention.hasSurname() ? weightOf(mention) : 0;
            const int votes =
                m_givenVotes.value(givenOf(mention)) + m_surnameVotes.value(surnameOf(mention)) - both;
            if (votes > most && fits(mention)) {
                most = votes;
                best = &mention;
            }
        }
        return best;
    }

    /// "Melissa assists Dr. Oak": two names in one sentence are two people.
    bool standBeside(const QList<NameMention>& mentions, WordKey given, WordKey surname) const
    {
        for (qsizetype i = 1; i < std::min<qsizetype>(mentions.size(), 100); ++i) {
            const auto isGiven = [&](const NameMention& mention) {
                return !mention.hasSurname() && givenOf(mention) == given;
            };
            const auto isSurname = [&](const NameMention& mention) {
                return !mention.hasGiven() && surnameOf(mention) == surname;
            };
            const NameMention& one = mentions[i - 1];
            const NameMention& next = mentions[i];
            if (((isGiven(one) && isSurname(next)) || (isSurname(one) && isGiven(next))) &&
                std::none_of(m_words.begin() + one.last + 1, m_words.begin() + next.first + 1,
                             [](const Word& word) { return word.link == Link::Stop; }))
                return true;
        }
        return false;
    }

    SubjectNames identify(const QList<NameMention>& mentions) const
    {
        const NameMention* best =
            leader(mentions, [&](const NameMention& mention) { return weightOf(mention) > 0; });
        if (!best)
            return {};
        SubjectNames subject{givenOf(*best), surnameOf(*best)};
        if (!subject.surname) {
            const NameMention* full = leader(mentions, [&](const NameMention& mention) {
                return mention.hasSurname() &&
                       (givenOf(mention) == subject.given ||
                        (!mention.hasGiven() && mention.acts && !m_words[mention.last].ending &&
                         !standBeside(mentions, subject.given, surnameOf(mention))));
            });
            subject.surname = full ? surnameOf(*full) : 0;
        } else if (!subject.given) {
            const NameMention* full = leader(mentions, [&](const NameMention& mention) {
                return mention.hasGiven() && surnameOf(mention) == subject.surname &&
                       !conflicts(mention.nameGender, m_gender);
            });
            subject.given = full ? givenOf(*full) : 0;
        }
        const NameMention* familiar = leader(mentions, [&](const NameMention& mention) {
            return !mention.hasSurname() && mention.acts &&
                   (givenOf(mention) == subject.given ||
                    !standBeside(mentions, givenOf(mention), subject.surname)) &&
                   std::none_of(mentions.begin(),
                                mentions.begin() + std::min<qsizetype>(mentions.size(), 100),
                                [&](const NameMention& other) {
                                    return other.hasSurname() && givenOf(other) == givenOf(mention) &&
                                           surnameOf(other) != subject.surname;
                                });
        });
        subject.nickname = familiar ? givenOf(*familiar) : 0;
        return subject;
    }

    const Words& m_words;
    Gender m_gender;
    bool m_firstPerson;
    QHash<WordKey, int> m_givenVotes;
    QHash<WordKey, int> m_surnameVotes;
};

} // namespace

bool opensSentence(const NameContext& text, int i)
{
    const Word& word = text.word(i);
    if (word.mark == u'\n')
        return i == 0 || word.casing != Casing::Lower;
    if (word.mark != u'.' || text.followsTightDot(i))
        return text.followsStop(i);
    const Word& before = text.word(i - 1);
    if (text.is(i - 1, sense::Title) && before.length <= 4 && before.casing != Casing::Upper)
        return false;
    // After an abbreviation, only a capital that is not there anyway shows a new sentence.
    if (word.casing == Casing::Capital && word.is("he"_w, "she"_w))
        return true;
    return before.casing == Casing::Numeral ||
           !(before.length == 1 || text.is(i - 1, sense::Degree) ||
             before.is("inc"_w, "ltd"_w, "co"_w, "corp"_w, "etc"_w, "st"_w, "vs"_w, "dept"_w, "univ"_w));
}

bool isFirstPersonPronoun(const NameContext& text, int i)
{
    const Word& word = text.word(i);
    if (!word.is("i"_w))
        return word.casing != Casing::Upper && word.is("my"_w, "me"_w);
    const Word& next = text.word(i + 1);
    return word.ending || (next.mark == u' ' && next.casing == Casing::Lower &&
                           (word.mark != u' ' || text.is(i - 1, sense::Function)));
}

bool isInFirstPerson(const NameContext& text)
{
    int balance = 0;
    bool seen = false;
    for (int i = 0; i < text.count(); ++i) {
        const bool third = text.word(i).is("he"_w, "she"_w, "his"_w, "her"_w);
        if (third && !seen)
            return false;
        if (third || isFirstPersonPronoun(text, i)) {
            balance += third ? -1 : 1;
            seen = true;
        }
    }
    return seen && balance >= -1;
}

QList<NameMention> subjectMentions(const Words& words, QList<NameMention> mentions, Gender gender,
                                   bool firstPerson)
{
    return SubjectVote(words, gender, firstPerson).choose(std::move(mentions));
}

} // namespace twinscope::names
