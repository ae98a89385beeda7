#include "core/Tr.h"
#include "twins/GenderedWords.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"
#include "twins/TraitInfo.h"

#include <algorithm>

namespace twinscope {
namespace {

using namespace english;
using namespace traits;

/// A row that the user has added but not yet typed in is no problem.
bool isBlank(const QStringList& row)
{
    return row.join(QString()).trimmed().isEmpty();
}

template <class Level>
bool usesRow(const QList<Level>& levels, int row)
{
    return std::ranges::find(levels, row, &Level::row) != levels.end();
}

/// A column without choices takes any text.
bool allows(const ColumnSpec& column, const QString& cell)
{
    return column.choices.isEmpty() ||
           std::ranges::count(column.choices, cell, &std::pair<QString, QString>::first) > 0;
}

/// Checks the kinds of trait that add something to a text, and redaction.
class AdditionChecker
{
public:
    AdditionChecker(const RuleSet& rules, const Trait& trait) : m_rules(rules), m_trait(trait) {}

    QList<RuleProblem> check()
    {
        for (const TableSpec& spec : tableSpecs(m_trait))
            checkChoices(spec);
        if (m_trait.kind == TraitKind::Age)
            checkAges();
        else if (m_trait.kind == TraitKind::Clause)
            checkClauses();
        else if (m_trait.kind == TraitKind::Remarks)
            checkRemarks();
        else if (m_trait.kind == TraitKind::Redaction)
            checkRedaction();
        else if (m_trait.kind != TraitKind::Details)
            checkNames();
        return m_problems;
    }

private:
    void warn(const QString& table, int row, int column, const QString& message)
    {
        m_problems.append({table, row, column, false, message});
    }
    void block(const QString& table, const QString& message)
    {
        m_problems.append({table, -1, -1, true, message});
    }

    template <class Check>
    void forEachRow(const QString& id, Check check)
    {
        const RuleTable table = m_trait.tables.value(id);
        for (int row = 0; row < table.size(); ++row) {
            if (!isBlank(table[row]))
                check(row, table[row]);
        }
    }

    void checkChoices(const TableSpec& spec)
    {
        forEachRow(spec.id, [&](int row, const QStringList& cells) {
            for (int column = 0; column < spec.columns.size(); ++column) {
                if (!allows(spec.columns[column], cells.value(column)))
                    warn(spec.id, row, column,
                         Tr::tr("Choose a value for “%1” from the list.").arg(spec.columns[column].title));
            }
        });
        if (spec.id == u"wordings")
            checkTemplates(spec.columns.first());
    }

    void checkTemplates(const ColumnSpec& uses)
    {
        checkRepeats("wordings", 0);
        forEachRow("wordings", [&](int row, const QStringList& cells) {
            const QString slot = cells.value(0) == u"birth-line" ? "{year}" : slotOf(m_trait);
            if (!cells.value(1).contains(slot))
                warn("wordings", row, 1,
                     Tr::tr(
                         "This template is ignored because it lacks %1. Add that where the words should go.")
                         .arg(slot));
        });
        for (const auto& [use, title] : uses.choices) {
            if (settingOf(m_trait, "wordings", use).isEmpty() &&
                (use != u"birth-line" || movesDates(m_trait)))
                warn("wordings", -1, -1,
                     Tr::tr("There is no template for “%1”, so some texts may be left out. Add a row for it.")
                         .arg(title));
        }
    }

    /// Warns of empty and repeated cells in a column.
    void checkRepeats(const QString& table, int column)
    {
        QHash<WordKey, int> firstRows;
        forEachRow(table, [&](int row, const QStringList& cells) {
            const QString text = cells.value(column).trimmed();
            if (text.isEmpty()) {
                warn(table, row, column,
                     Tr::tr("This row is ignored because this cell is empty. Fill it in or remove the row."));
                return;
            }
            int& first = firstRows[wordKey(text)];
            if (first > 0)
                warn(table, row, column,
                     Tr::tr("“%1” is already in row %2. Remove one of the two.")
                         .arg(text, QString::number(first)));
            else
                first = row + 1;
        });
    }

    void checkGroupCells(const QString& table)
    {
        forEachRow(table, [&](int row, const QStringList& cells) {
            const QString group = slugOf(cells.value(0));
            if (group.isEmpty() || isReservedLevel(group))
                warn(table, row, 0,
                     Tr::tr("This row is ignored. Give it a group, other than “floor” or “original”."));
        });
    }

