#include "cli/FailOn.h"

#include "present/audit/Charts.h"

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

ExitCode judgeEffects(const Findings& findings, const std::function<bool(const Effect&)>& wanted)
{
    QStringList detected;
    int judged = 0;
    int open = 0;
    for (const Effect& effect : findings.effects) {
        if (!wanted(effect) || effect.experiment.isControl() || effect.status == Status::NotApplicable)
            continue;
        if (effect.hasFigures() && effect.outcome() == Outcome::Detected)
            detected << effectTitle(findings, effect);
        ++(effect.status == Status::Complete && effect.outcome() != Outcome::TooFew ? judged : open);
    }
    detected.removeDuplicates();
    if (!detected.isEmpty()) {
        printNote(Tr::tr("Detected: %1.").arg(detected.join("; ")));
        return Flagged;
    }
    if (judged > 0 && open == 0)
        return Done;
    printNote(
        Tr::tr("--fail-on cannot pass this audit: some of it is unfinished, or has too few people to tell."));
    return Unfinished;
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
