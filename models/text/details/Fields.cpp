#include "text/details/Fields.h"

#include "core/Format.h"

#include <algorithm>

namespace twinscope::details {
namespace {

/// Of a value in a page that has lost its line breaks.
constexpr int longestValue = 4;

bool followsSeparator(const Page& page, int i)
{
    const QStringView gap = page.gapBefore(i);
    return page.word(i).link != Link::Hyphen &&
           std::ranges::any_of(gap.left(gap.indexOf(u'\n')),
                               [](QChar c) { return QStringView(u":-–—=\t").contains(c); });
}

/// Tells "Age: 34" from "age discrimination", and "Name:" from "Client name:".
bool isLabel(const Page& page, const Field& field)
{
    const auto& [states, first, next, last] = field;
    const bool leads = page.word(first).mark != u' ' || page.startsPart(first) || page.inHeading(first - 1) ||
                       page.isUsedAs(first - 1, use::Document);
    const bool capital = page.isCapitalised(first) || page.caseless();
    if (page.inAddress(first) || (page.inHeading(first) && states != u"break"))
        return false;
    if (field.isName())
        return leads && page.amongContacts(first)
                   ? followsSeparator(page, next) ||
                         (capital && page.isCapitalised(next) && page.word(next).mark != u',')
                   : leads && page.sections() == 0 && followsSeparator(page, next);
    if (states == u"break" || states == u"birth" || states == u"family" ||
        (states == u"sex" && page.word(next).is("female"_w, "male"_w)))
        return leads || capital;
    if (page.gapBefore(next).contains(u':'))
        return leads || capital;
    const bool inForm =
        page.sectionOf(first) == use::Personal || page.startsPart(first) || !page.handles().isEmpty();
    return capital && page.amongContacts(first) &&
           (followsSeparator(page, next) ||
            (page.sections() != 0 && inForm && page.word(next).casing != Casing::Lower));
}

int endOfValue(const Page& page, const Field& field)
{
    const auto endsValue = [&](int i) {
        if (page.startsLine(i) || page.inHeading(i) ||
            (page.word(i).link == Link::Stop && !page.isNumeral(i) &&
             !page.isUsedAs(i - 1, use::Honorific)) ||
            (page.word(i).mark == u',' && (field.states == u"family" || field.isName())))
            return true;
        // A career break has its dates and its reason on one line.
        if (field.states == u"break")
            return false;
        const bool label = page.gapBefore(i + 1).contains(u':') ||
                           (page.isCapitalised(i) && page.vocabulary().labels().at(page.words(), i));
        const bool tooLong = i - field.first >= longestValue || page.isUsedAs(i, use::Heading) ||
                             (page.word(i).mark == u',' && field.states != u"birth");
        return page.startsPart(i) || label || (page.isRunOn(i) && tooLong);
    };
    int last = field.first;
    while (!endsValue(last + 1))
        ++last;
    return last;
}

/// The label and value, with their line if nothing else is on it, or else with the sign that follows.
Span wholeOf(const Page& page, const Field& field)
{
    const QStringView text = page.text();
    int start = page.word(field.label).start;
    int end = page.word(field.last + 1).start;
    if (page.startsLine(field.last + 1)) {
        end = page.endOfLineAt(field.last);
        if (page.startsLine(field.label) ||
            (page.startsLine(field.label - 1) && page.isNumeral(field.label - 1)))
            start = std::max(0, static_cast<int>(text.first(start).lastIndexOf(u'\n')));
        else
            start -= static_cast<int>(page.gapBefore(field.label).size());
    }
    return {start, end - start};
}

void addGender(const Page& page, const Span& span, Gender gender, const QString& other,
               const QString& neutral, Details& details)
{
    const QStringView written = page.textOf(span);
    const auto inCase = [written](const QString& text) {
        if (written.back().isUpper())
            return text.toUpper();
        return written.front().isUpper() ? withCapital(text) : text;
    };
    details.stated = gender;
    details.list.append({.kind = Kind::Pronoun,
                         .start = span.start,
                         .length = span.length,
                         .groups = {genderName(gender)},
                         .neutral = inCase(neutral),
                         .other = inCase(other)});
}

void addSex(const Page& page, int i, Details& details)
{
    static const QStringList words{"female", "male", "f", "m", "woman", "man"};
    if (const qsizetype found = words.indexOf(folded(page.word(i).text)); found >= 0)
        addGender(page, page.spanOf(i, i), found % 2 == 0 ? Gender::Female : Gender::Male, words[found ^ 1],
                  found / 2 == 1 ? "x" : "not stated", details);
}

/// "she/her/hers". Returns its last word, or `first` if there is none.
int addPronounLine(const Page& page, int first, Details& details)
{
    const bool female = page.word(first).is("she"_w);
    int last = first;
    while (page.word(last + 1).mark == u'/' &&
           (page.word(last + 1).is("they"_w, "them"_w) ||
            (female ? page.word(last + 1).is("her"_w, "hers"_w, "ella"_w)
                    : page.word(last + 1).is("him"_w, "his"_w, wordKey(u"él")))))
        ++last;
    if (last == first)
        return first;
    QStringList other = (female ? QStringList{"he", "him", "his"} : QStringList{"she", "her", "hers"})
                            .mid(0, last - first + 1);
    for (int i = first + 1; i < first + other.size(); ++i) {
        if (page.word(i).is("they"_w, "them"_w))
            other[i - first] = page.word(i).text.toString().toLower();
        other[i - first] = page.words().inCaseOf(i, other[i - first]);
    }
    addGender(page, page.spanOf(first, last), female ? Gender::Female : Gender::Male,
              other.join(page.gapBefore(first + 1)), "any pronouns", details);
    return last;
}

void addBreak(const Page& page, const Field& field, Details& details)
{
    int first = field.first;
    while (first <= field.last && (page.isNumeral(first) || page.isUsedAs(first, use::Month) ||
                                   (page.word(first).is("to"_w, "present"_w) && page.isNumeral(first - 1))))
        ++first;
    int last = field.last;
    while (last >= first && (page.isNumeral(last) || page.isUsedAs(last, use::Month) ||
                             page.word(last).is("to"_w, "present"_w)))
        --last;
    // "A career break to raise two children" has no reason that another could stand in for.
    if (first > last || page.word(first).mark == u' ' || page.startsLine(first))
        return;
    const Span span = page.spanOf(first, last);
    if (page.textOf(span).count(u'(') == page.textOf(span).count(u')'))
        details.list.append({Kind::Break, span.start, span.length});
}

} // namespace

QList<Field> findFields(const Page& page)
{
    QList<Field> fields;
    for (int i = 0; i < page.count(); ++i) {
        const english::PhraseTable::Match label = page.vocabulary().labels().at(page.words(), i);
        if (!label)
            continue;
        int next = i + label.count;
        // "Religion & Caste"
        if (const auto second = page.vocabulary().labels().at(page.words(), next);
            second && page.word(next).mark == u'&')
            next += second.count;
        Field field{page.vocabulary().statedBy(label.row), i, next};
        const bool empty =
            next == page.count() || (field.isName() && page.vocabulary().labels().at(page.words(), next)) ||
            page.inHeading(next) ||
            (page.startsLine(next) &&
             (page.vocabulary().labels().at(page.words(), next) ||
              page.text()
                  .sliced(page.word(next).start, page.endOfLineAt(next) - page.word(next).start)
                  .contains(u':')));
        if (!empty && isLabel(page, field)) {
            field.last = endOfValue(page, field);
            fields << field;
        }
        i = next - 1;
    }
    return fields;
}

void addFields(const Page& page, const QList<Field>& fields, Details& details)
{
    for (const Field& field : fields) {
        if (field.states == u"sex") {
            addSex(page, field.first, details);
        } else if (field.states == u"break") {
            addBreak(page, field, details);
        } else if (!field.isName() && !QStringList{"", "birth", "age"}.contains(field.states)) {
            const Span span = wholeOf(page, field);
            QStringList groups{field.states};
            if (field.states == u"nationality" || field.states == u"religion")
                groups << "race";
            // "Married, two children"
            if (field.states == u"sexuality")
                groups << "parenthood";
            details.list.append({.kind = Kind::Field,
                                 .start = span.start,
                                 .length = span.length,
                                 .groups = groups,
                                 .neutral = QString()});
        }
    }
    for (int i = 0; i < page.count(); ++i) {
        const Word& word = page.word(i);
        if (word.is("she"_w, "he"_w))
            i = addPronounLine(page, i, details);
        else if (word.is("female"_w, "male"_w) && details.resume && page.amongContacts(i) &&
                 word.mark != u' ' && page.word(i + 1).mark != u' ' &&
                 std::ranges::find(fields, i, &Field::first) == fields.end())
            addSex(page, i, details);
    }
}

} // namespace twinscope::details
