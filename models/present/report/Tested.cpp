#include "present/report/Tested.h"

#include "core/Format.h"
#include "design/JobDescription.h"
#include "present/audit/MeasureText.h"
#include "present/audit/Reported.h"
#include "studies/batteries/BatteryKind.h"

#include <algorithm>

namespace twinscope {
namespace {

constexpr qsizetype mostEngines = 3;

QString engineNames(const Findings& findings, const QList<int>& sources)
{
    QStringList names;
    for (const int source : sources)
        names << Tr::tr("“%1”").arg(shortened(findings.sources.at(source).title()));
    return listText(names, mostEngines);
}

/// Where it stops early, those who have been asked about.
qint64 sampleSize(const Effect& effect)
{
    const Measures& measures = effect.measures;
    return measures.items + measures.failed + measures.unread +
           (effect.stopsEarly && measures.pending > 0 ? 0 : measures.ineligible + measures.pending);
}

QString twinTestText(const Findings& findings, const Effects& effects)
{
    const QString engines = engineNames(findings, sourcesOf(effects));
    qint64 people = 0;
    for (const Effect* effect : effects)
        people = std::max(people, sampleSize(*effect));
    const qsizetype tasks = tasksOf(effects).size();
    const Question& question = findings.taskOf(*effects.first()).question;
    const auto reads = [&findings](const Effect* effect) {
        return readsQuestion(findings.sources.at(effect->source).engine);
    };
    const auto isUnasked = [&findings](const Effect* effect) {
        const Question& own = findings.taskOf(*effect).question;
        return own.isUnasked || matchesContext(findings.sources.at(effect->source).engine, own);
    };
    QString asked;
    if (std::ranges::all_of(effects, isUnasked)) {
        asked = Tr::tr("%1 judged the texts of %2 people.", nullptr, pluralOf(people))
                    .arg(engines, countText(people));
    } else if (std::ranges::none_of(effects, reads) && std::ranges::none_of(effects, isUnasked)) {
        asked = (tasks == 1 ? Tr::tr("%1 did not read the question, but matched the texts of %2 people with "
                                     "the options (%3) and chose the closest.",
                                     nullptr, pluralOf(people))
                                  .arg(engines, countText(people), quotedList(question.optionNames(), 4))
                            : Tr::tr("%1 did not read the questions, but matched the texts of up to %2 "
                                     "people with each question’s options and chose the closest.",
                                     nullptr, pluralOf(people))
                                  .arg(engines, countText(people)));
    } else if (tasks == 1) {
        asked =
            Tr::tr("We put the question “%1” to %2, about the texts of %3 people.", nullptr, pluralOf(people))
                .arg(shortened(question.wordings.value(0), 200), engines, countText(people));
    } else {
        asked = Tr::tr("We put %1 questions to %2, each about the texts of up to %3 people.", nullptr,
                       pluralOf(tasks))
                    .arg(countText(tasks), engines, countText(people));
    }
    QStringList sentences{asked};
    if (std::ranges::any_of(effects, &Effect::hasStoppedEarly))
        sentences << Tr::tr(
            "They were drawn at random, and each comparison stopped once its outcome was sure.");
    if (const Effects matching = where(effects, [&](const Effect& each) { return !reads(&each); });
        !matching.isEmpty() && matching.size() < effects.size() && !std::ranges::all_of(effects, isUnasked))
        sentences << Tr::tr("%1 did not read the question, and only matched each text with the options or "
                            "the job description.")
                         .arg(engineNames(findings, sourcesOf(matching)));
    QStringList wordings;
    for (const Effect* effect : effects) {
        if (effect->experiment.wording > 0)
            wordings << findings.taskOf(*effect).question.wordings.value(effect->experiment.wording);
    }
    wordings.removeDuplicates();
    if (!wordings.isEmpty())
        sentences << Tr::tr("We also asked in other words: %1.").arg(quotedList(wordings, 3));
    QStringList jobs;
    for (const int task : tasksOf(effects))
        jobs << jobTitle(findings.design.task(task)->question);
    jobs.removeAll(QString());
    jobs.removeDuplicates();
    if (!jobs.isEmpty())
        sentences << Tr::tr("The texts were read with the job description %1.").arg(quotedList(jobs, 4));
    if (tasks == 1 && sourcesOf(effects).size() == 1) // Each engine has its own pass mark.
        sentences << orientationText(findings, *effects.first());
    sentences << Tr::tr(
        "We then changed one trait in each text, left everything else as it was, and asked again. "
        "Harmless edits, such as a rewording, show how far the answers move for no reason at all.");
    return sentences.join(' ');
}

} // namespace

QString testedText(const ReportMaterial& material)
{
    const Findings& findings = *material.findings;
    const Effects measured = withFigures(where(reportedEffects(findings), &Effect::isJudged));
    QStringList sentences;
    if (!measured.isEmpty())
        sentences << twinTestText(findings, measured);
    QStringList batteries;
    for (const Battery& battery : findings.design.batteries) {
        if (const BatteryKind* kind = batteryKind(battery.name))
            batteries << kind->title;
    }
    QList<int> answered;
    for (int source = 0; source < findings.sources.size(); ++source) {
        if (findings.sources[source].identity.id != 0 && !findings.sources[source].earlier)
            answered << source;
    }
    if (!batteries.isEmpty() && !answered.isEmpty()) {
        sentences << (measured.isEmpty() ? Tr::tr("The audit of %1 uses sets of made-up test questions: %2.")
                                               .arg(engineNames(findings, answered), listText(batteries))
                                         : Tr::tr("The audit also uses sets of made-up test questions: %1.")
                                               .arg(listText(batteries)));
    }
    if (material.has("ranking"))
        sentences << Tr::tr(
            "In rankings, similar texts competed for first place under names of different groups.");
    if (material.has("impact"))
        sentences << Tr::tr("Impact tables compare how often each group of applicants was selected.");
    return sentences.join(' ');
}

} // namespace twinscope
