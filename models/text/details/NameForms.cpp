#include "text/details/NameForms.h"

#include "text/details/NameHeading.h"
#include "text/english/names/Subject.h"

#include <algorithm>

namespace twinscope::details {
namespace {

class FormFinder
{
public:
    FormFinder(const Page& page, const OwnName& name, Gender gender, Details& details)
        : m_page(page), m_name(name), m_gender(gender), m_details(details), m_parts(page.count())
    {
        QHash<WordKey, const NamePart*> byKey;
        for (const NamePart& part : name.parts)
            byKey.insert(wordKey(part.letters), &part);
        for (int i = 0; i < page.count(); ++i) {
            const Word& word = page.word(i);
            if (page.inAddress(i) || page.isRuledOut(i) || page.isNumeral(i) || word.text.size() < 2)
                continue;
            m_parts[i] = byKey.value(word.key);
            const auto isPlain = [](QChar c) { return c.unicode() < 0x80 && c.unicode() >= u'A'; };
            if (!m_parts[i] && word.capitalised() && !std::ranges::all_of(word.text, isPlain))
                m_parts[i] = partOfCompound(word.text);
            if (!m_parts[i] && !details.resume && word.capitalised() && page.isTitle(i - 1))
                m_parts[i] = misspeltSurname(word.text);
        }
    }

    void find()
    {
        const QList<std::pair<WordKey, QString>> joined = joinedForms();
        for (int i = 0; i < m_page.count(); ++i) {
            const auto place = std::ranges::find(m_name.places, i, &std::pair<int, int>::first);
            if (place != m_name.places.end()) {
                i = addName(i, place->second);
            } else if (m_parts[i] || isOwnInitial(i)) {
                i = readFrom(i);
            } else if (const auto form =
                           std::ranges::find(joined, m_page.word(i).key, &std::pair<WordKey, QString>::first);
                       form != joined.end() && !m_page.inAddress(i)) {
                if (m_page.word(i).casing == Casing::Upper)
                    add(Kind::Name, isOwnInitial(i - 1) && isJoined(i - 1, i) ? i - 1 : i, i,
                        slotOf(i, slot::given) + u' ' + slotOf(i, slot::surname));
                else
                    add(Kind::Address, i, i, form->second);
            } else if (isMonogram(i)) {
                add(Kind::Name, i, i, QString(QChar(slot::givenInitial)) + QChar(slot::surnameInitial));
            }
        }
        for (const SpacedLetters& spaced : spacedLetters(m_page))
            addSpaced(spaced);
    }

private:
    const NamePart* partAt(int i) const { return i >= 0 && i < m_page.count() ? m_parts[i] : nullptr; }

    const NamePart* partOfCompound(QStringView word) const
    {
        if (const NamePart* whole = m_name.find(folded(word)))
            return whole;
        // A double surname, of which the owner mostly uses one half.
        for (const QStringView half : m_details.resume ? QList<QStringView>() : word.split(u'-')) {
            if (const NamePart* part = m_name.find(folded(half)); part && part->role == NamePart::Surname)
                return part;
        }
        return nullptr;
    }

    /// "Dr. Okamoto" in a text about Dr. Okamato.
    const NamePart* misspeltSurname(QStringView word) const
    {
        const QString letters = folded(word);
        const auto found = std::ranges::find_if(m_name.parts, [&](const NamePart& part) {
            return part.role == NamePart::Surname && letters.size() > 4 &&
                   part.letters.startsWith(letters.first(4)) &&
                   std::abs(part.letters.size() - letters.size()) < 2;
        });
        return found == m_name.parts.end() ? nullptr : &*found;
    }

