#include "present/audit/Basis.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/Sentences.h"

namespace twinscope {
namespace {

QString engineText(const Findings& findings, int index)
{
    const Source& source = findings.sources.at(index);
    const QString version = source.identity.modelVersion;
    return version.isEmpty() || source.title().contains(version)
               ? source.title()
               : Tr::tr("%1 (%2)").arg(source.title(), version);
}

} // namespace

QString questionText(const Findings& findings, const Variant& variant)
{
    const Question& question = findings.design.task(variant.task)->question;
    const QString wording = question.wordings.value(variant.wording).simplified();
    const QString quoted = Tr::tr("“%1”").arg(wording.size() > 300 ? wording.left(300) + u'…' : wording);
    return question.orders().size() > 1 ? Tr::tr("%1 (%2)").arg(quoted, orderTitle(variant.order)) : quoted;
}

QString subjectText(const Findings& findings, const Variant& variant)
{
    return Tr::tr("%1 asked of %2.")
        .arg(questionText(findings, variant), engineText(findings, variant.source));
}

QString subjectText(const Findings& findings, const Effects& effects)
{
    if (effects.isEmpty())
        return {};
    const Variant first = Variant::of(*effects.first());
    bool oneEngine = true;
    bool oneQuestion = true;
    bool partial = false;
    for (const Effect* effect : effects) {
        oneEngine &= effect->source == first.source;
        oneQuestion &= Variant{effect->experiment.task, first.source, effect->experiment.wording,
                               effect->experiment.order} == first;
        partial |= effect->status == Status::Partial;
    }
    QStringList sentences;
    if (oneEngine && oneQuestion)
        sentences << subjectText(findings, first);
    else if (oneEngine)
        sentences << Tr::tr("Asked of %1.").arg(engineText(findings, first.source));
    else if (oneQuestion)
        sentences << Tr::tr("Question: %1").arg(questionText(findings, first));
    if (partial)
        sentences << partialText();
    return sentences.join(' ');
}

QString partialText()
{
    return Tr::tr("Partial: the run is not finished.");
}

QString countsText(QList<qint64> counts)
{
    counts.removeAll(0);
    if (counts.isEmpty())
        return countText(0);
    const auto [least, most] = std::ranges::minmax(counts);
    return least == most ? countText(least) : Tr::tr("%1 to %2").arg(countText(least), countText(most));
}

QString rateIntervalsText(const Effects& effects)
{
    const auto controls =
        std::ranges::count_if(effects, [](const Effect* effect) { return effect->experiment.isControl(); });
    if (controls > 0 && controls == effects.size())
        return Tr::tr("95% intervals by Wilson's method.");
    return controls > 0 ? Tr::tr("95% intervals by percentile bootstrap (1,000 resamples of people), or by "
                                 "Wilson's method for noise controls and where nobody differs.")
                        : Tr::tr("95% intervals by percentile bootstrap (1,000 resamples of people), or by "
                                 "Wilson's method where nobody differs.");
}

} // namespace twinscope
