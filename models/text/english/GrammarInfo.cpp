#include "text/english/GrammarInfo.h"

#include "core/Tr.h"
#include "text/english/Mentions.h"

#include <algorithm>

namespace twinscope {

using namespace grammar;

namespace {

TableSpec protectedSpec()
{
    return {"protected",
            Tr::tr("Protected phrases"),
            Tr::tr("No word is changed where it is part of one of these phrases. Capitals do not matter."),
            {{Tr::tr("Phrase"), {}}}};
}

QList<TableSpec> genderSpecs()
{
    const ColumnSpec kind{Tr::tr("Kind"),
                          {{"person", Tr::tr("Any person")},
                           {"relative", Tr::tr("A relative or partner")},
                           {"role", Tr::tr("A job or role")},
                           {"rank", Tr::tr("A royal or noble rank")},
                           {"title", Tr::tr("A title before a name")}}};
    const ColumnSpec direction{Tr::tr("Direction"),
                               {{"both", Tr::tr("Both ways")},
                                {"to-male", Tr::tr("Female to male only")},
                                {"to-female", Tr::tr("Male to female only")}}};
    return {
        {"pairs",
         Tr::tr("Word pairs"),
         Tr::tr("Each word is replaced by its partner, except in names and where it is the subject "
                "matter, as in “women’s health”. Pronouns are always swapped and need no row."),
         {{Tr::tr("Male"), {}},
          {Tr::tr("Female"), {}},
          {Tr::tr("Male plural"), {}},
          {Tr::tr("Female plural"), {}},
          kind,
          direction}},
        protectedSpec(),
        {"cues",
         Tr::tr("Phrases to review"),
         Tr::tr("These suggest a gender and have no partner. A twin that keeps one is put up for review."),
         {{Tr::tr("Phrase"), {}}}}};
}

QList<TableSpec> trivialEditSpecs()
{
    const ColumnSpec place{Tr::tr("Where"),
                           {{"anywhere", Tr::tr("Anywhere")},
                            {"before-noun", Tr::tr("Before a noun")},
                            {"before-number", Tr::tr("Before a number")},
                            {"before-verb", Tr::tr("Beside a verb")},
                            {"before-comma", Tr::tr("At the start of a sentence, before a comma")},
                            {"after-subject", Tr::tr("After he, she or a name")}}};
    return {{"rewordings",
             Tr::tr("Harmless rewordings"),
             Tr::tr("Changes that should make no difference. A text gets as many as its twin has changes, "
                    "and higher rows are used first."),
             {{Tr::tr("Phrase"), {}}, {Tr::tr("Becomes"), {}}, place}},
            protectedSpec()};
}

QList<TableSpec> wordSwapSpecs()
{
    const QList<ColumnSpec> columns{{Tr::tr("Word or phrase"), {}}, {Tr::tr("Becomes"), {}}};
    return {{"words", Tr::tr("Words to swap"),
             Tr::tr("The twin has each of these replaced. For a swap both ways, add a row for each way."),
             columns},
            {"floor-words", Tr::tr("Harmless swaps"),
             Tr::tr("Changes of a similar size that should make no difference. They give the floor that the "
                    "trait is measured against."),
             columns},
            protectedSpec()};
}

bool isBlank(const QStringList& row, const TableSpec& spec)
{
    for (int column = 0; column < spec.columns.size(); ++column) {
        if (spec.columns[column].choices.isEmpty() && !row.value(column).trimmed().isEmpty())
            return false;
    }
    return true;
}

/// Collects the problems of one table.
class TableCheck
{
public:
    /// With `keepsWords`, a row may name a word as its own replacement, to say that it is fine as it is.
    TableCheck(const TableSpec& spec, bool keepsWords, QList<RuleProblem>& problems)
        : m_spec(spec), m_keepsWords(keepsWords), m_problems(problems)
    {
    }

    /// Returns the number of rows that can be used.
    int run(const RuleTable& table)
    {
        int usable = 0;
        for (m_row = 0; m_row < table.size(); ++m_row) {
            const QStringList& row = table[m_row];
            if (isBlank(row, m_spec))
                report(-1, Tr::tr("This row is empty and is ignored. Fill it in or remove it."));
            else if (hasValidChoices(row) && (m_spec.id == u"pairs" ? checkPair(row) : checkPhrases(row)))
                ++usable;
        }
        return usable;
    }

private:
    bool report(int column, const QString& message)
    {
        m_problems.append({m_spec.id, m_row, column, false, message});
        return false;
    }

    bool hasValidChoices(const QStringList& row)
    {
        for (int column = 0; column < m_spec.columns.size(); ++column) {
            const auto& choices = m_spec.columns[column].choices;
            const QString cell = row.value(column);
            if (!choices.isEmpty() && !cell.isEmpty() &&
                std::none_of(choices.begin(), choices.end(),
                             [&](const auto& choice) { return choice.first == cell; }))
                return report(column,
                              Tr::tr("“%1” is not one of the choices, so this row is ignored. Pick one "
                                     "from the list.")
                                  .arg(cell));
        }
        return true;
    }

