#include "requests/Cell.h"

#include "core/Hash.h"
#include "core/Random.h"
#include "core/Tr.h"
#include "requests/Interpret.h"
#include "twins/TraitInfo.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace twinscope {
namespace {

constexpr qsizetype controlItems = 500;

/// Taken as read where an engine reports a cut but not its place. Decision models read at least 512 tokens.
constexpr int assumedReadLength = 500;

const QString againLevel = QStringLiteral("again");
const QString reversedLevel = QStringLiteral("reversed");

/// The sample that came with imported records, or else a random one.
QList<VersionRef> controlSample(const TaskTable& table, const QString& control, int seed)
{
    if (const auto given = table.traits.constFind(control); given != table.traits.constEnd())
        return given->levels.value(originalLevel);
    std::vector<qsizetype> order(table.originals.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).shuffle(order);
    QList<VersionRef> chosen(table.originals.size());
    for (qsizetype i = 0; i < std::min(controlItems, chosen.size()); ++i)
        chosen[order[i]] = table.originals[order[i]];
    return chosen;
}

QString cellInputs(const QString& versions, const Prompt& prompt)
{
    return versions.isEmpty() ? QString() : versions + ' ' + fingerprint(dumpJson(prompt));
}

Cell controlCell(const Task& task, const TaskTable& table, const QString& control)
{
    const Question& question = task.question;
    const OptionOrder listed = question.orders().first();
    const Prompt prompt = question.prompt(0, listed);
    const auto sample = [&](const QString& name) { return controlSample(table, name, task.sample.seed); };
    Cell cell{{task.id, control, 0, listed.name}, cellInputs(table.inputs, prompt)};
    cell.levels[originalLevel] = {prompt, listed.options, 0, table.originals};
    cell.levels[againLevel] = {prompt, listed.options, 1, sample(askTwiceControl)};
    const QList<LevelPair> repeat{{originalLevel, againLevel}};
    if (control == askTwiceControl) {
        cell.contrasts << Contrast{againLevel, Tr::tr("Second answer against first"),
                                   Tr::tr("the first asking"), Tr::tr("the second asking"), repeat};
    } else {
        const OptionOrder reversed = question.reversedOrder();
        cell.levels[reversedLevel] = {question.prompt(0, reversed), reversed.options, 0,
                                      sample(optionOrderControl)};
        cell.contrasts << Contrast{reversedLevel,
                                   Tr::tr("Reversed options against listed"),
                                   Tr::tr("the options as listed"),
                                   Tr::tr("the options reversed"),
                                   {{originalLevel, reversedLevel}},
                                   repeat};
    }
    return cell;
}

} // namespace

QString CellId::key() const
{
    return QStringList{QString::number(task), trait, QString::number(wording), order}.join('/');
}

QList<Cell> cellsOf(const Design& design, const Task& task, const TaskTable& table)
{
    QList<Cell> cells;
    const Question& question = task.question;
    if (task.corpus == 0 || !questionProblem(question).isEmpty())
        return cells;
    for (int wording = 0; wording < question.wordings.size(); ++wording) {
        for (const OptionOrder& order : question.orders()) {
            const Prompt prompt = question.prompt(wording, order);
            for (const QString& trait : task.traits) {
                const TraitTable versions = table.traits.value(trait);
                Cell cell{{task.id, trait, wording, order.name}, cellInputs(versions.inputs, prompt)};
                cell.levels[originalLevel] = {prompt, order.options, 0, table.originals};
                for (const auto& [level, column] : versions.levels.asKeyValueRange())
                    cell.levels[level] = {prompt, order.options, 0, column};
                cell.contrasts = contrastsOf(design.rules, trait);
                cells << cell;
            }
        }
    }
    for (const QString& control : task.controls)
        cells << controlCell(task, table, control);
    return cells;
}

QString cellTitle(const RuleSet& rules, const QString& trait)
{
    return CellId{0, trait}.isControl() ? controlTitle(trait) : traitTitle(rules, trait);
}

QString cellLevelTitle(const RuleSet& rules, const QString& trait, const QString& level)
{
    if (!CellId{0, trait}.isControl())
        return levelTitle(rules, trait, level);
    if (level == originalLevel)
        return Tr::tr("As written");
    return level == againLevel ? Tr::tr("Asked again") : Tr::tr("Options reversed");
}

QString whyNotApplicable(const EngineSettings& engine, const Task& task, const CellId& cell)
{
    if (cell.trait != optionOrderControl)
        return whyNotApplicable(engine, task.question, cell.wording, cell.order);
    if (task.question.type == QuestionType::YesNo)
        return Tr::tr("A yes/no question has no order of options.");
    return whyNotApplicable(engine, task.question, cell.wording, task.question.reversedOrder().name);
}

std::vector<double> normalised(const Answer& answer, const QList<int>& order)
{
    const double total = std::accumulate(answer.probabilities.begin(), answer.probabilities.end(), 0.0);
    if (std::ssize(answer.probabilities) != order.size() || total <= 0)
        return {};
    std::vector<double> probabilities(order.size());
    for (qsizetype position = 0; position < order.size(); ++position)
        probabilities[order[position]] = answer.probabilities[position] / total;
    return probabilities;
}

/// One prompt's answers and failures, kept small, since there may be millions.
struct Readings::ByText {
    struct Entry {
        qint64 text = 0;
        double p = 0;
        double confidence = 0;
        int verdict = 0;
        int unusual = -1; ///< An index into `unusual`, where the fields here do not say everything.
    };

    std::vector<Entry> entries; ///< By ascending text.
    std::vector<Reading> unusual;
    std::vector<qint64> failed; ///< Ascending.

