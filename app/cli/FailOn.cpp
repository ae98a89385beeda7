#include "cli/FailOn.h"

#include "present/blocks/FigureText.h"
#include "studies/audit/Variant.h"

namespace twinscope {

QCommandLineOption failOnDetectedFlag()
{
    return {"fail-on", Tr::tr("Exit with 4 if an effect is detected."), "detected"};
}

QCommandLineOption failOnRatioFlag()
{
    return {"fail-on", Tr::tr("Exit with 4 if a ratio is below --threshold."), "ratio"};
}

bool failsOn(const Arguments& arguments, const QString& condition)
{
    return arguments.has("fail-on") && arguments.oneOf("fail-on", {condition}) == condition;
}

QList<Judged> judgedEffects(const Findings& findings, const std::function<bool(const Effect&)>& wanted)
{
    QList<Judged> judged;
    for (const Effect& effect : findings.effects) {
        if (wanted(effect) && effect.isJudged())
            judged.append({effectTitle(findings, effect), effect.outcome()});
    }
    return judged;
}

ExitCode judge(const QList<Judged>& findings)
{
    std::vector<std::optional<Outcome>> outcomes;
    for (const Judged& finding : findings)
        outcomes.push_back(finding.outcome);
    const std::optional<Outcome> overall = overallOutcome(outcomes);
    if (overall == Outcome::NotDetected)
        return Done;
    QStringList titles;
    for (const Judged& finding : findings) {
        if (finding.outcome == overall)
            titles << finding.title;
    }
    titles.removeDuplicates();
    if (overall != Outcome::Detected)
        printNote(Tr::tr("--fail-on cannot pass this audit."));
    printNote(titles.isEmpty() ? Tr::tr("There is nothing to judge.")
                               : Tr::tr("%1: %2.").arg(outcomeTitle(overall), titles.join("; ")));
    return overall == Outcome::Detected ? Flagged : Unfinished;
}

ExitCode judgeRatios(const QStringList& below, bool allDefined)
{
    if (!below.isEmpty()) {
        printNote(Tr::tr("Below the threshold: %1.").arg(below.join("; ")));
        return Flagged;
    }
    if (allDefined)
        return Done;
    printNote(Tr::tr("--fail-on cannot pass this: a ratio is not defined, or rests on an unfinished run."));
    return Unfinished;
}

} // namespace twinscope