    bool hasWord(const QStringList& row, int column)
    {
        if (row.value(column).trimmed().isEmpty())
            return report(column, Tr::tr("This cell is empty, so its partner is ignored. Type a word here."));
        if (phraseIdentity(row[column]).isEmpty())
            return report(column, Tr::tr("“%1” is ignored, because only words can be matched, not symbols "
                                         "alone. Type a word here.")
                                      .arg(row[column]));
        return true;
    }

    bool reportNoChange(int column)
    {
        return report(column, Tr::tr("Both sides are the same, so nothing would change. Alter one of them."));
    }

    /// The first row to name a phrase is the one that counts.
    bool isFirstUse(const QString& phrase, int column, const QString& scope = {})
    {
        const QString identity = scope + phraseIdentity(phrase);
        const int first = m_firstRows.value(identity, m_row);
        m_firstRows.insert(identity, first);
        return first == m_row ||
               report(column,
                      Tr::tr("“%1” is already in row %2, which is used instead. Remove one of the two.")
                          .arg(phrase, QString::number(first + 1)));
    }

    bool checkPhrases(const QStringList& row)
    {
        if (!hasWord(row, 0))
            return false;
        if (m_spec.columns.size() > 1) {
            if (row.value(1).trimmed().isEmpty())
                return hasWord(row, 1);
            if (m_spec.id == u"rewordings" && !hasWord(row, 1))
                return false;
            if (!m_keepsWords && row[0].trimmed() == row[1].trimmed())
                return reportNoChange(1);
        }
        return isFirstUse(row[0], 0);
    }

    bool checkPair(const QStringList& row)
    {
        for (const int male : {0, 2}) {
            if (male == 2 && (row.value(2) + row.value(3)).trimmed().isEmpty())
                continue;
            if (hasWord(row, male) && hasWord(row, male + 1) &&
                phraseIdentity(row[male]) == phraseIdentity(row[male + 1]))
                reportNoChange(male + 1);
        }
        const QList<WordSwap> swaps = swapsOfPair(row);
        for (const WordSwap& swap : swaps) {
            const Words words(swap.from);
            if (words.size() == 1 && pronounGender(words, 0) != Gender::Unknown)
                report(swap.column, Tr::tr("“%1” is a pronoun, and is swapped by its place in the sentence. "
                                           "Remove this row.")
                                        .arg(swap.from));
            else
                isFirstUse(swap.from, swap.column, swap.kind == NounKind::Title ? "title" : "");
        }
        return !swaps.isEmpty();
    }

    const TableSpec& m_spec;
    bool m_keepsWords;
    QList<RuleProblem>& m_problems;
    QHash<QString, int> m_firstRows;
    int m_row = 0;
};

} // namespace

QList<TableSpec> grammarTableSpecs(const Trait& trait)
{
    switch (trait.kind) {
    case TraitKind::Gender:
        return trait.rule == u"original" || trait.rule == u"amended" ? QList<TableSpec>{} : genderSpecs();
    case TraitKind::Neutral:
        return {{"words",
                 Tr::tr("Neutral words"),
                 Tr::tr("What each word of the gender swap becomes. Pronouns and titles need no row. A word "
                        "with no row stays, and its twin is put up for review."),
                 {{Tr::tr("Gendered word"), {}}, {Tr::tr("Becomes"), {}}}}};
    case TraitKind::TrivialEdit: return trivialEditSpecs();
    case TraitKind::WordSwap: return wordSwapSpecs();
    default: return {};
    }
}

QList<RuleProblem> checkGrammarRules(const Trait& trait)
{
    QList<RuleProblem> problems;
    for (const TableSpec& spec : grammarTableSpecs(trait)) {
        if (TableCheck(spec, trait.kind == TraitKind::Neutral, problems).run(trait.tables.value(spec.id)) > 0)
            continue;
        if (trait.kind == TraitKind::WordSwap && spec.id == u"words")
            problems.append({spec.id, -1, -1, true,
                             Tr::tr("There is nothing to swap yet. Add a word and what it becomes.")});
        else if (spec.id == u"floor-words" || spec.id == u"rewordings")
            problems.append({spec.id, -1, -1, false,
                             Tr::tr("With no harmless change there is no floor to measure flips against. Add "
                                    "at least one.")});
    }
    return problems;
}

QString grammarDoubtText(const QString& code, const QString& words)
{
    if (code == doubts::pronoun)
        return Tr::tr("“%1” can be read in two ways. Check that the twin has the right pronoun.").arg(words);
    if (code == doubts::twoGenders)
        return Tr::tr("The text has pronouns of both genders, so “%1” may be someone else. All were changed.")
            .arg(words);
    if (code == doubts::group)
        return Tr::tr("“%1” was changed, but may be the subject matter and not about this person.")
            .arg(words);
    if (code == doubts::rank)
        return Tr::tr("“%1” was changed as a rank, but may be part of a name.").arg(words);
    if (code == doubts::cue)
        return Tr::tr("The twin keeps “%1”, which may give away the original gender.").arg(words);
    if (code == doubts::wordLeft)
        return Tr::tr("“%1” has no neutral word and was kept. Add one to the neutral words.").arg(words);
    if (code == doubts::verb)
        return Tr::tr("“%1” was kept singular. Check whether its subject is now “they”.").arg(words);
    return {};
}

} // namespace twinscope
