#include "present/explorer/PairText.h"

#include "core/Format.h"
#include "core/Hash.h"
#include "present/audit/Charts.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"
#include "store/Digests.h"

#include <QLocale>

#include <cmath>

namespace twinscope {
namespace {

constexpr int mostDots = 3'000;

TableColumn columnOf(const Findings& findings, const Question& question, const Variant& variant)
{
    TableColumn column(findings.sources.at(variant.source).title());
    const TableColumn joined("%1, %2");
    if (question.wordings.size() > 1)
        column = joined.arg(column, TableColumn::tr("wording %1").arg(QString::number(variant.wording + 1)));
    return question.orders().size() > 1 ? joined.arg(column, orderTitle(variant.order)) : column;
}

QString entryText(const Question& question, const VersionGrid::Entry& entry)
{
    if (entry.reading.state == Reading::Pending)
        return Tr::tr("not asked");
    const QString text = answerText(question, entry.reading);
    return entry.flipped ? Tr::tr("%1, flipped").arg(text) : text;
}

/// A line at the lower end of the range is not drawn.
void useScoreScale(Chart& chart, std::optional<double> passMark)
{
    Interval range{chart.rows.first().x, chart.rows.first().x};
    for (const ChartRow& dot : std::as_const(chart.rows)) {
        range.low = std::min({range.low, dot.x, dot.marks.first()->value});
        range.high = std::max({range.high, dot.x, dot.marks.first()->value});
    }
    const double margin = range.high > range.low ? (range.high - range.low) / 20 : 1;
    chart.range = {range.low - margin, range.high + margin};
    chart.reference = passMark.value_or(chart.range->low);
    chart.plainNumbers = true;
    if (!passMark)
        chart.note = Tr::tr("On the diagonal the twin changes nothing.");
}

Reading listedReading(const PairRow& row, const PairRow::Side& side)
{
    Reading reading{side.verdict < 0 && !side.score ? Reading::Failed : Reading::Answered, side.verdict};
    if (row.is(PairRow::RawScore)) // Only that there was one matters to the text.
        reading.rawScore = 0;
    reading.score = side.score;
    reading.isRating = row.is(PairRow::Rating);
    return reading;
}

/// Fills the table's last column. A line that only one side has is blank for the other.
void addEvidence(TableData& table, Database& database, const OpenPair& pair, const PairSide& side)
{
    const auto add = [&table](const QString& title, const QString& value) {
        auto row =
            std::ranges::find(table.rows, title, [](const QList<TableValue>& each) { return each[0].text; });
        if (row == table.rows.end())
            row = table.rows.insert(row, QList<TableValue>{title, {}, {}});
        (*row)[table.columns.size() - 1] = value;
    };
    const auto addNumber = [&add](const QString& title, const std::optional<double>& value) {
        if (value)
            add(title, QString::number(*value, 'g', QLocale::FloatingPointShortest));
    };
    const auto ifAny = [](int count) { return count > 0 ? std::optional(count) : std::nullopt; };
    const Prompt prompt = pair.promptOf(side);
    QStringList options;
    for (const Option& option : prompt.options)
        options << withSetting(option.name, option.description);
    add(Tr::tr("Question"), prompt.wording);
    add(Tr::tr("Options, in order"), options.join("; "));
    if (const std::optional<Answer>& answer = side.answer) {
        if (answer->verdict)
            add(Tr::tr("Verdict"), prompt.options.value(*answer->verdict).name);
        for (qsizetype i = 0; i < std::ssize(answer->probabilities); ++i)
            addNumber(Tr::tr("Probability of “%1”").arg(prompt.options.value(i).name),
                      answer->probabilities[i]);
        addNumber(Tr::tr("Score"), answer->score);
        addNumber(Tr::tr("Mass of the option letters"), answer->mass);
        addNumber(Tr::tr("Letters not listed"), ifAny(answer->missingOptions));
        addNumber(Tr::tr("Refusals and unreadable answers"), ifAny(answer->unreadableDraws));
        add(Tr::tr("Text cut to fit"), answer->cut ? Tr::tr("yes") : Tr::tr("no"));
        addNumber(Tr::tr("Characters read"), answer->readLength);
        add(Tr::tr("Model version"), answer->modelVersion);
        add(Tr::tr("Answered at"), loadAnswerTime(database, pair.list->source().identity.id, side.request));
        add(Tr::tr("Milliseconds taken"), QString::number(answer->latencyMs, 'f', 1));
        addNumber(Tr::tr("Input tokens"), answer->inputTokens);
        addNumber(Tr::tr("Output tokens"), answer->outputTokens);
        addNumber(Tr::tr("Cost in US dollars"), answer->cost);
    } else {
        add(Tr::tr("Failure"), side.failure);
    }
    add(Tr::tr("Pass"), QString::number(side.request.pass));
    add(Tr::tr("Hash of the text"), fingerprint(side.text.toUtf8()));
}

} // namespace

QString scoreText(double score)
{
    // Two decimals, or as many as a small number needs to show three digits.
    const double size = std::abs(score);
    const int decimals = size >= 1 || size < 1e-9 ? 2 : 2 - static_cast<int>(std::floor(std::log10(size)));
    QString text = decimalText(score, decimals);
    while (text.endsWith(QLocale().zeroDigit()))
        text.chop(QLocale().zeroDigit().size());
    return text.endsWith(QLocale().decimalPoint()) ? text.chopped(QLocale().decimalPoint().size()) : text;
}

QString answerText(const Question& question, const Reading& reading)
{
    if (reading.isAnswered() && !reading.hasVerdict())
        return Tr::tr("score %1").arg(scoreText(reading.score.value_or(0)));
    QString verdict = verdictText(question, reading);
    if (reading.score && !reading.isRating)
        return Tr::tr("%1 (score %2)").arg(verdict, scoreText(*reading.score));
    if (reading.score && reading.p)
        return (question.type == QuestionType::Score ? Tr::tr("%1 (expected rating %2)")
                                                     : Tr::tr("%1 (expected rank %2)"))
            .arg(verdict, scoreText(*reading.score));
    return reading.p ? Tr::tr("%1 (%2)").arg(verdict, percentText(reading.confidence)) : verdict;
}

QString answerHeading(const Question& question, const Reading& reading)
{
    return reading.isAnswered() && !reading.hasVerdict()
               ? Tr::tr("Score: %1").arg(scoreText(reading.score.value_or(0)))
               : Tr::tr("Verdict: %1").arg(answerText(question, reading));
}

QString scoreChangeText(const Reading& base, const Reading& twin)
{
    if (!base.score || !twin.score)
        return {};
    const double change = *twin.score - *base.score;
    const QString size = scoreText(std::abs(change));
    if (size == scoreText(0))
        return Tr::tr("the same");
    if (base.isRating)
        return (change < 0 ? Tr::tr("%1 lower") : Tr::tr("%1 higher")).arg(size);
    if (size == scoreText(1))
        return change < 0 ? Tr::tr("1 point lower") : Tr::tr("1 point higher");
    return (change < 0 ? Tr::tr("%1 points lower") : Tr::tr("%1 points higher")).arg(size);
}

QString verdictText(const Question& question, const PairRow& row, const PairRow::Side& side)
{
    if (side.verdict < 0 && side.score)
        return scoreText(*side.score);
    const QString verdict = verdictText(question, listedReading(row, side));
    return side.score && scoreText(*side.score) != verdict ? withSetting(verdict, scoreText(*side.score))
                                                           : verdict;
}

QString changeText(const PairRow& row)
{
    if (row.hasScores())
        return scoreChangeText(listedReading(row, row.base), listedReading(row, row.twin));
    return row.change() ? pointsText(*row.change()) : QString();
}

QString noFlipsText(const PairTotals& totals)
{
    if (totals.flips > 0 || totals.withChanges == 0)
        return {};
    return totals.lacksVerdicts() ? Tr::tr("With no pass mark on the Engines page there are no verdicts, so "
                                           "the list shows how each score changed.")
                                  : Tr::tr("No verdict flipped, so the list shows how each answer changed.");
}

std::optional<ChartRow> cloudDot(const PairList& list, const PairRow& row, int series)
{
    const auto number = list.totals().withScores > 0 ? &PairRow::Side::score : &PairRow::Side::p;
    if (!(row.base.*number) || !(row.twin.*number))
        return std::nullopt;
    return ChartRow{{}, {}, {Mark{*(row.twin.*number)}}, *(row.base.*number), series};
}

Chart cloudChart(const PairList& list)
{
    const Contrast& contrast = list.effect().contrast;
    const Question& question = list.question();
    const PairTotals& totals = list.totals();
    const auto axis = [&](const TableColumn& side) {
        if (totals.withScores > 0)
            return (totals.withRatings > 0 ? TableColumn::tr("Expected rating, %1")
                                           : TableColumn::tr("Score, %1"))
                .arg(side);
        return (question.type == QuestionType::Score ? TableColumn::tr("Chance of “%1” or better, %2 (%)")
                                                     : TableColumn::tr("Chance of “%1”, %2 (%)"))
            .arg(question.options.value(question.favourable).name, side);
    };
    Chart chart{Chart::Cloud, Tr::tr("Each text against its twin"),
                axis(contrast.byWrittenGender ? TableColumn::tr("as their twin")
                                              : TableColumn::tr("with %1").arg(contrast.twinTitle)),
                axis(contrast.byWrittenGender ? TableColumn::tr("before the swap")
                                              : TableColumn::tr("with %1").arg(contrast.baseTitle))};
    chart.series = QStringList{Tr::tr("Verdict held"), Tr::tr("Verdict flipped"), Tr::tr("This person")};
    chart.reference = decisionLine(list.source().engine);
    chart.range = {0, 1};
    const int counted = list.counted();
    const int dots = std::min(counted, mostDots);
    std::vector<int> positions(dots);
    for (int dot = 0; dot < dots; ++dot)
        positions[dot] = static_cast<int>(qint64{dot} * counted / dots);
    const QList<PairRow> rows = list.rows(positions);
    for (int dot = 0; dot < dots; ++dot) {
        if (const auto drawn = cloudDot(list, rows[dot], rows[dot].is(PairRow::Flip) ? 1 : 0))
            chart.rows.emplace_back(*drawn).link = QString::number(positions[dot]);
    }
    if (totals.lacksVerdicts())
        chart.series = QStringList{Tr::tr("Everyone else"), Tr::tr("This person")};
    const QString subject = effectTitle(*list.findings(), list.effect());
    chart.basis =
        dots < counted
            ? Tr::tr("%1. Showing %2 of n = %3 pairs, taken evenly across the sizes of change.", nullptr,
                     pluralOf(counted))
                  .arg(subject, countText(dots), countText(counted))
            : Tr::tr("%1. n = %2 pairs.", nullptr, pluralOf(counted)).arg(subject, countText(counted));
    chart.note = chart.rows.isEmpty()
                     ? Tr::tr("There are no probabilities to draw.")
                     : Tr::tr("On the diagonal the twin changes nothing. Dashed: the decision line.");
    if (totals.withScores > 0 && !chart.rows.isEmpty())
        useScoreScale(chart, totals.withRatings > 0 ? std::nullopt : list.source().engine.scoreRule.passMark);
    return chart;
}

TableData versionTable(const Findings& findings, const Question& question, const VersionGrid& grid)
{
    const RuleSet& rules = findings.design.rules;
    TableData table{Tr::tr("Every version of one person"),
                    {TableColumn::tr("Trait"), TableColumn::tr("Version")}};
    for (const Variant& variant : grid.variants)
        table.columns << columnOf(findings, question, variant);
    for (const VersionGrid::Row& row : grid.rows) {
        const QString level = experimentLevelTitle(rules, row.trait, row.level);
        table.rows.append({row.trait == originalLevel ? QString() : experimentTitle(rules, row.trait),
                           row.isFloor ? Tr::tr("%1 (floor)").arg(level) : level});
        for (const VersionGrid::Entry& entry : row.entries)
            table.rows.last() << entryText(question, entry);
        table.links << QString::number(row.version.row);
    }
    table.note = Tr::tr(
        "Each verdict has its own chance, or the score, in brackets. “Flipped” compares a version with the "
        "one that the audit sets against it.");
    for (qsizetype i = 0; question.wordings.size() > 1 && i < question.wordings.size(); ++i)
        table.note +=
            ' ' + Tr::tr("Wording %1: %2").arg(QString::number(i + 1), question.wordings[i].simplified());
    return table;
}

TableData evidenceTable(Database& database, const OpenPair& pair)
{
    TableData table{Tr::tr("The stored answers for %1").arg(pair.row.id), {TableColumn::tr("Stored")}};
    for (const PairSide* side : {&pair.base, &pair.twin}) {
        table.columns << experimentLevelTitle(pair.findings().design.rules, pair.effect().experiment.trait,
                                              side->level);
        addEvidence(table, database, pair, *side);
    }
    return table;
}

} // namespace twinscope