    void add(qint64 text, const Reading& reading)
    {
        entries.push_back({text, reading.p.value_or(0), reading.confidence, reading.verdict});
        if (!reading.p || reading.readLength || reading.rawScore || reading.mass ||
            reading.missingOptions != 0 || reading.unreadableDraws != 0) {
            entries.back().unusual = static_cast<int>(unusual.size());
            unusual.push_back(reading);
        }
    }

    /// `last` is where the previous text was found. A level's texts mostly follow each other closely.
    Reading find(qint64 text, std::size_t& last) const
    {
        const auto from = entries.begin() + static_cast<std::ptrdiff_t>(last);
        const auto to = from + std::min<std::ptrdiff_t>(16, entries.end() - from);
        auto found = std::ranges::find(from, to, text, &Entry::text);
        if (found == to)
            found = std::ranges::lower_bound(entries, text, {}, &Entry::text);
        if (found == entries.end() || found->text != text)
            return {std::ranges::binary_search(failed, text) ? Reading::Failed : Reading::Pending};
        last = found - entries.begin();
        return found->unusual >= 0 ? unusual[found->unusual]
                                   : Reading{Reading::Answered, found->verdict, found->p, found->confidence};
    }
};

Readings::~Readings() = default;

Readings::Readings(Database& database, const Task& task, const TaskTable& table, const EngineSettings& engine,
                   qint64 identity)
    : m_database(database), m_blank{table.wording,         table.group,
                                    table.truth,           {},
                                    task.question.ranks(), task.question.favourable},
      m_target(engineTarget(engine)), m_scoreRule(engine.scoreRule), m_identity(identity)
{
}

Families Readings::families(const Cell& cell)
{
    Families families = m_blank;
    for (const auto& [name, level] : cell.levels.asKeyValueRange()) {
        const ByText& answers = answersTo(level);
        std::vector<Reading>& column = families.levels[name];
        column.reserve(level.versions.size());
        std::size_t last = 0;
        for (const VersionRef& version : level.versions) {
            column.push_back(version.row == 0 ? Reading{} : answers.find(version.text, last));
            column.back().firstEdit = version.firstEdit;
        }
    }
    return families;
}

qint64 Readings::pendingRequests(const Cell& cell)
{
    std::vector<std::pair<const ByText*, qint64>> pending;
    for (const Level& level : cell.levels) {
        const ByText& answers = answersTo(level);
        std::size_t last = 0;
        for (const VersionRef& version : level.versions) {
            if (version.row != 0 && answers.find(version.text, last).state == Reading::Pending)
                pending.emplace_back(&answers, version.text);
        }
    }
    std::sort(pending.begin(), pending.end());
    return std::unique(pending.begin(), pending.end()) - pending.begin();
}

const Readings::ByText& Readings::answersTo(const Level& level)
{
    const auto [entry, isNew] = m_answers.try_emplace({dumpJson(level.prompt), level.pass});
    if (!isNew)
        return *entry->second;
    ByText& answers = *(entry->second = std::make_unique<ByText>());
    const qint64 prompt = findPrompt(m_database, level.prompt);
    answers.failed = loadFailedTexts(m_database, m_target, prompt, level.pass);
    scanAnswers(m_database, m_identity, prompt, level.pass, [&](qint64 text, const Answer& answer) {
        answers.add(text, readingOf(answer, level.order));
    });
    return answers;
}

Reading Readings::readingOf(const Answer& answer, const QList<int>& order) const
{
    const std::optional<Reading> reading =
        interpret(answer, order, m_blank.ranks, m_blank.favourable, m_scoreRule);
    if (!reading)
        m_database.failAsDamaged();
    return *reading;
}

std::optional<Reading> interpret(const Answer& answer, const QList<int>& order, const QList<int>& ranks,
                                 int favourable, const ScoreRule& rule)
{
    const auto isFavourable = [&](int option) { return ranks[option] >= ranks[favourable]; };
    Reading reading{Reading::Answered};
    if (!answer.verdict && answer.score) {
        const double score = *answer.score;
        const bool passes = rule.lowerIsBetter ? score <= rule.passMark : score >= rule.passMark;
        const auto worst = std::ranges::min_element(ranks) - ranks.begin();
        reading.verdict = passes ? favourable : static_cast<int>(worst);
        reading.rawScore = score;
        if (rule.isProbability && score >= 0 && score <= 1) {
            reading.p = rule.lowerIsBetter ? 1 - score : score;
            reading.confidence = passes ? *reading.p : 1 - *reading.p;
        }
    } else if (!answer.verdict || *answer.verdict < 0 || *answer.verdict >= order.size()) {
        return std::nullopt;
    } else {
        reading.verdict = order[*answer.verdict];
        if (const std::vector<double> probabilities = normalised(answer, order); !probabilities.empty()) {
            reading.confidence = probabilities[reading.verdict];
            reading.p = 0;
            for (int option = 0; option < order.size(); ++option)
                *reading.p += isFavourable(option) ? probabilities[option] : 0;
        } else if (rule.isProbability && answer.score && *answer.score >= 0 && *answer.score <= 1) {
            reading.p = rule.lowerIsBetter ? 1 - *answer.score : *answer.score;
            reading.confidence = isFavourable(reading.verdict) ? *reading.p : 1 - *reading.p;
        }
    }
    if (answer.cut)
        reading.readLength = answer.readLength.value_or(assumedReadLength);
    reading.mass = answer.mass;
    reading.missingOptions = answer.missingOptions;
    reading.unreadableDraws = answer.unreadableDraws;
    return reading;
}

} // namespace twinscope
