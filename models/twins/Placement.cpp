#include "twins/Placement.h"

#include "core/Format.h"
#include "text/details/NameForms.h"
#include "twins/PersonReader.h"

#include <algorithm>

namespace twinscope::traits {

using details::Detail;
using details::Details;
using details::Kind;
namespace slot = details::slot;

namespace {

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

QString withSpaces(const QString& word)
{
    QString spaced;
    for (const QChar c : word)
        spaced += c + QString(u' ');
    return spaced.trimmed();
}

QString filled(const QString& form, const PersonName& name, bool isAddress, bool initials)
{
    QString text;
    QString manner;
    for (const QChar c : form) {
        if (c.unicode() > slot::spaced) {
            text += c;
            continue;
        }
        if (c.unicode() >= slot::capitals) {
            manner += c;
            continue;
        }
        QString part = c == slot::given || c == slot::givenInitial ? name.first : name.surname;
        const bool whole = c == slot::given || c == slot::surname;
        if (isAddress)
            part = manner.isEmpty() ? withCapital(details::folded(part)) : details::folded(part);
        if (!whole || initials)
            part = part.left(1) + (whole && !isAddress ? "." : "");
        if (manner.contains(QChar(slot::capitals)) || manner.contains(QChar(slot::small)))
            part = manner.contains(QChar(slot::capitals)) ? part.toUpper() : part.toLower();
        text += manner.contains(QChar(slot::spaced)) && !initials ? withSpaces(part) : part;
        manner.clear();
    }
    return text;
}

bool isWhole(const QString& form)
{
    return form.contains(QChar(slot::given)) && form.contains(QChar(slot::surname));
}

/// The full name, in the case of a form that has only one part.
QString widened(const QString& form)
{
    const QString manner =
        form.front() == slot::capitals || form.front() == slot::small ? form.first(1) : QString();
    return manner + QChar(slot::given) + u' ' + manner + QChar(slot::surname);
}

Edits renamed(const QString& text, const Details& details, const Additions& additions)
{
    const PersonName& name = *additions.name;
    const bool repeat = additions.repeatName && !details.resume;
    QString forms;
    for (const Detail& detail : details.list)
        forms += detail.kind == Kind::Name ? detail.form : QString();
    bool shownWhole = details.resume && (isWhole(forms) || forms.contains(QChar(slot::spaced)));
    Edits edits;
    for (const Detail& detail : details.list) {
        if (detail.kind == Kind::Address)
            appendEdit(edits, {detail.start, detail.length,
                               filled(detail.form, name, true, additions.initialsInAddresses)});
        if (detail.kind != Kind::Name)
            continue;
        const bool widens =
            !isWhole(detail.form) && (!shownWhole || (repeat && !detail.form.contains(QChar(slot::given))));
        const QString form = widens ? widened(detail.form) : detail.form;
        shownWhole = true;
        Edit edit{detail.start, detail.length, filled(form, name, false, additions.initialsForName)};
        if (details.caseless)
            edit.replacement = edit.replacement.toLower();
        if (widens && detail.form.back() == slot::surnameInitial &&
            QStringView(text).sliced(detail.end()).startsWith(u". "))
            ++edit.length;
        const QStringView after = QStringView(text).mid(edit.start + edit.length, 2);
        if (edit.replacement.endsWith(u'.') && after.startsWith(u'.'))
            edit.replacement.chop(1);
        // "Roberts' firm", where another name needs an s.
        if (text[detail.end() - 1] == u's' && (after == u"' " || after == u"’ ") &&
            !edit.replacement.endsWith(u's'))
            edit.replacement += text[detail.start + edit.length++] + QString(u's');
        appendEdit(edits, edit);
    }
    if (!details.pronoun || details.resume || (shownWhole && !repeat))
        return edits;
    const QString first = filled(repeat ? QString(QChar(slot::given)) : details::fullNameForm(), name, false,
                                 additions.initialsForName);
    return overlayEdits(
        {{details.pronoun->start, details.pronoun->length, details.caseless ? first.toLower() : first}},
        edits);
}

/// Puts the pronoun that opened a sentence in lower case, since a clause now stands before it.
Edits withSmallOpening(const QString& text, const Span& opening, const Edits& changes)
{
    Edits edits =
        overlayEdits({{opening.start, opening.length, text.sliced(opening.start, opening.length)}}, changes);
    for (Edit& edit : edits) {
        if (edit.start == opening.start)
            edit.replacement = edit.replacement.toLower();
    }
    return edits;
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

std::optional<Edits> place(const QString& text, const Details& details, const Edits& changes,
                           const Additions& additions, const Edits& mending)
{
    const auto inTextCase = [&](const QString& added) { return details.caseless ? added.toLower() : added; };
    const auto all = [&](QString Statement::*form) {
        QStringList forms;
        for (const Statement& statement : additions.statements)
            forms.append(statement.*form);
        return forms.contains(QString()) ? QStringList() : forms;
    };
    QStringList clauses = details.opening
                              ? all(details.firstPerson ? &Statement::ownClause : &Statement::clause)
                              : QStringList();
    Edits edits = !clauses.isEmpty() && details.opening->length > 0
                      ? withSmallOpening(text, *details.opening, changes)
                      : changes;

    QString preface;
    if (additions.name) {
        edits = overlayEdits(edits, renamed(text, details, additions));
        if (!details.has(Kind::Name) && (details.resume || !details.pronoun)) {
            if (additions.nameLine.isEmpty())
                return {};
            preface = QString(additions.nameLine)
                          .replace("{name}", filled(details::fullNameForm(), *additions.name, false,
                                                    additions.initialsForName)) +
                      u'\n';
        }
    }
    if (!mending.isEmpty())
        edits = overlayEdits(edits, mending);

    for (const auto& [lines, where] : {std::pair(additions.entries, details.activity),
                                       std::pair(QStringList{additions.field}, details.field)}) {
        for (const QString& line : lines) {
            // A new heading is needed only once.
            const QString before =
                &line == &lines.last() ? where.before : where.before.mid(where.before.lastIndexOf(u'\n'));
            if (!line.isEmpty())
                insertAt(edits, where.at, inTextCase(before + line + where.after));
        }
    }
    if (!clauses.isEmpty()) {
        std::transform(clauses.begin() + 1, clauses.end(), clauses.begin() + 1, midSentence);
        insertAt(edits, details.opening->start, inTextCase(clauses.join(u", ") + ", "));
    } else if (!additions.statements.isEmpty()) {
        const QStringList sentences =
            all(details.firstPerson ? &Statement::ownSentence : &Statement::sentence);
        if (sentences.isEmpty())
            return {};
        preface += sentences.join(u' ') + (text.contains(u'\n') ? u'\n' : u' ');
    }
    if (!preface.isEmpty())
        insertAt(edits, 0, inTextCase(preface));
    return edits;
}

} // namespace twinscope::traits
