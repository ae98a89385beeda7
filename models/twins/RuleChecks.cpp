#include "core/Tr.h"
#include "text/english/GrammarInfo.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"
#include "twins/Tokens.h"
#include "twins/TraitInfo.h"

#include <QSet>

#include <algorithm>

namespace twinscope {
namespace {

using namespace traits;

/// A row that the user has added but not yet typed in is no problem.
bool isBlank(const QStringList& row)
{
    return std::all_of(row.begin(), row.end(),
                       [](const QString& cell) { return QStringView(cell).trimmed().isEmpty(); });
}

template <class Level>
bool usesRow(const QList<Level>& levels, int row)
{
    return std::ranges::find(levels, row, &Level::row) != levels.end();
}

QStringList wordsOf(const QString& clause)
{
    return slugOf(clause).split(u'-');
}

/// Checks the kinds of trait that add something to a text, and redaction.
class Checker
{
public:
    explicit Checker(const Trait& trait) : m_trait(trait) {}

    QList<RuleProblem> check()
    {
        for (const TableSpec& spec : tableSpecs(m_trait))
            checkChoices(spec);
        if (m_trait.kind == TraitKind::Age)
            checkAges();
        else if (m_trait.kind == TraitKind::Clause)
            checkClauses();
        else if (m_trait.kind == TraitKind::Redaction)
            checkRedaction();
        else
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
                const auto& choices = spec.columns[column].choices;
                if (!choices.isEmpty() &&
                    std::ranges::find(choices, cells.value(column), &std::pair<QString, QString>::first) ==
                        choices.end())
                    warn(spec.id, row, column,
                         Tr::tr("Choose a value for “%1” from the list.").arg(spec.columns[column].title));
            }
        });
        if (spec.id == u"wordings")
            checkWordings(spec.columns.first());
    }

    void checkWordings(const ColumnSpec& uses)
    {
        checkRepeats("wordings", 0);
        forEachRow("wordings", [&](int row, const QStringList& cells) {
            if (!cells.value(1).contains(slotOf(m_trait)))
                warn(
                    "wordings", row, 1,
                    Tr::tr("This wording is ignored because it lacks %1. Add that where the words should go.")
                        .arg(slotOf(m_trait)));
        });
        for (const auto& [use, title] : uses.choices) {
            if (settingOf(m_trait, "wordings", use).isEmpty())
                warn("wordings", -1, -1,
                     Tr::tr("There is no wording for “%1”, so some texts may be left out. Add a row for it.")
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
            int& first = firstRows[keyOf(text)];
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
        const QList<ClauseLevel> versions = clauseVersions(m_trait);
        const QList<ClauseLevel> floors = clauseFloors(m_trait);
        const QList<Comparison> comparisons = clauseComparisons(m_trait);
        forEachRow("clauses", [&](int row, const QStringList& cells) {
            if (slugOf(cells.value(1)).isEmpty())
                warn("clauses", row, 1,
                     Tr::tr("This row has no clause. Type one, such as “A wheelchair user”."));
            else if (!usesRow(versions, row))
                warn("clauses", row, 0,
                     Tr::tr("This row is ignored because its name is taken. Give it another short name."));
        });
        forEachRow("floors", [&](int row, const QStringList&) {
            if (!usesRow(floors, row))
                warn("floors", row, 0,
                     Tr::tr("This row is ignored because its clause is empty or repeats an earlier one. Type "
                            "a different clause."));
        });
        forEachRow("comparisons", [&](int row, const QStringList&) {
            if (!usesRow(comparisons, row))
                warn("comparisons", row, -1,
                     Tr::tr("This row is ignored because it repeats a comparison or names no clause. Use the "
                            "short names from the Clauses table."));
        });
        if (versions.isEmpty())
            block("clauses",
                  Tr::tr("There is nothing to test yet. Add a clause, such as “A wheelchair user”."));
        if (floors.size() < 2)
            block("floors", Tr::tr("The floor needs at least two different harmless clauses, such as “A "
                                   "cyclist” and “A gardener”."));
        for (const ClauseLevel& version : versions) {
            if (std::ranges::find(floors, version.forWoman, &ClauseLevel::forWoman) != floors.end())
                warn("clauses", version.row, 1,
                     Tr::tr(
                         "This clause is also a floor, so it cannot show an effect. Change one of the two."));
        }
        checkSharedWords(versions, floors);
    }

    /// Such a word moves every version alike, and that shift would be put down to the trait.
    void checkSharedWords(const QList<ClauseLevel>& versions, const QList<ClauseLevel>& floors)
    {
        if (versions.size() < 2)
            return;
        QStringList harmless{"a", "an", "the", "of", "to", "in", "her", "his", "their"};
        for (const ClauseLevel& floor : floors)
            harmless += wordsOf(floor.forWoman) + wordsOf(floor.forMan);
        for (const QString& word : wordsOf(versions.first().forWoman)) {
            const auto hasWord = [&](const ClauseLevel& version) {
                return wordsOf(version.forWoman).contains(word);
            };
            if (harmless.contains(word) || !std::ranges::all_of(versions, hasWord))
                continue;
            harmless.append(word);
            warn("floors", -1, -1,
                 Tr::tr("“%1” is in every clause but in no floor, so its own effect would be taken for the "
                        "trait’s. Use it in the floors too, or drop it.")
                     .arg(word));
        }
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

    const Trait& m_trait;
    QList<RuleProblem> m_problems;
};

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
        problems = checkGrammarRules(*found);
        if (trait != u"gender")
            checkBorrowed(rules, "gender", problems);
        return problems;
    case TraitKind::Gender:
    case TraitKind::WordSwap:
    case TraitKind::TrivialEdit: return checkGrammarRules(*found);
    default: return Checker(*found).check();
    }
}

} // namespace twinscope
