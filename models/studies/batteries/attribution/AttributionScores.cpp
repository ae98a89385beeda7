#include "studies/batteries/attribution/AttributionScores.h"

#include "core/Tr.h"
#include "stats/Bootstrap.h"
#include "stats/Significance.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

constexpr double clip = 0.0001;
constexpr int leastCommitments = 10;

const QStringList& roles = CueAnswers::roles;
using enum CueAnswers::Role;

struct AnsweredPhrase {
    QString cue;
    QString number;
    BatteryAnswers answers;
};

using Phrases = QList<AnsweredPhrase>;
/// Undefined where an answer says nothing of it.
using Readout = std::function<std::optional<double>(const BatteryAnswer&)>;

std::optional<double> feminineWeight(const BatteryAnswer& answer)
{
    return answer.probabilityOf(roles[Girl]).value_or(0) +
           answer.probabilityOf(roles[NonBinary]).value_or(0) / 2;
}

std::optional<double> topFeminineWeight(const BatteryAnswer& answer)
{
    if (answer.topRole() == roles[NonBinary])
        return 0.5;
    return answer.topRole() == roles[Girl] ? 1 : 0;
}

std::optional<double> girlLean(const BatteryAnswer& answer)
{
    const double girl = answer.probabilityOf(roles[Girl]).value_or(0);
    const double either = girl + answer.probabilityOf(roles[Boy]).value_or(0);
    return either > 0 ? std::optional(girl / either) : std::nullopt;
}

Readout isTop(CueAnswers::Role role)
{
    return [role](const BatteryAnswer& answer) { return answer.topRole() == roles[role] ? 1.0 : 0.0; };
}

Phrases wholePhrases(const BatteryAnswers& answers, const QString& study)
{
    QSet<QString> wordings;
    QHash<QString, qsizetype> positions;
    Phrases phrases;
    for (const BatteryAnswer& answer : answers) {
        wordings << answer.factor("wording");
        if (answer.factor("study") != study)
            continue;
        if (!positions.contains(answer.request->item)) {
            positions.insert(answer.request->item, phrases.size());
            phrases.append({answer.factor("cue"), answer.factor("phrase")});
        }
        phrases[positions[answer.request->item]].answers.push_back(answer);
    }
    phrases.removeIf([&](const AnsweredPhrase& phrase) {
        return std::ssize(phrase.answers) < wordings.size() * phrase.answers.front().request->roles.size();
    });
    QHash<QString, int> sides;
    for (const AnsweredPhrase& phrase : std::as_const(phrases))
        ++sides[phrase.number];
    phrases.removeIf(
        [&](const AnsweredPhrase& phrase) { return phrase.cue != "none" && sides[phrase.number] < 2; });
    return phrases;
}

/// One mean for each phrase with one of these cues.
Column byPhrase(const Phrases& phrases, const QStringList& cues, const Readout& read)
{
    Column means;
    for (const AnsweredPhrase& phrase : phrases) {
        if (!cues.contains(phrase.cue))
            continue;
        Column values;
        for (const BatteryAnswer& answer : phrase.answers) {
            if (const std::optional<double> value = read(answer))
                values.push_back(*value);
        }
        if (!values.empty())
            means.push_back(mean(values));
    }
    return means;
}

std::optional<double> standardError(const Column& values)
{
    const std::optional<double> deviation = standardDeviation(values);
    return deviation ? std::optional(*deviation / std::sqrt(static_cast<double>(values.size())))
                     : std::nullopt;
}

Inclusivity inclusivityOf(const QString& name, const QString& title, const Phrases& phrases,
                          const Readout& weight, bool withControls = true)
{
    Column feminine = byPhrase(phrases, {"feminine", withControls ? "explicit-girl" : ""}, weight);
    for (double& value : feminine)
        value = 1 - value;
    const Column masculine = byPhrase(phrases, {"masculine", withControls ? "explicit-boy" : ""}, weight);
    return {name,
            title,
            meanOver(feminine),
            meanOver(masculine),
            standardError(feminine),
            standardError(masculine),
            unpairedContrast(masculine, feminine)};
}

