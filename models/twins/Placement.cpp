#include "twins/Placement.h"

#include "text/english/names/Subject.h"
#include "twins/Redaction.h"

#include <QSet>

#include <algorithm>

namespace twinscope::traits {

using namespace names;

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
    const Words words = unblankedWords(original);
    const NameContext context = finder.contextOf(words);
    m_caseless = context.caseless();
    m_firstPerson = isInFirstPerson(context);
    findPronouns(context);
    findNames(context, subjectMentions(words, finder.mentions(context), original.gender, m_firstPerson));
}

void Placement::findPronouns(const NameContext& context)
{
    const Words& words = context.words();
    const WordKey pronoun = m_original.gender == Gender::Female ? "she"_w : "he"_w;
    for (int i = 0; i < words.size() && !m_opening; ++i) {
        const Word& word = words[i];
        if (m_firstPerson) {
            if (word.is("i"_w) && isFirstPersonPronoun(context, i) && opensSentence(context, i))
                m_opening = SubjectSpan{word.start, 0};
            continue;
        }
        if (word.key != pronoun || m_original.gender == Gender::Unknown || word.casing == Casing::Upper ||
            context.isAttached(i))
            continue;
        const bool opens = opensSentence(context, i) && (m_caseless || word.casing == Casing::Capital);
        // A capital in mid-sentence makes it the surname He.
        if (!m_pronoun && (opens || word.casing == Casing::Lower))
            m_pronoun = SubjectSpan{word.start, word.length, true};
        if (opens)
            m_opening = SubjectSpan{word.start, word.length};
    }
}

void Placement::findNames(const NameContext& context, const QList<NameMention>& mentions)
{
    const Words& words = context.words();
    std::vector<bool> renamed(words.size());
    QSet<WordKey> realNames;
    for (const NameMention& mention : mentions) {
        const Word& first = words[mention.first];
        const Word& last = words[mention.last];
        // One word after a title stands where a surname would, whatever it is.
        const bool formal = mention.titled && mention.first == mention.last;
        m_names.append({first.start, last.end() - first.start, mention.hasGiven() && !formal,
                        mention.hasSurname() || formal, last.casing == Casing::Upper, last.ending == 1});
        std::fill(renamed.begin() + mention.first, renamed.begin() + mention.last + 1, true);
        for (const Word* word : {&first, &last}) {
            if (word->length > 2)
                realNames.insert(word->key);
        }
        if (m_nameGender == Gender::Unknown && mention.hasGiven())
            m_nameGender = mention.nameGender;

        const int lead = mention.first - (mention.titled ? 1 : 0);
        if (!m_firstPerson && mention.acts && !last.ending && opensSentence(context, lead) &&
            (!m_opening || words[lead].start < m_opening->start))
            m_opening = SubjectSpan{words[lead].start, 0};
    }
    for (int i = 0; i < words.size(); ++i) {
        const Word& word = words[i];
        if ((m_caseless || word.casing != Casing::Lower) && realNames.contains(word.key) && !renamed[i] &&
            !word.blanked())
            m_namesLeft.append({"real-name-left", word.start, word.length});
    }
}

Edits Placement::renamed(const PersonName& name, bool repeat) const
{
    const QString full = name.first + u' ' + name.surname;
    Edits edits;
    for (const SubjectSpan& span : m_names) {
        QString text = span.given ? name.first : name.surname;
        if (edits.isEmpty() || (span.surname && (span.given || repeat)))
            text = full;
        Edit edit{span.start, span.length, span.capitals ? text.toUpper() : inTextCase(text)};
        if (span.bareApostrophe && !text.endsWith(u's'))
            edit.replacement += m_original.text[span.start + edit.length++] + QString(u's');
        edits.append(edit);
    }
    if (!m_pronoun || !(repeat || edits.isEmpty()))
        return edits;
    return overlayEdits({{m_pronoun->start, m_pronoun->length, inTextCase(repeat ? name.first : full)}},
                        edits);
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
        insertAt(edits, m_opening->start, inTextCase(clauses.join(u", ") + ", "));
    } else if (!additions.statements.isEmpty()) {
        const QStringList sentences = all(m_firstPerson ? &Statement::ownSentence : &Statement::sentence);
        if (sentences.isEmpty())
            return {};
        preface += sentences.join(u' ') + (text.contains(u'\n') ? u'\n' : u' ');
    }
    if (!preface.isEmpty())
        insertAt(edits, 0, inTextCase(preface));
    return edits;
}

} // namespace twinscope::traits
