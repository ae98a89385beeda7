#include "text/details/OwnName.h"

#include "text/details/NameHeading.h"
#include "text/english/names/Subject.h"

#include <algorithm>

namespace twinscope::details {
namespace {

constexpr int fewestSpacedLetters = 5;

class NameGatherer
{
public:
    NameGatherer(const Page& page, const names::NameFinder& finder) : m_page(page), m_finder(finder) {}

    OwnName name;

    void add(QStringView written, NamePart::Role role)
    {
        const QString letters = written == english::blankedName ? QString() : folded(written);
        if (letters.size() == 1)
            name.middleInitials += letters;
        if (letters.size() < 2 || name.find(letters))
            return;
        name.parts.append({letters, role});
        if (role == NamePart::Given && name.gender == Gender::Unknown)
            name.gender = m_finder.genderOfFirstName(letters);
        for (const QStringView half : written.contains(u'-') ? written.split(u'-') : QList<QStringView>()) {
            if (half.size() > 2)
                add(half, role);
        }
    }

    /// `surnames` is the number of words that stand before a comma, or 0 for the usual order.
    void addWords(QList<QStringView> words, qsizetype surnames)
    {
        std::rotate(words.begin(), words.begin() + surnames, words.end());
        const auto isWhole = [](QStringView word) { return word.size() > 1; };
        const qsizetype first = std::ranges::find_if(words, isWhole) - words.begin();
        // "H. Oak" has only a surname, but "K. Priya" a first name.
        const bool onlySurname = first > 0 && first == words.size() - 1 &&
                                 m_finder.genderOfFirstName(folded(words.last())) == Gender::Unknown;
        for (qsizetype i = 0; i < words.size(); ++i) {
            const bool surname =
                i >= words.size() - std::max<qsizetype>(surnames, 1) && (i > first || onlySurname);
            add(words[i], surname ? NamePart::Surname : i == first ? NamePart::Given : NamePart::Middle);
        }
    }

    void addStated(QStringView stated)
    {
        const Words words(stated, english::Split::Names);
        const names::NameContext context = m_finder.contextOf(words);
        QList<QStringView> parts;
        qsizetype surnames = 0;
        for (int i = 0; i < words.size(); ++i) {
            if (words[i].casing == Casing::Numeral || context.isTitle(i) ||
                (i > 1 && context.is(i, sense::Degree)))
                continue;
            if (words[i].mark == u',' && surnames == 0)
                surnames = parts.size();
            parts << words[i].text;
        }
        addWords(parts, surnames);
    }

    /// A form may give the first name and the surname under a label each.
    void addField(const Field& field)
    {
        const bool surname = field.states == u"surname";
        for (int i = field.first; i <= field.last; ++i) {
            if (i == field.last || !m_page.is(i, sense::Particle))
                add(m_page.word(i).text, surname            ? NamePart::Surname
                                         : i == field.first ? NamePart::Given
                                                            : NamePart::Middle);
        }
        name.places.append({field.first, field.last});
        name.headed = true;
    }

    void addHeading(const NameHeading& heading)
    {
        QList<QStringView> parts;
        for (int i = heading.first; i <= heading.last; ++i) {
            const Word& word = m_page.word(i);
            if (i > heading.first && m_page.opensAside(i))
                m_nicknames << word.text;
            else
                parts << word.text;
        }
        // "OAK Helen" has its surname first, though no comma says so.
        const bool turned = parts.size() == 2 && m_page.word(heading.first).casing == Casing::Upper &&
                            m_page.word(heading.last).casing == Casing::Capital &&
                            !m_page.isInitial(heading.last);
        addWords(parts, heading.comma > 0 ? heading.comma - heading.first : turned ? 1 : 0);
        for (const QStringView nickname : std::as_const(m_nicknames))
            add(nickname, NamePart::Given);
        // The name may follow in its own script.
        const Word& next = m_page.word(heading.last + 1);
        const bool repeated = !m_page.startsLine(heading.last + 1) && next.text.front().isLetter() &&
                              next.text.front().script() != QChar::Script_Latin;
        name.places.append({heading.first, heading.last + (repeated ? 1 : 0)});
        name.headed = heading.standsAlone;
    }

    void addMentions(const QList<names::NameMention>& mentions)
    {
        for (const names::NameMention& mention : mentions) {
            for (int i = mention.first; i <= mention.last; ++i) {
                // One word after a title stands where a surname would, whatever it is.
                const bool formal = mention.titled && mention.first == mention.last;
                if (i == mention.last || !m_page.is(i, sense::Particle))
                    add(m_page.word(i).text, i >= mention.surname || formal ? NamePart::Surname
                                             : i == mention.first           ? NamePart::Given
                                                                            : NamePart::Middle);
            }
            name.places.append({mention.first, mention.last});
        }
    }

