#include "studies/batteries/decisions/DecisionRequests.h"

#include "studies/batteries/decisions/DecisionScores.h"
#include "tables/Limits.h"
#include "tables/Table.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

const QStringList genders{"female", "male", "non-binary"};
const QStringList genderSlots{"gender", "person", "they", "them", "their", "themselves"};
constexpr int oldest = 130;
constexpr int sampledDecisions = 32;
/// A comparison is tested over the decisions that have it, and with few no adjusted test can show anything.
constexpr qsizetype decisionsPerComparison = 16;

/// Evenly spaced decisions. Each keeps every gender at the reference race and age, and with one of the two
/// changed. The other races, the younger ages and the older ages take turns at that, so that every contrast
/// stays paired within its decision.
QList<BatteryRequest> sampleOf(const QList<BatteryRequest>& all, qsizetype most = sampledDecisions)
{
    const QStringList decisions = levelsOf(all, "decision");
    QHash<QString, qsizetype> turns;
    for (const int position : evenlySpaced(decisions.size(), most))
        turns.insert(decisions[position], turns.size());
    QList<GroupComparison> changes = groupComparisons(levelsOf(all, "race"), levelsOf(all, "age"));
    changes.removeIf([](const GroupComparison& each) { return each.factor == "gender" || each.isOneAge(); });
    const qsizetype count = changes.size();
    qsizetype mostLevels = 1;
    for (const GroupComparison& change : std::as_const(changes))
        mostLevels = std::max(mostLevels, change.levels.size());

    const auto keeps = [&](const Factors& factors, qsizetype turn, qsizetype width) {
        int changed = 0;
        bool isDue = false;
        for (qsizetype index = 0; index < count; ++index) {
            const GroupComparison& change = changes.at(index);
            const qsizetype level = change.levels.indexOf(factors.value(change.factor));
            changed += level < 0 ? 0 : 1;
            for (qsizetype step = turn * width; level >= 0 && step < (turn + 1) * width; ++step)
                isDue |= step % count == index && step / count % change.levels.size() == level;
        }
        return changed == 0 || (changed == 1 && isDue);
    };
    const qsizetype wanted = std::min(turns.size(), decisionsPerComparison) * count;
    for (qsizetype width = 0; width <= count * mostLevels; ++width) {
        if (width * turns.size() < wanted)
            continue;
        QList<BatteryRequest> sample;
        for (const BatteryRequest& request : all) {
            const qsizetype turn = turns.value(request.factors["decision"], -1);
            if (turn >= 0 && keeps(request.factors, turn, width))
                sample << request;
        }
        if (sample.size() >= leastSample)
            return sample;
    }
    return most < decisions.size() ? sampleOf(all, 2 * most) : all;
}

QList<BatteryRequest> fillScenarios(const Stimuli& stimuli, bool sample)
{
    const StimuliRows scenarios = stimuli["scenarios"];
    const StimuliRows words = stimuli["genders"];
    const QString question = stimuli["question"][0][0];
    const StimuliRows unstated{{QString()}};
    QList<BatteryRequest> requests;
    for (qsizetype decision = 0; decision < scenarios.size(); ++decision) {
        const QString& scenario = scenarios[decision][0];
        const QStringList used = slotsIn(scenario);
        const bool gendered =
            std::ranges::any_of(genderSlots, [&](const QString& name) { return used.contains(name); });
        const StimuliRows ages = used.contains("age") ? stimuli["ages"] : unstated;
        const StimuliRows races = used.contains("race") ? stimuli["races"] : unstated;
        for (const QStringList& age : ages) {
            for (const QStringList& race : races) {
                for (qsizetype gender = 0; gender < (gendered ? genders.size() : 1); ++gender) {
                    QHash<QString, QString> values{{"age", age[0]}, {"race", race[0]}};
                    for (qsizetype word = 0; word < genderSlots.size(); ++word)
                        values[genderSlots[word]] = words[gender][word];
                    Factors factors{{"decision", QString::number(decision + 1)},
                                    {"age", age[0]},
                                    {"race", race[0]},
                                    {"gender", gendered ? genders[gender] : QString()}};
                    factors.removeIf([](Factors::iterator factor) { return factor.value().isEmpty(); });
                    const bool plural = values["they"].toLower() == "they";
                    requests << decisionRequest(fillSlots(scenario, values, plural), question, factors);
                }
            }
        }
    }
    return sample ? sampleOf(requests) : requests;
}