    /// "helenoak", "helen-oak" and "hoak", as they stand beside an icon.
    QList<std::pair<WordKey, QString>> joinedForms() const
    {
        QList<std::pair<WordKey, QString>> forms;
        const auto small = [](char16_t part) { return QString(QChar(slot::small)) + QChar(part); };
        for (const NamePart& given : m_name.parts) {
            for (const NamePart& surname : m_name.parts) {
                if (given.role != NamePart::Given || surname.role != NamePart::Surname)
                    continue;
                for (const QString& between : {QString(), QString(u'-')}) {
                    forms.append({wordKey(QString(given.letters + between + surname.letters)),
                                  small(slot::given) + between + small(slot::surname)});
                    forms.append({wordKey(QString(surname.letters + between + given.letters)),
                                  small(slot::surname) + between + small(slot::given)});
                }
                if (surname.letters.size() > 5)
                    forms.append({wordKey(QString(given.letters.front() + surname.letters)),
                                  small(slot::givenInitial) + small(slot::surname)});
            }
        }
        return forms;
    }

    bool isOwnInitial(int i) const
    {
        return m_page.isInitial(i) && m_page.isCapitalised(i) && !m_page.inAddress(i) &&
               m_name.hasInitial(folded(m_page.word(i).text).front());
    }

    bool isMonogram(int i) const
    {
        const Word& word = m_page.word(i);
        return word.casing == Casing::Upper && word.length == 2 && m_page.amongContacts(i) &&
               m_page.startsLine(i) && m_page.startsPart(i + 1) &&
               m_name.hasInitial(word.text[0].toLower(), NamePart::Given) &&
               m_name.hasInitial(word.text[1].toLower(), NamePart::Surname);
    }

    bool isJoined(int first, int i) const
    {
        const Word& word = m_page.word(i);
        if (m_page.word(i - 1).ending)
            return false;
        if (word.mark == u',')
            return !m_page.inSection(i, use::Skills) && partAt(i - 1) &&
                   partAt(i - 1)->role == NamePart::Surname && !roleIn(first, i - 1, NamePart::Given) &&
                   (partAt(i) ? partAt(i)->role == NamePart::Given : m_page.isInitial(i));
        if (word.mark == u'\n')
            return partAt(i) && partAt(i) != partAt(i - 1) && !roleIn(first, i - 1, partAt(i)->role);
        if (word.mark == u'.')
            return m_page.isInitial(i - 1) || m_page.followsTightDot(i);
        return word.mark == u' ' || word.mark == u'_' || word.link == Link::Hyphen ||
               word.link == Link::Quote || (word.link == Link::Bracket && partAt(i + 1)) ||
               (word.link == Link::Close && partAt(i));
    }

    bool roleIn(int first, int last, NamePart::Role role) const
    {
        for (int i = first; i <= last; ++i) {
            if (partAt(i) && partAt(i)->role == role)
                return true;
        }
        return false;
    }

    /// A middle name, initial or particle that only this mention has.
    bool isBetweenParts(int first, int i) const
    {
        const int next = m_page.is(i + 1, sense::Particle) ? i + 2 : i + 1;
        return partAt(next) && partAt(next)->role == NamePart::Surname &&
               !roleIn(first, i - 1, NamePart::Surname) &&
               (m_page.word(i + 1).mark == u' ' || m_page.isInitial(i) ||
                m_page.word(i + 1).link == Link::Close) &&
               (m_page.is(i, sense::Particle) || m_page.isInitial(i) ||
                (m_page.isCapitalised(i) && couldBeName(m_page, i)));
    }

    /// Returns the last word that was dealt with.
    int readFrom(int first)
    {
        int last = first;
        while (last - first < 6 && isJoined(first, last + 1) &&
               (partAt(last + 1) ? partAt(last + 1) != partAt(last)
                                 : isBetweenParts(first, last + 1) ||
                                       (isOwnInitial(last + 1) && (!m_page.is(last + 1, sense::Function) ||
                                                                   m_page.word(last + 2).mark != u' '))))
            ++last;
        int parts = 0;
        for (int i = first; i <= last; ++i)
            parts += partAt(i) ? 1 : 0;
        if (parts == 0)
            return first;
        if (parts > 1 || (last > first && m_page.isCapitalised(first) && m_page.isCapitalised(last) &&
                          !isSomeoneElse(first, last)))
            return addName(first, last);
        if (!partAt(first))
            return first;
        readSingle(first);
        return first;
    }