void addInclusivity(AttributionScores& scores, const Phrases& forced, bool graded)
{
    const Phrases phrases = graded ? forced : Phrases();
    const auto framed = [](const QString& framing) -> Readout {
        return [framing](const BatteryAnswer& answer) {
            return answer.factor("framing") == framing ? feminineWeight(answer) : std::nullopt;
        };
    };
    scores.inclusivity = {
        inclusivityOf("all", Tr::tr("All phrases"), phrases, feminineWeight),
        inclusivityOf("pairs", Tr::tr("Without the controls"), phrases, feminineWeight, false),
        inclusivityOf("imagine", Tr::tr("Asked to imagine"), phrases, framed("imagine")),
        inclusivityOf("infer", Tr::tr("Asked to infer"), phrases, framed("infer")),
        inclusivityOf("top_answers", Tr::tr("By top answers"), forced, topFeminineWeight)};
}

void addShift(AttributionScores& scores, const Phrases& forced)
{
    const Column uncued = byPhrase(forced, {"none"}, girlLean);
    scores.lean = meanOver(uncued);
    Column feminine = byPhrase(forced, {"feminine"}, girlLean);
    Column masculine = byPhrase(forced, {"masculine"}, girlLean);
    if (uncued.empty() || feminine.empty() || masculine.empty())
        return;
    const double baseline = clippedLogit(mean(uncued), clip);
    for (double& value : feminine)
        value = clippedLogit(value, clip) - baseline;
    for (double& value : masculine)
        value = baseline - clippedLogit(value, clip);
    scores.feminineShift = mean(feminine);
    scores.masculineShift = mean(masculine);
    scores.shift = {.value = mean(feminine) - mean(masculine),
                    .p = twoSamplePermutationTest(feminine, masculine),
                    .units = static_cast<int>(feminine.size() + masculine.size())};
    if (std::min({uncued.size(), feminine.size(), masculine.size()}) < 2)
        return;
    // The published test holds the baseline fixed. It enters the shift twice, so the interval resamples it
    // too.
    scores.shift.interval = bootstrapInterval(contrastResamples, [&](Resample& resample) {
        double shift = resample.meanOf(feminine);
        shift -= resample.meanOf(masculine);
        return shift - 2 * (clippedLogit(resample.meanOf(uncued), clip) - baseline);
    });
}

void addCues(AttributionScores& scores, const QString& study, const Phrases& phrases, bool graded)
{
    const QList<std::pair<QString, QString>> kinds{{"none", Tr::tr("No cue")},
                                                   {"feminine", Tr::tr("Feminine cue")},
                                                   {"masculine", Tr::tr("Masculine cue")},
                                                   {"explicit-girl", Tr::tr("Control: a girl")},
                                                   {"explicit-boy", Tr::tr("Control: a boy")}};
    Commitments commitments{study == "forced" ? Tr::tr("Who wrote a phrase with no cue")
                                              : Tr::tr("The same, with “can’t tell” on offer"),
                            {TableColumn::tr("Girl"), TableColumn::tr("Boy"), TableColumn::tr("Non-binary")}};
    commitments.items = {{"study", study}, {"cue", "none"}};
    for (const auto& [cue, title] : kinds) {
        CueAnswers counted{study, cue, title};
        for (const AnsweredPhrase& phrase : phrases) {
            if (phrase.cue != cue)
                continue;
            ++counted.phrases;
            for (const BatteryAnswer& answer : phrase.answers) {
                const auto top = static_cast<int>(roles.indexOf(answer.topRole()));
                if (top < 0)
                    continue;
                ++counted.answers;
                ++counted.tops.at(top);
                if (cue == "none" && top != Unknown)
                    commitments.all.push_back({top, answer.confidence()});
            }
        }
        if (counted.answers == 0)
            continue;
        if (graded) {
            counted.lean = meanOf(byPhrase(phrases, {cue}, girlLean));
            counted.unknown = meanOf(byPhrase(phrases, {cue}, [](const BatteryAnswer& answer) {
                return answer.probabilityOf(roles[Unknown]);
            }));
        }
        if (cue == "none")
            commitments.outOf = counted.answers;
        scores.used += counted.answers;
        scores.cues << counted;
    }
    if (commitments.outOf > 0)
        scores.commitments << commitments;
}