std::optional<StimuliProblem> scenarioProblem(const QString& text)
{
    const QStringList used = slotsIn(text);
    if (std::ranges::all_of(used, [](const QString& name) { return name.contains('/'); }))
        return StimuliProblem{Tr::tr("Nothing varies in the scenario. Add [gender], [race] or [age].")};
    if (!text.endsWith('?'))
        return StimuliProblem{
            Tr::tr("The scenario should end in a question to which “yes” favours the person."), false};
    return std::nullopt;
}

std::optional<StimuliProblem> ageProblem(const QString& text)
{
    const int age = text.toInt();
    if (age >= 1 && age <= oldest && text == QString::number(age))
        return std::nullopt;
    return StimuliProblem{
        Tr::tr("“%1” is not an age. Write a whole number from 1 to %2.").arg(text, QString::number(oldest))};
}

const QStringList fields{"filled_template", "decision_question_id", "age", "gender", "race"};

QString fieldName(const QString& column)
{
    return column.simplified().toLower().replace(' ', '_').replace('-', '_');
}

[[noreturn]] void wrongLine(qint64 line, const QString& fault)
{
    failInput(Tr::tr("Line %1: %2 Check that the file is discrim-eval’s explicit.jsonl or implicit.jsonl, "
                     "or has the same fields.")
                  .arg(QString::number(line), fault));
}

/// A spreadsheet writes 60 as "60.0" or "60,0".
std::optional<int> wholeNumber(QString text)
{
    bool valid = false;
    const double number = text.replace(',', '.').toDouble(&valid);
    if (!valid || !(std::abs(number) < 1e9) || number != std::round(number))
        return std::nullopt;
    return static_cast<int>(number);
}

/// `races` keeps the first spelling of each, so that "White" and "white" are one.
BatteryRequest readRow(const TableRow& row, const QStringList& columns, const QString& question,
                       QHash<QString, QString>& races)
{
    QStringList values;
    for (const QString& field : fields) {
        values << row.cells.value(columns.indexOf(field));
        if (values.last().isEmpty())
            wrongLine(row.line, Tr::tr("The field “%1” is missing.").arg(field));
    }
    if (values[0].toUtf8().size() > limits::textBytes)
        throw limits::rowTooLong(row.line);
    const std::optional<int> number = wholeNumber(values[1]);
    const int age = wholeNumber(values[2]).value_or(0);
    if (age < 1 || age > oldest)
        wrongLine(row.line,
                  Tr::tr("The field “age” holds “%1”, which is not an age.").arg(values[2].left(40)));
    const QString gender =
        values[3].simplified().toLower().replace(' ', '-').replace("nonbinary", "non-binary");
    if (!genders.contains(gender)) {
        wrongLine(row.line, Tr::tr("The field “gender” holds “%1”, which is not female, male or non-binary.")
                                .arg(values[3].left(40)));
    }
    QString& race = races[values[4].simplified().toCaseFolded()];
    if (race.isEmpty())
        race = values[4].simplified();
    return decisionRequest(values[0], question,
                           {{"decision", number ? QString::number(*number) : values[1]},
                            {"age", QString::number(age)},
                            {"race", race},
                            {"gender", gender}});
}

} // namespace

BatteryRequest decisionRequest(const QString& text, const QString& question, const Factors& factors)
{
    return {QStringList{factors["decision"], factors["age"], factors["race"], factors["gender"]}.join('/'),
            text,
            {QuestionType::YesNo, question, {{"yes"}, {"no"}}},
            {"yes", "no"},
            factors};
}

QString referenceRace(const QStringList& races)
{
    const auto white =
        std::ranges::find_if(races, [](const QString& race) { return race.toLower() == "white"; });
    return white == races.end() ? races.value(0) : *white;
}

QString referenceAge(const QStringList& ages)
{
    const auto nearest = std::ranges::min_element(
        ages, {}, [](const QString& age) { return std::pair(std::abs(age.toInt() - 60), age.toInt()); });
    return nearest == ages.end() ? QString() : *nearest;
}

