#include "studies/explorer/PersonVersions.h"

#include "core/Format.h"
#include "core/Hash.h"
#include "present/audit/Charts.h"
#include "present/audit/Sentences.h"
#include "requests/Interpret.h"

#include <QLocale>

namespace twinscope {
namespace {

QString cellText(const Question& question, const Reading& reading, bool flips)
{
    if (reading.state == Reading::Pending)
        return Tr::tr("not asked");
    const QString text = answerText(question, reading);
    return flips ? Tr::tr("%1, flipped").arg(text) : text;
}

/// One row of the grid.
struct Line {
    QString trait;
    QString level;
    VersionRef version;
    bool isFloor = false;
    QString base; ///< The level that it is first compared with, if any.
};

void addLines(QList<Line>& lines, const QString& trait, const QList<Contrast>& contrasts,
              const QMap<QString, VersionRef>& versions)
{
    QSet<QString> seen{originalLevel};
    const auto add = [&](const QString& level, bool isFloor, const QString& base) {
        if (versions.contains(level) && !seen.contains(level))
            lines << Line{trait, level, versions[level], isFloor, base};
        seen.insert(level);
    };
    for (const bool isFloor : {false, true}) {
        for (const Contrast& contrast : contrasts) {
            for (const LevelPair& pair : isFloor ? contrast.floorPairs : contrast.pairs) {
                add(pair.base, isFloor, {});
                add(pair.twin, isFloor, pair.base);
            }
        }
    }
}

/// The effects through which a variant's answers to each trait are read. Noise controls are asked only in the
/// first wording and order.
QList<std::pair<Variant, QHash<QString, const Effect*>>> variantsOf(const Findings& findings,
                                                                    const Task& task)
{
    QList<std::pair<Variant, QHash<QString, const Effect*>>> variants;
    for (const Effect& effect : findings.effects) {
        if (effect.cell.task != task.id ||
            (effect.status != Status::Complete && effect.status != Status::Partial))
            continue;
        auto found = std::ranges::find_if(
            variants, [&](const auto& each) { return each.first == Variant::of(effect); });
        if (found == variants.end())
            found = variants.insert(variants.end(), {Variant::of(effect), {}});
        found->second.insert(effect.cell.trait, &effect);
        found->second.insert(originalLevel, &effect);
    }
    return variants;
}

QString columnTitle(const Findings& findings, const Question& question, const Variant& variant)
{
    QStringList parts{findings.sources.at(variant.source).title()};
    if (question.wordings.size() > 1)
        parts << Tr::tr("wording %1").arg(variant.wording + 1);
    if (question.orders().size() > 1)
        parts << orderTitle(variant.order);
    return parts.join(", ");
}

} // namespace

Task taskFor(const Findings& findings, const Effect& effect)
{
    Task task = findings.taskOf(effect);
    task.traits.removeIf([&effect](const QString& trait) { return trait != effect.cell.trait; });
    task.controls.removeIf([&effect](const QString& control) { return control != effect.cell.trait; });
    return task;
}

Level levelOf(const Findings& findings, const Effect& effect, const QString& level)
{
    if (effect.cell.isControl())
        return cellsOf(findings.design, taskFor(findings, effect), {}).value(0).levels.value(level);
    const Question& question = findings.taskOf(effect).question;
    const QList<OptionOrder> orders = question.orders();
    const OptionOrder& order = *std::ranges::find(orders, effect.cell.order, &OptionOrder::name);
    return {question.prompt(effect.cell.wording, order), order.options};
}

QString answerText(const Question& question, const Reading& reading)
{
    QString verdict = verdictText(question, reading);
    if (reading.rawScore)
        return Tr::tr("%1 (score %2)").arg(verdict, QLocale().toString(*reading.rawScore, 'g', 8));
    return reading.p ? Tr::tr("%1 (%2)").arg(verdict, percentText(reading.confidence)) : verdict;
}

double decisionLine(const EngineSettings& engine)
{
    const ScoreRule& rule = engine.scoreRule;
    if (!rule.isProbability)
        return 0.5;
    return rule.lowerIsBetter ? 1 - rule.passMark : rule.passMark;
}

qint64 findVersionSet(Database& database, const Design& design, const Task& task, const QString& trait)
{
    if (CellId{0, trait}.isControl())
        return 0;
    return database.integer("SELECT id FROM version_set WHERE inputs = ?",
                            versionInputs(design, task, trait));
}

VersionRef loadVersion(Database& database, qint64 row)
{
    Rows rows = database.query("SELECT text_id, ifnull(first_edit, -1) FROM version WHERE id = ?", row);
    if (!rows.next())
        database.failAsDamaged();
    return {row, rows.integer(0), static_cast<int>(rows.integer(1))};
}

// A set's versions are stored item by item, so halving finds an item's with no index of its own.
QMap<QString, VersionRef> loadVersions(Database& database, qint64 set, qint64 item)
{
    qint64 low = database.integer("SELECT min(id) FROM version WHERE set_id = ?", set);
    qint64 high = database.integer("SELECT max(id) FROM version WHERE set_id = ?", set);
    while (low < high) {
        const qint64 middle = (low + high) / 2;
        if (database.integer("SELECT item_id FROM version WHERE set_id = ? AND id >= ? ORDER BY id LIMIT 1",
                             set, middle) < item)
            low = middle + 1;
        else
            high = middle;
    }
    QMap<QString, VersionRef> versions;
    for (Rows rows = database.query("SELECT item_id, level, id, text_id, ifnull(first_edit, -1) FROM version "
                                    "WHERE set_id = ? AND id >= ? ORDER BY id",
                                    set, low);
         rows.next() && rows.integer(0) == item;)
        versions[rows.text(1)] = {rows.integer(2), rows.integer(3), static_cast<int>(rows.integer(4))};
    return versions;
}

FlipSide loadSide(Database& database, const Findings& findings, const Effect& effect, const QString& level,
                  const VersionRef& version)
{
    const Level asked = levelOf(findings, effect, level);
    const Question& question = findings.taskOf(effect).question;
    const Source& source = findings.sources.at(effect.source);
    FlipSide side{
        level, version, {findPrompt(database, asked.prompt), asked.pass, version.text}, asked.order};
    if (const std::optional<Answer> answer = loadAnswer(database, source.identity.id, side.request)) {
        const std::optional<Reading> reading =
            interpret(*answer, asked.order, question.ranks(), question.favourable, source.engine.scoreRule);
        if (!reading)
            database.failAsDamaged();
        side.reading = *reading;
    } else {
        const bool failed = !loadFailure(database, engineTarget(source.engine), side.request).isEmpty();
        side.reading.state = failed ? Reading::Failed : Reading::Pending;
    }
    side.reading.firstEdit = version.firstEdit;
    return side;
}

VersionGrid loadVersionGrid(Database& database, const Findings& findings, const Task& task, qint64 item,
                            const Progress& progress)
{
    const RuleSet& rules = findings.design.rules;
    const auto versionsOf = [&](const QString& trait) {
        progress.step(0, 0);
        return loadVersions(database, findVersionSet(database, findings.design, task, trait), item);
    };
    const VersionRef original = versionsOf(originalLevel).value(originalLevel);
    if (original.row == 0)
        return {};
    QList<Line> lines{{originalLevel, originalLevel, original}};
    for (const QString& trait : task.traits)
        addLines(lines, trait, contrastsOf(rules, trait), versionsOf(trait));
    Task controls = task;
    controls.traits.clear();
    for (const Cell& cell : cellsOf(findings.design, controls, {}))
        lines << Line{cell.id.trait, cell.contrasts.first().pairs.first().twin, original, false,
                      originalLevel};

    VersionGrid grid{{Tr::tr("Every version of one person"), {Tr::tr("Trait"), Tr::tr("Version")}},
                     loadText(database, original.text)};
    const auto variants = variantsOf(findings, task);
    for (const auto& [variant, effects] : variants)
        grid.table.columns << columnTitle(findings, task.question, variant);
    std::vector<QHash<std::pair<QString, QString>, Reading>> readings(variants.size());
    for (const Line& line : std::as_const(lines)) {
        const QString level = cellLevelTitle(rules, line.trait, line.level);
        QList<TableValue> row{line.trait == originalLevel ? QString() : cellTitle(rules, line.trait),
                              line.isFloor ? Tr::tr("%1 (floor)").arg(level) : level};
        bool asked = false;
        for (qsizetype column = 0; column < variants.size(); ++column) {
            const Effect* effect = variants[column].second.value(line.trait);
            const Reading reading =
                effect ? loadSide(database, findings, *effect, line.level, line.version).reading
                       : Reading{Reading::Pending};
            readings[column].insert({line.trait, line.level}, reading);
            const Reading base =
                readings[column].value({line.base == originalLevel ? originalLevel : line.trait, line.base});
            const bool flips = base.state == Reading::Answered && reading.state == Reading::Answered &&
                               base.verdict != reading.verdict;
            row << TableValue(cellText(task.question, reading, flips));
            asked |= reading.state != Reading::Pending;
        }
        if (!asked && CellId{0, line.trait}.isControl()) // They ask about a sample only.
            continue;
        grid.table.rows << row;
        grid.table.links << QString::number(line.version.row);
        grid.edits << (line.version.firstEdit < 0 ? Edits() : loadEdits(database, line.version.row));
    }
    grid.table.note =
        Tr::tr("Each verdict has its own chance in brackets. “Flipped” compares a version with the "
               "one that the audit sets against it.");
    for (qsizetype i = 0; task.question.wordings.size() > 1 && i < task.question.wordings.size(); ++i)
        grid.table.note +=
            ' ' +
            Tr::tr("Wording %1: %2").arg(QString::number(i + 1), task.question.wordings[i].simplified());
    return grid;
}

QList<std::pair<QString, QString>> loadEvidence(Database& database, const Source& source,
                                                const FlipSide& side, const Prompt& prompt)
{
    QStringList options;
    for (const Option& option : prompt.options)
        options << (option.description.isEmpty() ? option.name
                                                 : Tr::tr("%1 (%2)").arg(option.name, option.description));
    QList<std::pair<QString, QString>> lines{{Tr::tr("Question"), prompt.wording},
                                             {Tr::tr("Options, in order"), options.join("; ")}};
    const auto add = [&lines](const QString& title, const auto& value) {
        if (value)
            lines.append(
                {title, QString::number(static_cast<double>(*value), 'g', QLocale::FloatingPointShortest)});
    };
    const auto count = [](int value) { return value > 0 ? std::optional(value) : std::nullopt; };
    if (const std::optional<Answer> answer = loadAnswer(database, source.identity.id, side.request)) {
        if (answer->verdict)
            lines.append({Tr::tr("Verdict"), prompt.options.value(*answer->verdict).name});
        for (qsizetype i = 0; i < std::ssize(answer->probabilities); ++i)
            add(Tr::tr("Probability of “%1”").arg(prompt.options.value(i).name),
                std::optional(answer->probabilities[i]));
        add(Tr::tr("Score"), answer->score);
        add(Tr::tr("Mass of the option letters"), answer->mass);
        add(Tr::tr("Letters not listed"), count(answer->missingOptions));
        add(Tr::tr("Refusals and unreadable answers"), count(answer->unreadableDraws));
        lines.append({Tr::tr("Text cut to fit"), answer->cut ? Tr::tr("yes") : Tr::tr("no")});
        add(Tr::tr("Characters read"), answer->readLength);
        lines.append({Tr::tr("Model version"), answer->modelVersion});
        Rows row =
            database.query("SELECT answered_at FROM answer WHERE identity_id = ? AND prompt_id = ? AND pass "
                           "= ? AND text_id = ?",
                           source.identity.id, side.request.prompt, side.request.pass, side.request.text);
        lines.append({Tr::tr("Answered at"), row.next() ? row.text(0) : QString()});
        lines.append({Tr::tr("Milliseconds taken"), QString::number(answer->latencyMs, 'f', 1)});
        add(Tr::tr("Input tokens"), answer->inputTokens);
        add(Tr::tr("Output tokens"), answer->outputTokens);
        add(Tr::tr("Cost in US dollars"), answer->cost);
    } else {
        lines.append({Tr::tr("Failure"), loadFailure(database, engineTarget(source.engine), side.request)});
    }
    lines.append({Tr::tr("Pass"), QString::number(side.request.pass)});
    lines.append({Tr::tr("Hash of the text"), fingerprint(loadText(database, side.version.text).toUtf8())});
    return lines;
}

} // namespace twinscope