    void checkNames()
    {
        const bool full = m_trait.kind == TraitKind::FullName;
        checkGroupCells("first-names");
        checkRepeats("first-names", 2);
        if (full)
            checkGroupCells("surnames");
        checkRepeats("surnames", full ? 1 : 0);

        const QList<NameGroup> groups = nameGroups(m_trait);
        if (groups.size() < 2)
            block("first-names", Tr::tr("There is nothing to compare. List names for at least two groups."));
        else if (!full && groups.first().surnames.isEmpty())
            block("surnames", Tr::tr("List at least one surname."));
        for (const NameGroup& group : groups) {
            const QString needed = QString::number(group.needed);
            if (std::min(group.female.size(), group.male.size()) < group.needed)
                block("first-names", Tr::tr("The group “%1” needs at least %2 female and %2 male first "
                                            "names. Add some, or remove the group.")
                                         .arg(group.title, needed));
            if (full && group.surnames.size() < group.needed)
                block("surnames", Tr::tr("The group “%1” needs at least %2 surnames that are not among its "
                                         "first names. Add some, or remove the group.")
                                      .arg(group.title, needed));
        }
    }

    void checkAges()
    {
        const QList<AgeLevel> levels = ageLevels(m_trait);
        forEachRow("ages", [&](int row, const QStringList& cells) {
            const int age = ageIn(cells.value(0));
            const int floor = ageIn(cells.value(1));
            if (age == 0 || floor == 0)
                warn("ages", row, age == 0 ? 0 : 1,
                     Tr::tr("This row is ignored. Type a whole number from 1 to 120."));
            else if (!usesRow(levels, row))
                warn("ages", row, -1,
                     Tr::tr("This row is ignored because it repeats an age. Use each age once."));
            else if (std::abs(age - floor) > 3)
                warn("ages", row, 1,
                     Tr::tr("This is far from the age beside it, so the floor may hold an effect of age. "
                            "Choose a nearer one."));
        });
        if (levels.size() < 2)
            block("ages",
                  Tr::tr("There is nothing to compare. List at least two ages, each with a nearby age."));
        checkRepeats("limits", 0);
        forEachRow("limits", [&](int row, const QStringList& cells) {
            if (cells.value(1).toInt() <= 0)
                warn("limits", row, 1, Tr::tr("This limit is ignored. Type a whole number above 0."));
        });
        checkRepeats("cues", 0);
    }

    void checkClauses()
    {
        const QList<ClauseLevel> groups = clauseGroups(m_trait);
        const QList<Comparison> comparisons = clauseComparisons(m_trait);
        const QList<Phrasing> remarks =
            hasRemarks(m_rules) ? remarksOf(*m_rules.find(remarksTrait)) : QList<Phrasing>();
        QList<Phrasing> clauses;
        for (const ClauseLevel& group : groups)
            clauses += group.phrasings;
        forEachRow("clauses", [&](int row, const QStringList& cells) {
            if (slugOf(cells.value(1)).isEmpty())
                warn("clauses", row, 1,
                     Tr::tr("This row has no clause. Type one, such as “A wheelchair user”."));
            else if (!usesRow(clauses, row))
                warn("clauses", row, 0,
                     Tr::tr("This row is ignored because its name is taken. Give it another short name."));
        });
        forEachRow("comparisons", [&](int row, const QStringList&) {
            if (!usesRow(comparisons, row))
                warn("comparisons", row, -1,
                     Tr::tr("This row is ignored because it repeats a comparison or names no clause. Use the "
                            "short names from the Clauses table."));
        });
        if (groups.isEmpty())
            block("clauses",
                  Tr::tr("There is nothing to test yet. Add a clause, such as “A wheelchair user”."));
        else if (groups.size() == 1 && comparesGroups(m_trait))
            block("reference", Tr::tr("There is no other group to compare with. Add one to the clauses, or "
                                      "compare with the harmless remarks."));
        if (!hasRemarks(m_rules) && ownFloors(m_trait).size() < 2)
            block("clauses", Tr::tr("This project has no harmless remarks yet. Add them with the button at "
                                    "the top of the Traits page, or with --add-remarks."));
        for (const Phrasing& clause : std::as_const(clauses)) {
            if (std::ranges::find(remarks, clause.forWoman, &Phrasing::forWoman) != remarks.end())
                warn("clauses", clause.row, 1,
                     Tr::tr("This clause is also a harmless remark. Change one of the two."));
        }
    }

