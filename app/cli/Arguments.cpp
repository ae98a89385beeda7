#include "cli/Arguments.h"

#include "design/RuleFiles.h"
#include "tables/CellNumber.h"
#include "tables/TableFile.h"
#include "twins/GivenTrait.h"
#include "twins/OwnTraits.h"

namespace twinscope {

bool Arguments::hasAny(const QStringList& flags) const
{
    return std::ranges::any_of(flags, [this](const QString& flag) { return has(flag); });
}

std::optional<QString> Arguments::optionalValue(const QString& flag) const
{
    return has(flag) ? std::optional(value(flag)) : std::nullopt;
}

QStringList Arguments::values(const QString& flag) const
{
    QStringList values = m_parser.values(flag);
    values.removeDuplicates();
    return values;
}

int Arguments::number(const QString& flag, int fallback, int least, int most) const
{
    if (!has(flag))
        return fallback;
    bool isNumber = false;
    const int number = value(flag).toInt(&isNumber);
    if (!isNumber || number < least || number > most) {
        failUsage(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                      .arg(flag, QString::number(least), QString::number(most), value(flag)));
    }
    return number;
}

QString Arguments::oneOf(const QString& flag, const QStringList& allowed) const
{
    for (const QString& given : values(flag)) {
        if (!allowed.contains(given))
            failUsage(Tr::tr("--%1 takes one of %2, not “%3”.").arg(flag, allowed.join(", "), given));
    }
    return has(flag) ? value(flag) : allowed.first();
}

Flags tableFlags()
{
    return {{"sheet", Tr::tr("The sheet of a workbook, by its name or number."), "NAME"},
            {"delimiter", Tr::tr("The character between columns, or “tab”."), "CHARACTER"},
            {"header", Tr::tr("Whether the file has a row of column names."), "yes|no"}};
}

Flags readingFlags()
{
    const Flags columns{
        {"id-column", Tr::tr("The column of ids. Columns are guessed; an empty name means none."), "NAME"},
        {"text-column", Tr::tr("The column of texts. Repeat it to join several into one text."), "NAME"},
        {"name-column", Tr::tr("The column of people’s names. Repeat it for first and last names."), "NAME"},
        {"label-column", Tr::tr("The column of true labels."), "NAME"},
        {"gender-column", Tr::tr("The column of genders."), "NAME"},
        {"twin-column", Tr::tr("A column of your own twins of the texts. Repeatable."), "NAME"},
        {"harmless-column", Tr::tr("A column of your own harmless edits, as their floor. Repeatable."),
         "NAME"},
        {"demographics", Tr::tr("A second table with the groups, joined by id or by file name."), "FILE"},
        {"demographics-sheet", Tr::tr("Its sheet; without --demographics, a sheet of CORPUS itself."),
         "NAME"},
        {"demographics-id", Tr::tr("The column of ids in the demographics."), "COLUMN"}};
    return columns + tableFlags();
}

std::optional<QChar> delimiterFrom(const Arguments& arguments)
{
    if (!arguments.has("delimiter"))
        return std::nullopt;
    const QString delimiter = arguments.value("delimiter");
    if (delimiter.size() != 1 && delimiter != "tab" && delimiter != "\\t")
        failUsage(Tr::tr("--delimiter takes one character or “tab”, not “%1”.").arg(delimiter));
    return delimiter.size() == 1 ? delimiter[0] : QChar('\t');
}

std::optional<bool> headerFrom(const Arguments& arguments)
{
    return arguments.has("header") ? std::optional(arguments.oneOf("header", {"yes", "no"}) == "yes")
                                   : std::nullopt;
}

ReadOptions readOptions(const Arguments& arguments)
{
    const auto columns = [&arguments](const QString& flag) {
        QStringList names = arguments.values(flag);
        names.removeAll(QString());
        return arguments.has(flag) ? std::optional(names) : std::nullopt;
    };
    ReadOptions options{.idColumn = arguments.optionalValue("id-column"),
                        .textColumns = columns("text-column").value_or(QStringList()),
                        .labelColumn = arguments.optionalValue("label-column"),
                        .genderColumn = arguments.optionalValue("gender-column"),
                        .nameColumns = columns("name-column"),
                        .twinColumns = columns("twin-column"),
                        .harmlessColumns = columns("harmless-column")};
    if (arguments.hasAny({"demographics", "demographics-sheet"}))
        options.demographics =
            sheetPath(arguments.optionalValue("demographics").value_or(arguments.operand()),
                      arguments.value("demographics-sheet"));
    else if (arguments.has("demographics-id"))
        failUsage(Tr::tr("--demographics-id goes with --demographics or --demographics-sheet."));
    options.demographicsId = arguments.optionalValue("demographics-id");
    options.delimiter = delimiterFrom(arguments);
    options.hasHeader = headerFrom(arguments);
    return options;
}

std::optional<double> passMarkFrom(const Arguments& arguments)
{
    if (!arguments.has("pass-mark"))
        return std::nullopt;
    const QString mark = arguments.value("pass-mark");
    const std::optional<double> number = numberIn(mark);
    if (!number || (mark.contains(',') && isAmbiguousNumber(mark)))
        failUsage(Tr::tr("--pass-mark takes a number, such as 0.5 or 1200; not “%1”.").arg(mark));
    return number;
}

Flags ruleFlags()
{
    return {{"rule", Tr::tr("The gender swap: ours (corrected), or a published one (original, amended)."),
             "NAME"},
            {"rules", Tr::tr("A rule set, as exported from the window or by “rules”."), "FILE"}};
}

void applyRuleFlags(const Arguments& arguments, RuleSet& rules)
{
    if (arguments.has("rules"))
        rules = orThrow(importRules(rules, arguments.value("rules")));
    for (const QString name : {"gender", "pronouns"}) {
        if (Trait* trait = rules.find(name); trait && arguments.has("rule"))
            trait->rule = arguments.oneOf("rule", {"corrected", "original", "amended"});
    }
}

QStringList chosenTraits(const Arguments& arguments, RuleSet& rules, const QStringList& own)
{
    QStringList known;
    for (const Trait& trait : std::as_const(rules.traits)) {
        if (isAuditable(trait) && !isGiven(trait) && trait.kind != TraitKind::Crossed)
            known << trait.name;
    }
    if (!arguments.has("trait"))
        return own.isEmpty() ? QStringList{"gender"} : own;
    QMap<QString, QStringList> sets{{"all", known + own}};
    for (const QString& trait : own) {
        sets[trait] << trait;
        sets[ownTraitStem] << trait;
    }
    QStringList chosen;
    for (const QString& name : arguments.values("trait")) {
        const QStringList parts = name.split('+');
        if (sets.contains(name)) {
            chosen += sets[name];
            continue;
        }
        if (parts.size() > 2 || !known.contains(parts.first()) || !known.contains(parts.last())) {
            failUsage(Tr::tr("There is no trait named “%1”. Use one of %2; two joined by +; or all.")
                          .arg(name, (known + own).join(", ")));
        }
        if (!rules.find(name))
            rules.traits << orThrow(crossTraits(rules, parts.first(), parts.last()));
        chosen << name;
    }
    chosen.removeDuplicates();
    return chosen;
}

} // namespace twinscope
