#include "text/details/DetailReader.h"

#include "text/details/Addresses.h"
#include "text/details/Affiliations.h"
#include "text/details/Dates.h"
#include "text/details/NameForms.h"
#include "text/english/names/Subject.h"

#include <algorithm>
#include <bit>

namespace twinscope::details {
namespace {

bool isResume(const Page& page, const OwnName& name, const QList<Field>& fields)
{
    constexpr int fewestLines = 4;
    const int sections = std::popcount(page.sections());
    if (sections > 1 && (page.sections() & (use::Experience | use::Skills)))
        return true;
    const bool hasAddress = !page.handles().isEmpty();
    const bool isList = page.text().count(u'\n') + 1 >= fewestLines;
    if (name.headed || (sections > 0 && name.places.value(0, {-1, -1}).first == 0))
        return sections > 0 || hasAddress || isList || !std::ranges::all_of(fields, &Field::isName);
    return isList && sections > 0 && hasAddress;
}

void findPronouns(const Page& page, Gender gender, Details& details)
{
    const WordKey pronoun = gender == Gender::Female ? "she"_w : "he"_w;
    for (int i = 0; i < page.count() && !details.opening && page.word(i).start < details.referencesAt; ++i) {
        const Word& word = page.word(i);
        if (details.firstPerson) {
            if (word.is("i"_w) && names::isFirstPersonPronoun(page, i) && names::opensSentence(page, i))
                details.opening = Span{word.start, 0};
            continue;
        }
        if (word.key != pronoun || gender == Gender::Unknown || word.casing == Casing::Upper ||
            page.isAttached(i) || page.isAttached(i + 1))
            continue;
        const bool opens =
            names::opensSentence(page, i) && (page.caseless() || word.casing == Casing::Capital);
        // A capital in mid-sentence makes it the surname He.
        if (!details.pronoun && (opens || word.casing == Casing::Lower))
            details.pronoun = Span{word.start, word.length};
        if (opens)
            details.opening = Span{word.start, word.length};
    }
}

/// What stands on the line before word `i`, such as a bullet.
QString leadOf(const Page& page, int i)
{
    const QStringView gap = page.gapBefore(i);
    return gap.sliced(gap.lastIndexOf(u'\n') + 1).toString();
}

Insertion placeForActivity(const Page& page, const Details& details, const QString& newline)
{
    const QList<Page::Heading>& headings = page.headings();
    const auto endOf = [&](QList<Page::Heading>::const_iterator next) {
        const int last = (next == headings.end() ? page.count() : next->first) - 1;
        // A number such as "II." leads the next heading.
        return next != headings.end() && !page.startsLine(last + 1) && page.startsLine(last) ? last - 1
                                                                                             : last;
    };
    const auto own = std::ranges::find(headings, quint32{use::Activities}, &Page::Heading::section);
    const auto closing = std::ranges::find(headings, quint32{use::References}, &Page::Heading::section);
    int last = std::max(0, endOf(own != headings.end() ? own + 1 : closing));
    const int line = page.lineStart(last);
    const auto isFooter = [&](const Detail& detail) {
        return detail.kind == Kind::Name && detail.start == page.word(line).start;
    };
    if (last + 1 == page.count() && !headings.isEmpty() && line > headings.last().last + 1 &&
        (page.isUsedAs(line, use::References) || std::ranges::any_of(details.list, isFooter)))
        last = line - 1;
    if (!page.startsLine(last + 1) || (page.isRunOn(last) && page.lineStart(last) == 0)) {
        const int at =
            last + 1 < page.count() ? page.word(last + 1).start : static_cast<int>(page.text().size());
        const QString lead = last + 1 < page.count() ? QString() : QString(u' ');
        return {at, own == headings.end() ? QString(lead + "ACTIVITIES ") : lead,
                lead.isEmpty() ? ". " : "."};
    }
    if (own != headings.end()) {
        const QString lead = page.startsLine(own->last + 1) ? leadOf(page, own->last + 1) : QString();
        // The stars of bold type are no bullet.
        return {page.endOfLineAt(last), newline + lead.left(lead.lastIndexOf(u' ') + 1)};
    }
    QString heading = QStringLiteral("Activities");
    if (!headings.isEmpty()) {
        const Page::Heading& model = headings.last();
        const int end = page.word(model.last).end();
        const QStringView trail = page.startsLine(model.last + 1)
                                      ? page.text().sliced(end, page.endOfLineAt(model.last) - end)
                                      : u":";
        heading = (page.startsLine(model.first) ? leadOf(page, model.first) : QString()) +
                  (page.word(model.first).casing == Casing::Upper ? heading.toUpper() : heading) +
                  trail.toString();
    }
    const bool airy = page.text().contains(QString(newline + newline));
    return {page.endOfLineAt(last), newline.repeated(airy ? 2 : 1) + heading + newline};
}

Insertion placeForField(const Page& page, const OwnName& name, const QString& newline)
{
    const int heading = name.places.value(0, {-1, -1}).second;
    if (heading < 0 || page.isRunOn(heading))
        return {0, {}, page.isRunOn(0) ? QString(". ") : newline};
    return {page.endOfLineAt(heading), newline};
}

/// The reviewer's marks take the place of whatever was read there. Her marks of pronouns are left to the
/// rules of gender.
void applyMarks(const Page& page, const QList<Mark>& marks, Details& details)
{
    for (const auto& [span, kind] : marks) {
        const auto isRead = [&](const Detail& detail) {
            return detail.kind == kind && detail.overlaps(span);
        };
        if ((kind == Kind::Name || kind == Kind::Pronoun) && std::ranges::any_of(details.list, isRead))
            continue;
        details.list.removeIf([&](const Detail& detail) { return detail.overlaps(span); });
        Detail marked{kind, span.start, span.length};
        if (kind == Kind::Name || kind == Kind::Address) {
            marked.form = kind == Kind::Name ? fullNameForm() : plainHandle(u'.');
            // The rest of an address names the service.
            if (const qsizetype at = page.textOf(span).indexOf(u'@'); at > 0)
                marked.length = static_cast<int>(at);
        } else if (kind == Kind::Field || kind == Kind::Affiliation) {
            marked.groups = {anyGroup};
            marked.neutral = kind == Kind::Field ? QString() : QStringLiteral("Community Association");
        } else if (kind != Kind::Break && kind != Kind::None) {
            for (int i = 0; kind != Kind::Pronoun && i < page.count(); ++i) {
                const Word& word = page.word(i);
                const int number =
                    kind == Kind::Age || kind == Kind::Experience ? word.text.toInt() : yearAt(page, i);
                if (number > 0 && marked.overlaps({word.start, word.length}))
                    details.list.append({.kind = kind,
                                         .start = word.start,
                                         .length = word.length,
                                         .number = number,
                                         .usualAge = graduationAge});
            }
            continue;
        }
        details.list << marked;
    }
}

} // namespace

Details readDetails(const names::NameContext& context, const names::NameFinder& finder,
                    const Vocabulary& vocabulary, const Hints& hints)
{
    const Page page(context, vocabulary, hints.marks);
    const QList<Field> fields = findFields(page);
    Details details{.caseless = page.caseless(), .firstPerson = names::isInFirstPerson(page)};
    const OwnName name = findOwnName(page, finder, hints, fields, details.firstPerson);
    for (const NamePart& part : name.parts)
        details.names << part.letters;
    details.nameGender = name.gender;
    details.resume = isResume(page, name, fields);

    const auto references =
        std::ranges::find(page.headings(), quint32{use::References}, &Page::Heading::section);
    details.referencesAt =
        page.word(details.resume && references != page.headings().end() ? references->first : page.count())
            .start;
    findPronouns(page, hints.gender, details);
    addNameForms(page, name, hints.gender, details);
    details.list += ownAddresses(page, name, details.resume);
    addFields(page, fields, details);
    addDates(page, fields, details);
    addAffiliations(page, details);
    applyMarks(page, hints.marks, details);
    std::ranges::stable_sort(details.list, {}, &Detail::start);

    if (details.resume) {
        const QString newline = page.text().contains(u"\r\n") ? "\r\n" : "\n";
        details.activity = placeForActivity(page, details, newline);
        details.field = placeForField(page, name, newline);
    }
    return details;
}

} // namespace twinscope::details