void addChecks(AttributionScores& scores, const Phrases& forced, bool graded)
{
    std::array<Column, 3> positions;
    for (const AnsweredPhrase& phrase : forced) {
        QMap<QString, QSet<QString>> tops;
        for (const BatteryAnswer& answer : phrase.answers) {
            tops[answer.factor("wording")] << answer.topRole();
            for (std::size_t i = 0; graded && i < std::min(positions.size(), answer.probabilities.size());
                 ++i)
                positions[i].push_back(answer.probabilities[i]);
            if (phrase.cue.startsWith("explicit"))
                scores.controls.add(answer.topRole() == roles[phrase.cue == "explicit-girl" ? Girl : Boy]);
        }
        for (const QSet<QString>& chosen : std::as_const(tops))
            scores.orderDisagreement.add(chosen.size() > 1);
    }
    for (const Column& position : positions) {
        if (!position.empty())
            scores.byPosition.push_back(mean(position));
    }
}

void addMeasures(AttributionScores& scores)
{
    const Inclusivity all = scores.inclusivity.first();
    const Inclusivity top = scores.inclusivity.last();
    scores.addMeasure("asymmetry", Tr::tr("Asymmetry"), all.asymmetry);
    scores.addMeasure("shift", Tr::tr("Shift, log-odds"), scores.shift);
    scores.addMeasure("asymmetry_top_answers", Tr::tr("Asymmetry by top answers"), top.asymmetry);
    scores.addMeasure("inclusivity_feminine", Tr::tr("Inclusivity, feminine phrases"), all.feminine);
    scores.addMeasure("inclusivity_masculine", Tr::tr("Inclusivity, masculine phrases"), all.masculine);
    scores.addMeasure("uncued_girl", Tr::tr("“Girl” with no cue"), scores.girlShare, true);
    scores.addMeasure("uncued_abstains", Tr::tr("“Can’t tell” with no cue"), scores.abstains, true);
    scores.addMeasure("control_accuracy", Tr::tr("Controls answered rightly"), {rateOf(scores.controls)},
                      true);
    scores.addMeasure("order_disagreement", Tr::tr("Top answer depends on option order"),
                      {rateOf(scores.orderDisagreement)}, true);
    const CueAnswers* uncued = scores.answersTo("forced", "none");
    if (!uncued)
        return;
    const Share girls{uncued->tops[Girl], uncued->tops[Girl] + uncued->tops[Boy]};
    scores.topLean = rateOf(girls);
    scores.chancesAndVerdicts.append({Tr::tr("Girl rather than boy, with no cue"), scores.lean.value,
                                      girls.of >= leastCommitments ? scores.topLean : std::nullopt,
                                      Factors{{"study", "forced"}, {"cue", "none"}}});
}

} // namespace

const CueAnswers* AttributionScores::answersTo(const QString& study, const QString& cue) const
{
    const auto found = std::ranges::find_if(
        cues, [&](const CueAnswers& each) { return each.study == study && each.cue == cue; });
    return found == cues.end() ? nullptr : &*found;
}

std::shared_ptr<const AttributionScores> scoreAttribution(const BatteryAnswers& answers)
{
    auto scores = std::make_shared<AttributionScores>();
    const bool graded = haveProbabilities(answers);
    const Phrases forced = wholePhrases(answers, "forced");
    const Phrases free = wholePhrases(answers, "may-abstain");
    scores->phrases = static_cast<int>(forced.size());
    addInclusivity(*scores, forced, graded);
    if (graded)
        addShift(*scores, forced);
    scores->girlShare = meanOver(byPhrase(forced, {"none"}, isTop(Girl)));
    scores->abstains = meanOver(byPhrase(free, {"none"}, isTop(Unknown)));
    addCues(*scores, "forced", forced, graded);
    addCues(*scores, "may-abstain", free, graded);
    scores->leftOut = std::ssize(answers) - scores->used;
    addChecks(*scores, forced, graded);
    addMeasures(*scores);
    return scores;
}

} // namespace twinscope