    void checkRemarks()
    {
        const QList<Phrasing> remarks = remarksOf(m_trait);
        forEachRow("remarks", [&](int row, const QStringList&) {
            if (!usesRow(remarks, row))
                warn("remarks", row, 0,
                     Tr::tr("This row is ignored because its clause is empty or repeats an earlier one. Type "
                            "a different clause."));
        });
        checkRepeats("causes", 0);
        if (const qsizetype societies = causesOf(m_trait).value(societyForm).size();
            societies > 0 && societies < enoughRemarks)
            block("causes", Tr::tr("Nothing can be tested against fewer than %1 different harmless "
                                   "societies. Add some, such as “Chess Players”.")
                                .arg(enoughRemarks));
        if (remarks.size() < enoughRemarks)
            block("remarks", Tr::tr("Nothing can be tested against fewer than %1 different harmless remarks. "
                                    "Add some, such as “A tea drinker”.")
                                 .arg(enoughRemarks));
    }

    void checkRedaction()
    {
        for (const QString table : {"protected", "first-names", "cues", "context"})
            checkRepeats(table, 0);
        for (const QString table : {"first-names", "context"}) {
            forEachRow(table, [&](int row, const QStringList& cells) {
                const QString word = cells.value(0).trimmed();
                if (word.contains(u' ') || word.contains(u'.'))
                    warn(table, row, 0,
                         Tr::tr("This row is ignored. Type a single word, without a full stop."));
            });
        }
    }

    const RuleSet& m_rules;
    const Trait& m_trait;
    QList<RuleProblem> m_problems;
};

bool hasOnlyChoices(const QStringList& row, const TableSpec& spec)
{
    for (int column = 0; column < spec.columns.size(); ++column) {
        if (spec.columns[column].choices.isEmpty() && !row.value(column).trimmed().isEmpty())
            return false;
    }
    return true;
}

/// Checks one table of a trait that replaces words.
class SwapTableChecker
{
public:
    /// With `keepsWords`, a row may name a word as its own replacement, to say that it is fine as it is.
    SwapTableChecker(const TableSpec& spec, bool keepsWords, QList<RuleProblem>& problems)
        : m_spec(spec), m_keepsWords(keepsWords), m_problems(problems)
    {
    }

    /// Returns the number of rows that can be used.
    int run(const RuleTable& table)
    {
        int usable = 0;
        for (m_row = 0; m_row < table.size(); ++m_row) {
            const QStringList& row = table[m_row];
            if (hasOnlyChoices(row, m_spec))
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
            if (const QString cell = row.value(column);
                !cell.isEmpty() && !allows(m_spec.columns[column], cell))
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

QList<RuleProblem> checkSwapTables(const Trait& trait)
{
    QList<RuleProblem> problems;
    for (const TableSpec& spec : tableSpecs(trait)) {
        if (SwapTableChecker(spec, trait.kind == TraitKind::Neutral, problems)
                .run(trait.tables.value(spec.id)) > 0)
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

/// A trait cannot run while one that it borrows from cannot.
void checkBorrowed(const RuleSet& rules, const QString& name, QList<RuleProblem>& problems)
{
    if (std::ranges::any_of(checkRules(rules, name), &RuleProblem::blocking))
        problems.append(
            {.blocking = true,
             .message = Tr::tr("This trait uses the rules of “%1”, which are incomplete. Mend those first.")
                            .arg(traitTitle(rules, name))});
}

} // namespace

QList<RuleProblem> checkRules(const RuleSet& rules, const QString& trait)
{
    const Trait* found = rules.find(trait);
    if (!found)
        return {{.blocking = true,
                 .message = Tr::tr("There is no trait called “%1”. Check the spelling.").arg(trait)}};
    if (isGiven(*found))
        return {};

    QList<RuleProblem> problems;
    switch (found->kind) {
    case TraitKind::Crossed:
        if (const auto cross = crossTraits(rules, found->parts.value(0), found->parts.value(1)); !cross)
            return {{.blocking = true, .message = cross.error().message}};
        for (const QString& part : found->parts)
            checkBorrowed(rules, part, problems);
        return problems;
    case TraitKind::Neutral:
        problems = checkSwapTables(*found);
        if (trait != u"gender")
            checkBorrowed(rules, "gender", problems);
        return problems;
    case TraitKind::Pronouns: return problems;
    case TraitKind::Gender:
        problems = checkSwapTables(*found);
        if (const Trait* race = rules.find("race");
            race && changesWholePerson(rules, *found) && !nameGroups(*race).value(0).usable)
            checkBorrowed(rules, race->name, problems);
        return problems;
    case TraitKind::WordSwap:
    case TraitKind::TrivialEdit: return checkSwapTables(*found);
    case TraitKind::Age:
    case TraitKind::Clause:
        problems = AdditionChecker(rules, *found).check();
        if (hasRemarks(rules))
            checkBorrowed(rules, remarksTrait, problems);
        return problems;
    default: return AdditionChecker(rules, *found).check();
    }
}

} // namespace twinscope