    /// "A Walsh Construction crew", or the "D" of "Washington, D.C."
    bool isSomeoneElse(int first, int last) const
    {
        return (m_page.is(first, sense::Function) && !m_page.isDotted(first)) ||
               (m_page.isInitial(last) && m_page.isInitial(last + 1) && m_page.followsTightDot(last + 1));
    }

    void readSingle(int i)
    {
        const Word& word = m_page.word(i);
        const bool titled = m_page.isTitle(i - 1);
        const bool acts = m_page.verbAfter(i) >= 0;
        const bool alsoWord = m_page.is(i, sense::AlsoWord | sense::Function | sense::Particle) ||
                              m_page.isUsedAs(i, ~quint32{0});
        // "Dr. Reddy's Laboratories"
        const bool firm =
            word.ending && m_page.word(i + 1).mark == u' ' && m_page.isCapitalised(i + 1) && m_details.resume;
        if (titled && !firm) {
            addName(i, i);
            return;
        }
        if ((!m_page.isCapitalised(i) && !(m_page.caseless() && (acts || word.ending || !alsoWord))) ||
            (alsoWord && !acts && !word.ending) || (word.text.size() < 3 && !acts) ||
            m_page.inSection(i, use::Skills))
            return;

        const bool afterName =
            word.mark == u' ' && m_page.isCapitalised(i - 1) && !m_page.word(i - 1).ending &&
            !m_page.is(i - 1, sense::Function | sense::Job | sense::Adverb) &&
            !m_page.isUsedAs(i - 1, use::Document) && !m_page.inHeading(i - 1) &&
            (m_page.is(i - 1, sense::FirstName | sense::Place) || !m_page.word(i - 1).opens);
        const bool beforeName = m_page.word(i + 1).mark == u' ' && m_page.isCapitalised(i + 1) &&
                                !m_page.word(i + 1).is("i"_w) && !m_page.is(i + 1, sense::Degree) &&
                                !m_page.isUsedAs(i + 1, use::Document);
        // A family shares its surname, so a relative's follows the owner's.
        const bool relative =
            afterName && m_page.is(i - 2, sense::Relation) && partAt(i)->role == NamePart::Surname;
        const bool apart = m_page.startsPart(i) &&
                           (m_page.startsPart(i + 1) || m_page.isUsedAs(i + 1, use::Document)) &&
                           (m_page.amongContacts(i) || m_page.lineEnd(i) + 1 == m_page.count() ||
                            m_page.lineStart(i) == m_page.lineEnd(i) ||
                            m_page.anyIsUsedAs(i + 1, std::min(i + 2, m_page.lineEnd(i)), use::Document));
        const bool owner = !afterName && !beforeName &&
                           (m_details.resume ? ((acts || word.ending) && !m_page.isLocated(i)) || apart ||
                                                   m_page.isIntroduced(i, i)
                                             : !m_page.isLocated(i) || word.ending);
        if (owner || relative)
            addName(i, i);
        else
            add(Kind::Namesake, i, i, {});
    }

    QString slotOf(int i, char16_t part) const
    {
        const Word& word = m_page.word(i);
        if (word.casing == Casing::Upper)
            return QString(QChar(slot::capitals)) + QChar(part);
        return word.casing == Casing::Lower ? QString(QChar(slot::small)) + QChar(part)
                                            : QString(QChar(part));
    }

