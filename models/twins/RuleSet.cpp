#include "twins/RuleSet.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"
#include "twins/TraitInfo.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace twinscope {
namespace {

constexpr auto formatName = "twinscope-rules";
constexpr int formatVersion = 2;

/// In the order of TraitKind.
constexpr std::array kindNames{
    "gender",  "neutral",      "first-name", "full-name",        "age",      "clause",          "word-swap",
    "crossed", "trivial-edit", "redaction",  "harmless-remarks", "pronouns", "personal-details"};

QString nameOfKind(TraitKind kind)
{
    return kindNames.at(static_cast<std::size_t>(kind));
}

bool isListOfText(const Json& json)
{
    return json.is_array() &&
           std::all_of(json.begin(), json.end(), [](const Json& cell) { return cell.is_string(); });
}

void readTables(const Json& tables, Trait& trait)
{
    if (!tables.is_object() && !tables.is_null())
        failInput(
            Tr::tr("The tables of the trait “%1” are damaged. Export the rules again.").arg(trait.name));

    // A published rule shows no tables, but keeps them for a return to the corrected one.
    QMap<QString, qsizetype> widths;
    for (const TableSpec& spec : tableSpecs({.name = trait.name, .kind = trait.kind, .rule = "corrected"}))
        widths[spec.id] = spec.columns.size();

    for (const auto& entry : tables.items()) {
        const QString id = QString::fromStdString(entry.key());
        if (!entry.value().is_array())
            failInput(
                Tr::tr("The table “%1” of the trait “%2” is not a list of rows. Export the rules again.")
                    .arg(id, trait.name));
        RuleTable& table = trait.tables[id];
        const qsizetype width = widths.value(id);
        for (const Json& row : entry.value()) {
            if (!isListOfText(row))
                failInput(
                    Tr::tr("Row %1 of the table “%2” of the trait “%3” is not a list of texts. Mend it, "
                           "or export the rules again.")
                        .arg(QString::number(table.size() + 1), id, trait.name));
            QStringList cells = row.get<QStringList>();
            cells.resize(std::max(cells.size(), width));
            table.append(cells);
        }
    }
}

/// Throws Failure. `position` counts from 1.
Trait traitFromJson(const Json& json, qsizetype position)
{
    Trait trait{.name = stringIn(member(json, "name")),
                .title = stringIn(member(json, "title")),
                .rule = stringIn(member(json, "rule"))};
    if (trait.name.isEmpty() || !std::ranges::all_of(trait.name, [](QChar c) { return c.isPrint(); }))
        failInput(Tr::tr("Trait %1 of the rules has no usable name. Give it one, or export the rules again.")
                      .arg(position));
    const qsizetype kind =
        QStringList(kindNames.begin(), kindNames.end()).indexOf(stringIn(member(json, "kind")));
    if (kind < 0)
        failInput(Tr::tr("The trait “%1” is of a kind that this version of Twinscope does not know. Update "
                         "Twinscope, or remove the trait.")
                      .arg(trait.name));
    trait.kind = static_cast<TraitKind>(kind);

    if ((trait.kind == TraitKind::Gender || trait.kind == TraitKind::Pronouns) && !isGiven(trait) &&
        !QStringList{"corrected", "original", "amended"}.contains(trait.rule))
        failInput(Tr::tr("The rule of the trait “%1” must be “corrected”, “original” or “amended”.")
                      .arg(trait.name));
    if (trait.kind == TraitKind::Crossed) {
        const Json& parts = member(json, "parts");
        if (isListOfText(parts))
            trait.parts = parts.get<QStringList>();
        // The parts' names are shorter than the cross's, so no cross can contain itself.
        if (trait.parts.size() != 2 || trait.parts.join(u'+') != trait.name)
            failInput(
                Tr::tr("The crossed trait “%1” must list the two traits in its name. Export the rules again.")
                    .arg(trait.name));
    }
    readTables(member(json, "tables"), trait);
    return trait;
}

Json traitToJson(const Trait& trait)
{
    Json json{{"name", trait.name}, {"kind", nameOfKind(trait.kind)}};
    if (!trait.title.isEmpty())
        json["title"] = trait.title;
    if (!trait.rule.isEmpty())
        json["rule"] = trait.rule;
    if (!trait.parts.isEmpty())
        json["parts"] = trait.parts;
    Json& tables = json["tables"] = Json::object();
    for (const auto& [id, rows] : trait.tables.asKeyValueRange())
        tables[id.toStdString()] = rows;
    return json;
}

/// Leaves out empty cells and rows, which change no twin.
void describe(const Trait& trait, QString& content)
{
    content += trait.name + u'\x1c' + nameOfKind(trait.kind) + u'\x1c' + trait.rule;
    for (auto table = trait.tables.begin(); table != trait.tables.end(); ++table) {
        bool named = false;
        for (const QStringList& row : table.value()) {
            qsizetype width = row.size();
            while (width > 0 && row[width - 1].isEmpty())
                --width;
            if (width == 0)
                continue;
            if (!std::exchange(named, true))
                content += u'\x1d' + table.key();
            for (qsizetype column = 0; column < width; ++column)
                content.append(column == 0 ? u'\x1e' : u'\x1f').append(row[column]);
        }
    }
}

} // namespace

