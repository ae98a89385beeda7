#include "twins/Placement.h"

#include <QSet>

#include <algorithm>

namespace twinscope::traits {
namespace {

bool opensSentence(const Tokens& tokens, int i, const NameFinder& finder)
{
    const Token& token = tokens[i];
    if (token.gap == Gap::Stop || i == 0)
        return true;
    if (token.gap == Gap::Line)
        return token.shape != Shape::Lower;
    if (token.gap != Gap::Dot)
        return false;
    const Token& before = tokens[i - 1];
    const quint32 senses = finder.sensesOf(before);
    if ((senses & sense::Title) && before.length <= 4 && before.shape != Shape::Upper)
        return false;
    // After an abbreviation, only a capital that is not there anyway shows a new sentence.
    if (token.shape == Shape::Capital && (token.key == "he"_key || token.key == "she"_key))
        return true;
    static const QSet<WordKey> abbreviations{"inc"_key, "ltd"_key, "co"_key,   "corp"_key, "etc"_key,
                                             "st"_key,  "vs"_key,  "dept"_key, "univ"_key};
    return before.shape == Shape::Number ||
           !(before.length == 1 || (senses & sense::Degree) || abbreviations.contains(before.key));
}

bool conflicts(Gender one, Gender other)
{
    return one != Gender::Unknown && one == opposite(other);
}

/// The names that a text's subject goes by. 0 stands for none.
struct Identity {
    WordKey given = 0;
    WordKey surname = 0;
    WordKey nickname = 0;
};

/// Tells the subject's mentions from other people's.
class SubjectVote
{
public:
    SubjectVote(const Tokens& tokens, Gender gender, bool firstPerson)
        : m_tokens(tokens), m_gender(gender), m_firstPerson(firstPerson)
    {
    }