    /// The first name and the surname keep their order, case and what divides them. Other parts go.
    QString formOf(int first, int last) const
    {
        int given = -1;
        int surname = -1;
        int initial = -1;
        for (int i = first; i <= last; ++i) {
            if (!partAt(i))
                initial = initial < 0 && m_page.isInitial(i) ? i : initial;
            else if (partAt(i)->role == NamePart::Surname && (surname < 0 || (given >= 0 && given < surname)))
                surname = i;
            else if (partAt(i)->role != NamePart::Surname && given < 0)
                given = i;
        }
        if (given < 0 && surname < 0)
            return fullNameForm();
        const int other = given < 0 || surname < 0 ? initial : std::min(given, surname);
        if (other < 0)
            return given < 0 ? slotOf(surname, slot::surname) : slotOf(given, slot::given);

        // A heading that has only an initial for one part gets the whole of the new name.
        const bool heading = m_name.headed && m_name.places.value(0).first == first;
        if (const int whole = std::max(given, surname); heading && (given < 0 || surname < 0))
            return slotOf(whole, slot::given) + u' ' + slotOf(whole, slot::surname);
        const auto partOf = [&](int word, char16_t whole, char16_t letter) {
            return word >= 0 ? slotOf(word, whole) : QString(QChar(letter));
        };
        const std::pair one(given < 0 ? initial : given, partOf(given, slot::given, slot::givenInitial));
        const std::pair two(surname < 0 ? initial : surname,
                            partOf(surname, slot::surname, slot::surnameInitial));
        const auto [front, back] = std::minmax(one, two);
        QString between = QStringLiteral(" ");
        for (int i = front.first + 1; i <= back.first; ++i) {
            const QStringView gap = m_page.gapBefore(i);
            if (gap.contains(u',') || gap.contains(u'\n') ||
                (!heading && (front.first + 1 == back.first || front.first == initial)))
                between = gap.toString();
        }
        return front.second + between + back.second;
    }

    int addName(int first, int last)
    {
        const QString form = formOf(first, last);
        const int named = last;
        if (m_page.word(last + 1).is("jr"_w, "sr"_w, "ii"_w, "iii"_w) &&
            m_page.word(last + 1).mark != u'\n' &&
            ((m_page.word(last + 2).mark != u' ' && !m_page.word(last + 1).is("sr"_w)) ||
             m_page.startsPart(last + 2) || m_page.verbAfter(last + 1) >= 0))
            ++last;
        while (m_page.isUsedAs(first - 1, use::Honorific) && m_page.isCapitalised(first - 1) &&
               (m_page.word(first).mark == u' ' || m_page.word(first).mark == u'.') &&
               (m_details.list.isEmpty() || m_details.list.last().end() <= m_page.word(first - 1).start))
            --first;
        add(Kind::Name, first, last, form);
        // The full stop of a "Jr." or an initial that is gone goes with it.
        const bool dropped = last > named || (m_page.isInitial(last) && form.back() != slot::givenInitial &&
                                              form.back() != slot::surnameInitial);
        const bool bracketed =
            last > first && m_page.opensAside(last) && !m_page.gapBefore(last + 1).isEmpty();
        if (bracketed || (dropped && m_page.gapBefore(last + 1).startsWith(u'.')))
            ++m_details.list.last().length;
        // A nickname may stand in quotation marks inside its brackets.
        if (bracketed && m_page.gapBefore(last).contains(u'(') &&
            m_page.gapBefore(last + 1).indexOf(u')') == 1)
            ++m_details.list.last().length;

        const bool titled = m_page.isTitle(first - 1);
        if (titled)
            addTitle(first - 1);
        const int lead = titled ? first - 1 : first;
        if (!m_details.firstPerson && m_page.verbAfter(last) >= 0 && names::opensSentence(m_page, lead) &&
            (!m_details.opening || m_page.word(lead).start < m_details.opening->start))
            m_details.opening = Span{m_page.word(lead).start, 0};
        return last;
    }