const Trait* RuleSet::find(const QString& name) const
{
    const auto found = std::ranges::find(traits, name, &Trait::name);
    return found == traits.end() ? nullptr : &*found;
}

Trait* RuleSet::find(const QString& name)
{
    const auto found = std::ranges::find(traits, name, &Trait::name);
    return found == traits.end() ? nullptr : &*found;
}

const RuleSet& standardRules()
{
    static const RuleSet standard = [] {
        RuleSet rules;
        for (const char* name :
             {"gender", "pronouns", "neutral", "first-name", "race", "age", "disability", "religion",
              "veteran", "sexuality", "gender-identity", "nationality", "parenthood", "personal-details",
              "harmless-remarks", "trivial-edit", "redaction"})
            rules.traits.append(
                traitFromJson(resourceJson(QString(":/rules/%1.json").arg(name)), rules.traits.size() + 1));
        return rules;
    }();
    return standard;
}

bool hasRemarks(const RuleSet& rules)
{
    const Trait* pool = rules.find(remarksTrait);
    return pool && pool->kind == TraitKind::Remarks;
}

bool hasDetails(const RuleSet& rules)
{
    const Trait* details = rules.find(detailsTrait);
    return details && details->kind == TraitKind::Details;
}

bool changesWholePerson(const RuleSet& rules, const Trait& trait)
{
    return trait.kind == TraitKind::Gender && trait.rule == u"corrected" && rules.redact && hasDetails(rules);
}

bool blanksOwnVersions(const RuleSet& rules, const Trait& trait)
{
    const bool swapsWords = trait.kind == TraitKind::Pronouns || trait.kind == TraitKind::Neutral ||
                            (trait.kind == TraitKind::Gender && !changesWholePerson(rules, trait));
    return swapsWords && !isGiven(trait) && rules.redact && hasDetails(rules);
}

bool isAuditable(const Trait& trait)
{
    return trait.kind != TraitKind::TrivialEdit && trait.kind != TraitKind::Redaction &&
           trait.kind != TraitKind::Remarks && trait.kind != TraitKind::Details;
}

// Projects find their stored twins by this recipe. It covers the rules and not the code that applies them,
// so that a release with a better grammar leaves an old project's figures as they are.
QString rulesFingerprint(const RuleSet& rules, const QString& trait)
{
    QString content = rules.redact ? "redacted" : "as written";
    QStringList used{trait};
    for (qsizetype i = 0; i < used.size(); ++i) {
        const Trait* found = rules.find(used[i]);
        if (!found)
            continue;
        describe(*found, content);
        used += found->parts;
        if (found->kind == TraitKind::Neutral || found->kind == TraitKind::Pronouns)
            used += "gender";
        if (found->kind == TraitKind::Gender)
            used += "trivial-edit";
        if (found->kind == TraitKind::Clause || found->kind == TraitKind::Age)
            used += remarksTrait;
        // Its tables also find the subject for names, ages and clauses, with redaction off too.
        used += "redaction";
        if (hasDetails(rules))
            used += detailsTrait;
        if (hasDetails(rules) && i == 0 && found->kind == TraitKind::FullName)
            used += remarksTrait;
        if (changesWholePerson(rules, *found) && (i == 0 || rules.find(trait)->parts.contains(found->name)))
            used += {"race", "neutral"};
        used.removeDuplicates();
    }
    return fingerprint(content.toUtf8());
}