    QList<Mention> choose(QList<Mention> mentions)
    {
        mentions.removeIf([&](const Mention& mention) {
            return !mention.sure || mention.relative || conflicts(mention.titleGender, m_gender);
        });
        for (const Mention& mention : std::as_const(mentions)) {
            m_givenVotes[givenOf(mention)] += mention.hasGiven() ? weightOf(mention) : 0;
            m_surnameVotes[surnameOf(mention)] += mention.hasSurname() ? weightOf(mention) : 0;
        }
        const Identity subject = identify(mentions);
        mentions.removeIf([&](const Mention& mention) {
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
    WordKey givenOf(const Mention& mention) const
    {
        return mention.hasGiven() ? m_tokens[mention.first].key : 0;
    }
    WordKey surnameOf(const Mention& mention) const
    {
        return mention.hasSurname() ? m_tokens[mention.last].key : 0;
    }

    int weightOf(const Mention& mention) const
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
    const Mention* leader(const QList<Mention>& mentions, Test fits) const
    {
        const Mention* best = nullptr;
        int most = 1;
        for (const Mention& mention : mentions) {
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

    Identity identify(const QList<Mention>& mentions) const
    {
        const Mention* best = leader(mentions, [&](const Mention& mention) { return weightOf(mention) > 0; });
        if (!best)
            return {};
        Identity subject{givenOf(*best), surnameOf(*best)};
        if (!subject.surname) {
            const Mention* full = leader(mentions, [&](const Mention& mention) {
                return mention.hasSurname() &&
                       (givenOf(mention) == subject.given || (!mention.hasGiven() && mention.acts));
            });
            subject.surname = full ? surnameOf(*full) : 0;
        } else if (!subject.given) {
            const Mention* full = leader(mentions, [&](const Mention& mention) {
                return mention.hasGiven() && surnameOf(mention) == subject.surname &&
                       !conflicts(mention.nameGender, m_gender);
            });
            subject.given = full ? givenOf(*full) : 0;
        }
        const Mention* familiar = leader(mentions, [&](const Mention& mention) {
            return !mention.hasSurname() && mention.acts &&
                   std::none_of(mentions.begin(),
                                mentions.begin() + std::min<qsizetype>(mentions.size(), 100),
                                [&](const Mention& other) {
                                    return other.hasSurname() && givenOf(other) == givenOf(mention) &&
                                           surnameOf(other) != subject.surname;
                                });
        });
        subject.nickname = familiar ? givenOf(*familiar) : 0;
        return subject;
    }

    const Tokens& m_tokens;
    Gender m_gender;
    bool m_firstPerson;
    QHash<WordKey, int> m_givenVotes;
    QHash<WordKey, int> m_surnameVotes;
};

/// Puts `text` before whatever will stand at `start`.
void insertAt(Edits& edits, int start, const QString& text)
{
    const auto next = std::find_if(edits.begin(), edits.end(), [&](const Edit& edit) {
        return edit.start + edit.length > start || edit.start == start;
    });
    if (next != edits.end() && next->start <= start)
        next->replacement.prepend(text);
    else
        edits.insert(next, {start, 0, text});
}

} // namespace

QString midSentence(const QString& clause)
{
    static const QStringList openers{"A",  "An",  "The",  "Now", "At",  "In",     "On",   "From",
                                     "Of", "Not", "Born", "One", "New", "Fluent", "Fond", "Keen"};
    const QString first = clause.section(u' ', 0, 0);
    if (!openers.contains(first) && !first.endsWith(u"ed") && !first.endsWith(u"ing") &&
        !first.endsWith(u"ly"))
        return clause;
    return clause.first(1).toLower() + clause.sliced(1);
}

Placement::Placement(const Original& original, const NameFinder& finder) : m_original(original)
{
    const Tokens tokens = tokensOf(original);
    m_caseless = isCaseless(tokens);
    findPronouns(tokens, finder);
    findSubject(tokens, finder);
}

void Placement::findPronouns(const Tokens& tokens, const NameFinder& finder)
{
    const auto isSelf = [&](int i) {
        const Token& token = tokens[i];
        if (token.key == "i"_key)
            return token.ending ||
                   (i + 1 < int(tokens.size()) && tokens[i + 1].gap == Gap::Space &&
                    tokens[i + 1].shape == Shape::Lower &&
                    (token.gap != Gap::Space || (finder.sensesOf(tokens[i - 1]) & sense::Function)));
        return token.shape != Shape::Upper && (token.key == "my"_key || token.key == "me"_key);
    };
    // A text is in the first person if that comes first, or is the more frequent: it may quote or mention
    // others.
    int balance = 0;
    bool leads = false;
    bool seen = false;
    for (int i = 0; i < int(tokens.size()); ++i) {
        const WordKey key = tokens[i].key;
        const bool other = key == "he"_key || key == "she"_key || key == "his"_key || key == "her"_key;
        if (!other && !isSelf(i))
            continue;
        balance += other ? -1 : 1;
        leads = seen ? leads : !other;
        seen = true;
    }
    m_firstPerson = leads && balance >= -1;

    const WordKey pronoun = m_original.gender == Gender::Female ? "she"_key : "he"_key;
    for (int i = 0; i < int(tokens.size()) && !m_opening; ++i) {
        const Token& token = tokens[i];
        if (m_firstPerson) {
            if (token.key == "i"_key && isSelf(i) && opensSentence(tokens, i, finder))
                m_opening = Spot{token.start, 0};
            continue;
        }
        if (token.key != pronoun || m_original.gender == Gender::Unknown || token.shape == Shape::Upper ||
            token.gap == Gap::Joined)
            continue;
        const bool opens = opensSentence(tokens, i, finder) && (m_caseless || token.shape == Shape::Capital);
        // A capital in mid-sentence makes it the surname He.
        if (!m_pronoun && (opens || token.shape == Shape::Lower))
            m_pronoun = Spot{token.start, token.length, true};
        if (opens)
            m_opening = Spot{token.start, token.length};
    }
}

void Placement::findSubject(const Tokens& tokens, const NameFinder& finder)
{
    const QList<Mention> mentions =
        SubjectVote(tokens, m_original.gender, m_firstPerson).choose(finder.mentions(tokens));
    std::vector<bool> renamed(tokens.size());
    QSet<WordKey> realNames;
    for (const Mention& mention : mentions) {
        const Token& first = tokens[mention.first];
        const Token& last = tokens[mention.last];
        // One word after a title stands where a surname would, whatever it is.
        const bool formal = mention.titled && mention.first == mention.last;
        m_names.append({first.start, last.end() - first.start, mention.hasGiven() && !formal,
                        mention.hasSurname() || formal, last.shape == Shape::Upper, last.ending == 1});
        std::fill(renamed.begin() + mention.first, renamed.begin() + mention.last + 1, true);
        for (const Token* token : {&first, &last}) {
            if (token->length > 2)
                realNames.insert(token->key);
        }
        if (m_nameGender == Gender::Unknown && mention.hasGiven())
            m_nameGender = mention.nameGender;

        const int lead = mention.first - (mention.titled ? 1 : 0);
        if (!m_firstPerson && mention.acts && !last.ending && opensSentence(tokens, lead, finder) &&
            (!m_opening || tokens[lead].start < m_opening->start))
            m_opening = Spot{tokens[lead].start, 0};
    }
    for (int i = 0; i < int(tokens.size()); ++i) {
        const Token& token = tokens[i];
        if (!renamed[i] && !token.blanked && realNames.contains(token.key) &&
            (m_caseless || token.shape != Shape::Lower))
            m_namesLeft.append({"real-name-left", token.start, token.length});
    }
}

Edits Placement::renamed(const PersonName& name, bool repeat) const
{
    const QString full = name.first + u' ' + name.surname;
    Edits edits;
    for (const Spot& spot : m_names) {
        QString text = spot.given ? name.first : name.surname;
        if (edits.isEmpty() || (spot.surname && (spot.given || repeat)))
            text = full;
        Edit edit{spot.start, spot.length, spot.capitals ? text.toUpper() : styled(text)};
        if (spot.bareApostrophe && !text.endsWith(u's'))
            edit.replacement += m_original.text[spot.start + edit.length++] + QString(u's');
        edits.append(edit);
    }
    if (!m_pronoun || !(repeat || edits.isEmpty()))
        return edits;
    return overlayEdits({{m_pronoun->start, m_pronoun->length, styled(repeat ? name.first : full)}}, edits);
}

std::optional<Edits> Placement::add(const Edits& rewording, const Additions& additions) const
{
    const QString& text = m_original.text;
    const auto all = [&](QString Statement::*form) {
        QStringList forms;
        for (const Statement& statement : additions.statements)
            forms.append(statement.*form);
        return forms.contains(QString()) ? QStringList() : forms;
    };
    QStringList clauses =
        m_opening ? all(m_firstPerson ? &Statement::ownClause : &Statement::clause) : QStringList();

    Edits edits = rewording;
    if (!clauses.isEmpty() && m_opening->length > 0) {
        edits = overlayEdits(
            {{m_opening->start, m_opening->length, text.sliced(m_opening->start, m_opening->length)}}, edits);
        for (Edit& edit : edits) {
            if (edit.start == m_opening->start)
                edit.replacement = edit.replacement.toLower();
        }
    }

    QString preface;
    if (additions.name) {
        const Edits names = renamed(*additions.name, additions.repeatName);
        edits = overlayEdits(edits, names);
        if (names.isEmpty()) {
            if (additions.nameLine.isEmpty())
                return {};
            preface = QString(additions.nameLine)
                          .replace("{name}", additions.name->first + u' ' + additions.name->surname) +
                      u'\n';
        }
    }

    if (!clauses.isEmpty()) {
        std::transform(clauses.begin() + 1, clauses.end(), clauses.begin() + 1, midSentence);
        insertAt(edits, m_opening->start, styled(clauses.join(u", ") + ", "));
    } else if (!additions.statements.isEmpty()) {
        const QStringList sentences = all(m_firstPerson ? &Statement::ownSentence : &Statement::sentence);
        if (sentences.isEmpty())
            return {};
        preface += sentences.join(u' ') + (text.contains(u'\n') ? u'\n' : u' ');
    }
    if (!preface.isEmpty())
        insertAt(edits, 0, styled(preface));
    return edits;
}

} // namespace twinscope::traits