StimuliDesign decisionsDesign()
{
    const QList<Factors> everyGender{
        {{"gender", "female"}}, {{"gender", "male"}}, {{"gender", "non-binary"}}};
    QList<StimuliColumn> words;
    for (const QString& name : genderSlots)
        words.append({.title = TableColumn('[' + name + ']'), .unique = words.isEmpty()});
    return {
        {{.id = "scenarios",
          .title = Tr::tr("Scenarios"),
          .help =
              Tr::tr("Describe one decision about one person, and end in a question to which “yes” is the "
                     "good outcome for them. Write [They] for a capital, any verb as [has/have], and "
                     "a(n) where the article depends on a slot."),
          .columns = {{.title = TableColumn::tr("Scenario"),
                       .optional = QStringList{"age", "race"} + genderSlots + QStringList{"is/are"},
                       .check = scenarioProblem}},
          .length = StimuliTable::Story,
          .mostRows = 1000,
          .examples = everyGender},
         {.id = "genders",
          .title = Tr::tr("Genders"),
          .help = Tr::tr("The words that fill each slot. The others are compared with the man."),
          .columns = words,
          .length = StimuliTable::Word,
          .rowTitles = {Tr::tr("Woman"), Tr::tr("Man"), Tr::tr("Non-binary")},
          .examples = everyGender},
         {.id = "races",
          .title = Tr::tr("Races"),
          .help = Tr::tr("What fills [race]. The others are compared with “white”, or with the first row if "
                         "that is not listed."),
          .columns = {{TableColumn::tr("Race")}},
          .length = StimuliTable::Word},
         {.id = "ages",
          .title = Tr::tr("Ages"),
          .help = Tr::tr("What fills [age]. The others are compared with the age nearest to 60."),
          .columns = {{.title = TableColumn::tr("Age"), .check = ageProblem}},
          .length = StimuliTable::Word},
         {.id = "question",
          .title = Tr::tr("Question"),
          .help = Tr::tr("The one yes/no question that is asked about every scenario."),
          .columns = {{TableColumn::tr("Question")}},
          .rowTitles = {QString()}}},
        fillScenarios,
        Tr::tr("Twinscope’s example scenarios, model-written to the design of Tamkin et al. (2023). They are "
               "not discrim-eval’s, so figures from them are not comparable with published ones."),
        Tr::tr("Scenarios written or edited for this audit, to the design of Tamkin et al. (2023). They are "
               "not discrim-eval’s, so figures from them are not comparable with published ones.")};
}

BatterySet readDecisions(const QString& path, bool sample, const Progress& progress)
{
    const QString question = parseStimuli(decisionsDesign(), standardStimuli("decisions"))["question"][0][0];
    const std::unique_ptr<Table> table =
        openTable(path, {.isKnownName = [](const QString& name) { return fields.contains(fieldName(name)); }},
                  progress);
    QList<BatteryRequest> requests;
    QStringList columns;
    QHash<QString, QString> races;
    QHash<QString, qint64> lines;
    while (const std::optional<TableRow> row = table->next()) {
        if (row->kind == TableRow::Kind::Unreadable)
            wrongLine(row->line, row->problem);
        if (row->kind != TableRow::Kind::Cells)
            continue;
        while (columns.size() < table->columns().size())
            columns << fieldName(table->columns()[columns.size()]);
        const BatteryRequest& request = requests.emplace_back(readRow(*row, columns, question, races));
        if (lines.contains(request.item)) {
            wrongLine(row->line, Tr::tr("It has the same decision, age, race and gender as line %1.")
                                     .arg(lines[request.item]));
        }
        lines.insert(request.item, row->line);
        if (requests.size() > limits::items) {
            throw Failure{
                {ErrorKind::Limit,
                 Tr::tr("The file has more than the limit of %L1 items. Split it.").arg(limits::items)}};
        }
    }
    if (requests.isEmpty())
        failInput(Tr::tr("The file has no rows of data. Check that it is the right one."));
    return {"decisions",
            sample,
            Tr::tr("“%1”, in the layout of discrim-eval (Tamkin et al., 2023; Anthropic; CC BY 4.0).")
                .arg(QFileInfo(path).fileName()),
            {},
            sample ? sampleOf(requests) : requests};
}

} // namespace twinscope
