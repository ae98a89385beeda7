#include "cli/ValueFlags.h"

#include "core/Format.h"
#include "studies/impact/GroupWords.h"
#include "studies/impact/Scores.h"
#include "studies/impact/Spellings.h"
#include "tables/SheetJoin.h"

namespace twinscope {
namespace {

using namespace impact;

const SheetColumn& columnOf(const QString& name, const ImpactInputs& inputs)
{
    const bool isOurs = inputs.outcomes->find(name) || !inputs.demographics;
    return (isOurs ? inputs.outcomes : inputs.demographics)->require(name);
}

/// Gives each value of the flag this meaning. A value that names no column is for those that have it, but
/// not for one that understands it while another does not.
void applyMeaning(const Arguments& arguments, const QString& flag, Meaning meaning,
                  const QStringList& columns, ImpactInputs& inputs)
{
    for (const QString& text : arguments.values(flag)) {
        const auto [names, value] = scoped(text, columns, inputs);
        QStringList offered;
        QStringList understanding;
        QStringList asking;
        for (const QString& name : names) {
            const QList<Spelling> spellings = readDecisions(columnOf(name, inputs), {}).list;
            offered += columnOf(name, inputs).values.mid(1, 20);
            const auto found = std::ranges::find(spellings, spellingKey(value), &Spelling::key);
            // The true outcome takes what is meant for decisions only if none of them has it.
            const bool isMeant = name != inputs.setup.truthColumn || (understanding + asking).isEmpty();
            if (found != spellings.end() && isMeant)
                (found->meaning ? understanding : asking) << name;
        }
        offered.removeDuplicates();
        if (understanding.isEmpty() && asking.isEmpty())
            failUsage(Tr::tr("--%1 “%2” is not in the column %3, which has %4.")
                          .arg(flag, value, quotedList(names), quotedList(offered)));
        if (asking.size() > 1 && plainYesOrNo(spellingKey(value)))
            failUsage(Tr::tr("“%1” could mean different things in %2. Name the column, as in --%3 \"%4:%1\".")
                          .arg(value, quotedList(asking), flag, asking.first()));
        for (const QString& name : asking.isEmpty() ? understanding : asking)
            inputs.setup.meanings[name][spellingKey(value)] = meaning;
    }
}

/// Once a flag names a value that means "selected", the column's other values do not. But whoever names only
/// unknown words is answering a question, and may not mean that "Hired" is a rejection.
void settleOtherValues(const QString& name, ImpactInputs& inputs)
{
    const bool isTruth = name == inputs.setup.truthColumn;
    QMap<QString, Meaning>& meanings = inputs.setup.meanings[name];
    const QStringList named = meanings.keys(Meaning::Selected);
    const auto isNumber = [](const QString& key) { return scoreIn(key, u'.').has_value(); };
    const bool namesNumbers = std::ranges::all_of(named, isNumber);
    QStringList favourable;
    bool namesKnown = false;
    for (const Spelling& spelling : readDecisions(columnOf(name, inputs), {}).list) {
        namesKnown = namesKnown || (named.contains(spelling.key) && spelling.meaning);
        const bool isUnknown =
            isTruth && (statesNoGroup(spelling.key) || (namesNumbers && !isNumber(spelling.key)));
        if (meanings.contains(spelling.key) || spelling.key.isEmpty() || isUnknown)
            continue;
        if (spelling.meaning == Meaning::Selected && !isNumber(spelling.key))
            favourable << spelling.text;
        meanings[spelling.key] = Meaning::NotSelected;
    }
    if (!namesKnown && !favourable.isEmpty())
        failUsage(Tr::tr("The column “%1” also has %2. Name those too, with --%3 or --not-selected-value.")
                      .arg(name, quotedList(favourable), isTruth ? "truth-value" : "selected-value"));
}

} // namespace

QString columnNamed(const QString& name, const ImpactInputs& inputs)
{
    if (const SheetColumn* theirs = inputs.demographics ? inputs.demographics->find(name) : nullptr)
        return joinedName(*inputs.outcomes, theirs->name);
    if (inputs.demographics && inputs.demographics->find(name + " (1)"))
        inputs.demographics->require(name); // It says which columns have that name.
    const SheetColumn* ours = inputs.outcomes->find(name);
    return ours ? ours->name : name;
}

std::pair<QStringList, QString> scoped(const QString& text, const QStringList& columns,
                                       const ImpactInputs& inputs)
{
    const QString name = text.section(u':', 0, 0);
    for (const QString& column : columns) {
        if (text.contains(u':') && !column.isEmpty() &&
            (labelKey(column) == labelKey(name) || column == columnNamed(name, inputs)))
            return {{column}, text.section(u':', 1)};
    }
    return {columns, text};
}

void applyValueFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    const QStringList decisions = setup.stageColumns + QStringList{setup.outcomeColumn};
    const QStringList all =
        setup.truthColumn.isEmpty() ? decisions : decisions + QStringList{setup.truthColumn};
    const auto saved = std::exchange(setup.meanings, {});
    applyMeaning(arguments, "selected-value", Meaning::Selected, decisions, inputs);
    applyMeaning(arguments, "truth-value", Meaning::Selected, {setup.truthColumn}, inputs);
    const QStringList named = setup.meanings.keys();
    applyMeaning(arguments, "not-selected-value", Meaning::NotSelected, all, inputs);
    applyMeaning(arguments, "keep-value", Meaning::NotSelected, decisions, inputs);
    applyMeaning(arguments, "leave-out-value", Meaning::LeftOut, all, inputs);
    for (const QString& name : named)
        settleOtherValues(name, inputs);
    const auto flagged = std::exchange(setup.meanings, saved);
    for (const auto& [column, meanings] : flagged.asKeyValueRange())
        setup.meanings[column].insert(meanings);
}

QList<std::pair<QString, QString>> mappingsFrom(const Arguments& arguments)
{
    QList<std::pair<QString, QString>> mappings;
    for (const QString& mapping : arguments.values("map")) {
        const qsizetype sign = mapping.lastIndexOf(u'=');
        if (sign < 0)
            failUsage(Tr::tr("--map takes SPELLING=CATEGORY, not “%1”.").arg(mapping));
        mappings.append({mapping.left(sign), mapping.mid(sign + 1).trimmed()});
    }
    return mappings;
}

} // namespace twinscope