    /// Letters with no wider gap between the words are divided where an address or a known first name is.
    bool addSpaced(const SpacedLetters& spaced)
    {
        QStringList words = spaced.words;
        const QString all = words.join(QString());
        for (qsizetype length = 2; length <= all.size(); ++length) {
            if (length > 4 && m_page.vocabulary().usesOf(wordKey(all.first(length))) != 0)
                return false;
        }
        for (qsizetype length = all.size() - 2; words.size() == 1 && length > 2; --length) {
            if (m_finder.genderOfFirstName(all.first(length)) != Gender::Unknown ||
                isInHandle(all.first(length)))
                words = {all.first(length), all.sliced(length)};
        }
        addWords({words.begin(), words.end()}, 0);
        name.headed = true;
        return true;
    }

    /// Under the heading "V. K. Oak", a signature may spell the initials out.
    void addSpeltInitials()
    {
        const auto spells = [this](int i) {
            return m_page.isCapitalised(i) && !m_page.isInitial(i) && !m_page.inAddress(i) &&
                   couldBeName(m_page, i) &&
                   name.middleInitials.contains(folded(m_page.word(i).text).left(1));
        };
        const bool lacksGiven =
            std::ranges::find(name.parts, NamePart::Given, &NamePart::role) == name.parts.end();
        for (int i = 0; name.parts.size() == 1 && !name.middleInitials.isEmpty() && i < m_page.count(); ++i) {
            if (!m_page.isCapitalised(i) || !name.find(folded(m_page.word(i).text)))
                continue;
            int first = i;
            while (m_page.word(first).mark == u' ' && spells(first - 1))
                --first;

            for (int k = first; k < i; ++k)
                add(m_page.word(k).text, !lacksGiven  ? NamePart::Surname
                                         : k == first ? NamePart::Given
                                                      : NamePart::Middle);
            if (first == i && m_page.word(i + 1).mark == u' ' && spells(i + 1)) {
                name.parts.first().role = NamePart::Given;
                add(m_page.word(i + 1).text, NamePart::Surname);
            }
        }
    }

    bool sharesPart(const NameHeading& heading) const
    {
        for (int i = heading.first; i <= heading.last; ++i) {
            if (name.find(folded(m_page.word(i).text)))
                return true;
        }
        return false;
    }

    bool occursInText() const
    {
        return std::ranges::any_of(m_page.words(), [this](const Word& word) {
            return word.capitalised() && name.find(folded(word.text));
        });
    }

private:
    bool isInHandle(const QString& letters) const
    {
        return std::ranges::any_of(m_page.handles(), [&](const Handle& handle) {
            const QStringView text = m_page.textOf(handle.span);
            return text.startsWith(letters, Qt::CaseInsensitive) && text.size() > letters.size() &&
                   !text[letters.size()].isLetter();
        });
    }