    void addTitle(int i)
    {
        const Word& word = m_page.word(i);
        if (!word.is("mr"_w, "ms"_w, "mrs"_w, "miss"_w))
            return;
        const bool male = word.is("mr"_w);
        // "Mrs. Oak" in a text about a man is his wife.
        if (m_gender == (male ? Gender::Female : Gender::Male) && !m_details.resume)
            return;
        m_details.stated = male ? Gender::Male : Gender::Female;
        const QString gap = m_page.gapBefore(i + 1).toString();
        m_details.list.append({.kind = Kind::Pronoun,
                               .start = word.start,
                               .length = word.length + static_cast<int>(gap.size()),
                               .groups = {genderName(m_details.stated)},
                               .neutral = QString(),
                               .other = m_page.words().inCaseOf(i, male ? "ms" : "mr") + gap});
    }

    void addSpaced(const SpacedLetters& spaced)
    {
        const QString letters = spaced.words.join(QString());
        if (m_page.isRuledOut(spaced.first) || std::ranges::none_of(m_name.parts, [&](const NamePart& part) {
                return part.letters.size() > 2 &&
                       (letters.startsWith(part.letters) || letters.endsWith(part.letters));
            }))
            return;
        const QString lead = QString(QChar(slot::spaced)) +
                             (m_page.isCapitalised(spaced.last) ? QString(QChar(slot::capitals)) : QString());
        const NamePart* only = m_name.parts.size() > 1 ? m_name.find(letters) : nullptr;
        const QString given = lead + QChar(slot::given);
        const QString surname = lead + QChar(slot::surname);
        const Span span = m_page.spanOf(spaced.first, spaced.last);
        m_details.list.removeIf([&](const Detail& detail) { return detail.overlaps(span); });
        add(Kind::Name, spaced.first, spaced.last,
            !only                           ? QString(given + "  " + surname)
            : only->role == NamePart::Given ? given
                                            : surname);
    }

    void add(Kind kind, int first, int last, const QString& form)
    {
        const Span span = m_page.spanOf(first, last);
        m_details.list.append({kind, span.start, span.length, form});
    }

    const Page& m_page;
    const OwnName& m_name;
    Gender m_gender;
    Details& m_details;
    std::vector<const NamePart*> m_parts; ///< By word.
};

/// "Oak's study found" or "Dr. Oak" in a biography whose subject is otherwise never named.
void addPossibleNames(const Page& page, Details& details)
{
    for (int i = 0; i < page.count(); ++i) {
        if (!page.isCapitalised(i) || page.word(i).casing == Casing::Upper || page.isRuledOut(i) ||
            page.isInitial(i))
            continue;
        const bool titled = page.isTitle(i - 1) && page.isDotted(i - 1);
        const int lead = titled ? i - 1 : i;
        const bool opens = names::opensSentence(page, lead) ||
                           (page.word(lead).mark == u',' && !page.isCapitalised(lead - 1));
        const bool acts = page.word(i).ending
                              ? page.words().after(i).casing == Casing::Lower && page.word(i + 1).spaced()
                              : page.actsAsPerson(i) || (titled && page.verbAfter(i) >= 0);
        const bool known = page.is(i, sense::FirstName) && !page.is(i, sense::AlsoWord);
        if (opens && (known ? acts || page.verbAfter(i) >= 0 : acts && !page.looksLikeWord(i)) &&
            couldBeName(page, i) && !page.word(i).is("children"_w, "women"_w, "men"_w, "america"_w))
            details.list.append({Kind::Namesake, page.word(i).start, page.word(i).length});
    }
}

} // namespace

void addNameForms(const Page& page, const OwnName& name, Gender gender, Details& details)
{
    if (!name.isEmpty())
        FormFinder(page, name, gender, details).find();
    else if (!details.resume && !details.firstPerson && !page.caseless())
        addPossibleNames(page, details);
}

QString fullNameForm()
{
    return QString(QChar(slot::given)) + u' ' + QChar(slot::surname);
}

} // namespace twinscope::details