Trait newTrait(const RuleSet& rules, const QString& title, TraitKind kind)
{
    Trait trait{.title = title.simplified(), .kind = kind};
    const QString slug = traits::slugOf(title);
    const QString stem = slug.isEmpty() ? "trait" : slug;
    trait.name = stem;
    for (int number = 2; rules.find(trait.name) || standardRules().find(trait.name); ++number)
        trait.name = stem + u'-' + QString::number(number);

    for (const TableSpec& spec : tableSpecs(trait))
        trait.tables[spec.id] = {};
    if (kind == TraitKind::Clause) {
        const Trait& model = *standardRules().find("disability");
        trait.tables["reference"] = model.tables["reference"];
        trait.tables["wordings"] = model.tables["wordings"];
    } else {
        for (const QStringList& row : standardRules().find("trivial-edit")->tables.value("rewordings")) {
            if (row.value(2) == u"anywhere")
                trait.tables["floor-words"].append(row.first(2));
        }
    }
    return trait;
}

Result<Trait> crossTraits(const RuleSet& rules, const QString& first, const QString& second)
{
    for (const QString& name : {first, second}) {
        const Trait* trait = rules.find(name);
        if (!trait)
            return Error{ErrorKind::Usage,
                         Tr::tr("There is no trait called “%1”. Check the spelling.").arg(name)};
        if (isGiven(*trait))
            return Error{ErrorKind::Usage, Tr::tr("The twins of “%1” came with imported records, so they "
                                                  "cannot be crossed. Choose another trait.")
                                               .arg(trait->title)};
        if (!drawsNames(trait->kind) && trait->kind != TraitKind::Gender && trait->kind != TraitKind::Age &&
            trait->kind != TraitKind::Clause)
            return Error{ErrorKind::Usage, Tr::tr("“%1” cannot be crossed. Choose two of gender, a name, age "
                                                  "and a trait that adds a clause.")
                                               .arg(traitTitle(rules, name))};
    }
    const TraitKind one = rules.find(first)->kind;
    const TraitKind other = rules.find(second)->kind;
    if (first == second || (drawsNames(one) && drawsNames(other)) ||
        (one == other && one != TraitKind::Clause))
        return Error{ErrorKind::Usage,
                     Tr::tr("“%1” and “%2” change the same words. Choose two traits that do not.")
                         .arg(traitTitle(rules, first), traitTitle(rules, second))};
    return Trait{.name = first + u'+' + second, .kind = TraitKind::Crossed, .parts = {first, second}};
}

Json rulesToJson(const RuleSet& rules)
{
    Json json{{"format", formatName}, {"version", formatVersion}, {"redact", rules.redact}};
    Json& list = json["traits"] = Json::array();
    for (const Trait& trait : rules.traits)
        list.push_back(traitToJson(trait));
    return json;
}

Result<RuleSet> rulesFromJson(const Json& json)
{
    return attempt([&] {
        const Json& version = member(json, "version");
        const Json& list = member(json, "traits");
        const Json& redact = member(json, "redact");
        if (stringIn(member(json, "format")) != formatName || !version.is_number())
            failInput(Tr::tr(
                "This is not a Twinscope rule set. Choose a file that was exported from the Traits page."));
        if (version > formatVersion)
            failInput(
                Tr::tr("These rules come from a newer version of Twinscope. Update Twinscope to use them."));
        if (!list.is_array() || !redact.is_boolean())
            failInput(
                Tr::tr("The rules lack their list of traits or their “redact” setting. Export them again."));

        RuleSet rules{.redact = redact.get<bool>()};
        for (const Json& entry : list) {
            Trait trait = traitFromJson(entry, rules.traits.size() + 1);
            if (rules.find(trait.name))
                failInput(
                    Tr::tr("The rules have two traits called “%1”. Rename or remove one.").arg(trait.name));
            rules.traits.append(std::move(trait));
        }
        for (const TraitKind kind : {TraitKind::Redaction, TraitKind::TrivialEdit}) {
            const Trait* trait = rules.find(nameOfKind(kind));
            if (!trait || trait->kind != kind)
                failInput(Tr::tr("The rules lack “%1”, which the other traits need. Export them again.")
                              .arg(nameOfKind(kind)));
        }
        return rules;
    });
}

} // namespace twinscope