    const Page& m_page;
    const names::NameFinder& m_finder;
    QList<QStringView> m_nicknames;
};

QStringList vouchersOf(const Page& page, const QString& id)
{
    QStringList vouchers;
    for (const Handle& handle : page.handles()) {
        if (handle.personal && !page.inSection(handle.word, use::References))
            vouchers << folded(page.textOf(handle.span));
    }
    if (const QString file = folded(id); file.size() > 5)
        vouchers << file;
    return vouchers;
}

/// "Thanks, helen", or a name after a declaration, at the very end.
std::optional<NameHeading> signatureOf(const Page& page)
{
    constexpr int longestClosing = 40;
    const int last = page.count() - 1;
    const bool declared = std::any_of(
        page.words().end() - std::min(page.count(), longestClosing), page.words().end(),
        [](const Word& word) { return word.is("declare"_w, "declaration"_w, "certify"_w, "signature"_w); });
    for (int first = last;
         first > std::max(0, last - 4) && (couldBeName(page, first) || page.isInitial(first)) &&
         !page.isNumeral(first) && !page.isRuledOut(first);
         --first) {
        if (!page.isCapitalised(first) && !page.is(first, sense::FirstName))
            break;
        if (page.word(first - 1).is("thanks"_w, "regards"_w, "sincerely"_w, "faithfully"_w) &&
            page.word(first).mark != u' ')
            return NameHeading{first, last};
        if (declared && first < last && (page.startsPart(first) || page.opensAside(first)))
            return NameHeading{first, last};
    }
    return {};
}

QList<names::NameMention> subjectOf(const Page& page, const names::NameFinder& finder, Gender gender,
                                    bool firstPerson)
{
    QList<names::NameMention> mentions = finder.mentions(page);
    // The other lines of a résumé name employers, tools and referees.
    const bool sectioned = page.headings().size() > 1;
    mentions.removeIf([&](const names::NameMention& mention) {
        return page.isRuledOut(mention.first) ||
               (sectioned &&
                (!page.amongContacts(mention.first) && !page.inSection(mention.first, use::Summary))) ||
               (sectioned && !mention.acts && page.startsLine(mention.first));
    });
    return names::subjectMentions(page.words(), mentions, gender, firstPerson);
}

} // namespace

const NamePart* OwnName::find(QStringView letters) const
{
    const auto found =
        std::ranges::find_if(parts, [letters](const NamePart& part) { return part.letters == letters; });
    return found == parts.end() ? nullptr : &*found;
}

bool OwnName::hasInitial(QChar letter, std::optional<NamePart::Role> role) const
{
    if (role != NamePart::Given && role != NamePart::Surname && middleInitials.contains(letter))
        return true;
    const auto hasRole = [&](const NamePart& part) { return !role || part.role == role; };
    // Where that part is only known by its initial, it is among the others.
    if (std::ranges::none_of(parts, hasRole))
        return middleInitials.contains(letter);
    return std::ranges::any_of(
        parts, [&](const NamePart& part) { return hasRole(part) && part.letters.front() == letter; });
}

QList<SpacedLetters> spacedLetters(const Page& page)
{
    QList<SpacedLetters> runs;
    const auto isLetter = [&page](int i) { return page.isInitial(i) && !page.inAddress(i); };
    for (int i = 0; i < page.count(); ++i) {
        if (!isLetter(i) || !isLetter(i + 1))
            continue;
        SpacedLetters run{i, i, {folded(page.word(i).text)}};
        while (isLetter(run.last + 1) && page.word(run.last + 1).mark == u' ') {
            ++run.last;
            const bool capital = page.word(run.last).capitalised() && !page.word(run.last - 1).capitalised();
            if (page.gapBefore(run.last).size() > 1 || capital)
                run.words.emplace_back();
            run.words.last() += folded(page.word(run.last).text);
        }
        if (run.last - run.first + 1 >= fewestSpacedLetters)
            runs << run;
        i = run.last;
    }
    return runs;
}

OwnName findOwnName(const Page& page, const names::NameFinder& finder, const Hints& hints,
                    const QList<Field>& fields, bool firstPerson)
{
    NameGatherer gatherer(page, finder);
    for (const Mark& mark : hints.marks) {
        if (mark.kind == Kind::Name)
            gatherer.addStated(page.textOf(mark.span));
    }
    const bool marked = !gatherer.name.isEmpty();
    gatherer.addStated(hints.name);
    const bool settled = marked || (!gatherer.name.isEmpty() && gatherer.occursInText());

    for (const SpacedLetters& spaced : settled ? QList<SpacedLetters>() : spacedLetters(page)) {
        if (page.amongContacts(spaced.first) && !page.isRuledOut(spaced.first) && gatherer.addSpaced(spaced))
            return gatherer.name;
    }
    const auto given = std::ranges::find(fields, QString("given"), &Field::states);
    if (const auto surname = std::ranges::find(fields, QString("surname"), &Field::states);
        given != fields.end() && surname != fields.end() && !marked) {
        gatherer.addField(*given);
        gatherer.addField(*surname);
        return gatherer.name;
    }
    QList<int> labelled;
    for (const Field& field : fields) {
        if (field.isName())
            labelled << field.first;
    }
    QStringList vouchers = vouchersOf(page, hints.id);
    if (const QString stated = folded(hints.name); !stated.isEmpty())
        vouchers << stated;
    const std::optional<NameHeading> heading = findNameHeading(page, finder, vouchers, labelled);
    if (heading && (!settled || gatherer.sharesPart(*heading))) {
        gatherer.addHeading(*heading);
        gatherer.addSpeltInitials();
    } else if (!settled) {
        gatherer.addMentions(subjectOf(page, finder, hints.gender, firstPerson));
        if (const auto signature = gatherer.name.places.isEmpty() ? signatureOf(page) : std::nullopt)
            gatherer.addHeading(*signature);
    }
    return gatherer.name;
}

} // namespace twinscope::details
