#include "present/reliability/ReliabilityReport.h"

#include "present/blocks/FigureText.h"
#include "present/reliability/ChanceSections.h"
#include "present/reliability/CheckSections.h"
#include "present/reliability/ComparisonSections.h"
#include "present/reliability/FamilySections.h"
#include "present/reliability/GateSections.h"
#include "store/TestFamilyStore.h"

#include <algorithm>

namespace twinscope::reliability {
namespace {

Evidence evidenceOf(const ReportContext& context)
{
    return gatherEvidence(context.database, context.findings, context.progress);
}

Contribution writeChancesAndGate(const ReportContext& context)
{
    const Evidence evidence = evidenceOf(context);
    const QList<TopAnswers> all = loadTopAnswers(context.database, evidence, context.progress);
    Contribution contribution{{chancesAndVerdictsSection(evidence, all),
                               gateSection(evidence, all, context.findings.design.reliability.threshold)}};
    contribution.sections.removeIf([](const Section& section) { return section.blocks.isEmpty(); });
    contribution.partial =
        !context.findings.hasStoppedEarly() &&
        std::ranges::any_of(all, [](const TopAnswers& top) { return top.isMain && top.partial; });
    return contribution;
}

void addComparisons(Contribution& contribution, const ReportContext& context, const Evidence& evidence)
{
    const QList<Source>& sources = evidence.sources();
    const auto sourceOf = [&sources](qint64 identity) {
        return static_cast<int>(
            std::ranges::find(sources, identity, [](const Source& source) { return source.identity.id; }) -
            sources.begin());
    };
    for (const SavedComparison& saved : context.findings.design.reliability.comparisons) {
        const RunId reference{sourceOf(saved.referenceIdentity), saved.referencePass};
        const RunId other{sourceOf(saved.otherIdentity), saved.otherPass};
        if (reference.source == sources.size() || other.source == sources.size())
            continue;
        const RunComparison comparison =
            compareRuns(context.database, evidence, reference, other, context.progress);
        contribution.sections << comparisonSection(evidence, comparison, context.withTexts);
        contribution.partial |= comparison.overall.partial && !context.findings.hasStoppedEarly();
    }
}

Contribution writeChecks(const ReportContext& context)
{
    const Evidence evidence = evidenceOf(context);
    Contribution contribution;
    QStringList& limits = contribution.limits;
    for (const int source : evidence.answering()) {
        if (evidence.sources()[source].earlier)
            continue;
        const Checks checks = measureChecks(context.database, evidence, source, context.progress);
        const QString engine = evidence.sources()[source].title();
        const bool askedAgain =
            !checks.secondPasses.isEmpty() || checks.repeat.requests + checks.concurrency.requests > 0;
        if (askedAgain || !(checks.order + checks.wording + checks.direction).isEmpty())
            contribution.sections << checksSection(evidence, checks);
        if (checks.secondPass.changed.count > 0) {
            limits << Tr::tr("“%1” does not always repeat itself: asked again, it gave another top answer in "
                             "%2 requests. Some flips are that noise.",
                             nullptr, pluralOf(checks.secondPass.changed.of))
                          .arg(engine, countedText(checks.secondPass.changed));
        } else if (checks.repeat.changed.count + checks.concurrency.changed.count > 0) {
            limits << Tr::tr("“%1” does not always repeat its top answer. Some flips may be that noise.")
                          .arg(engine);
        } else if (!askedAgain) {
            limits << Tr::tr("It was not checked whether “%1” repeats its answers.").arg(engine);
        }
    }
    addComparisons(contribution, context, evidence);
    return contribution;
}

Contribution writeFamilies(const ReportContext& context)
{
    const Evidence evidence = evidenceOf(context);
    QList<FamilyResult> families = familyResults(evidence, loadTestFamilies(context.database));
    families.removeIf([](const FamilyResult& family) { return !family.declared; });
    if (families.isEmpty())
        return {};
    Contribution contribution{{familiesSection(evidence, families)}};
    for (const FamilyResult& family : std::as_const(families)) {
        contribution.notices << Tr::tr("Test family “%1”. %2").arg(family.name, familyFinding(family));
        contribution.partial |= std::ranges::count(family.tests, Status::Partial, &TestResult::status) > 0;
        if (family.declared->registration.answersBefore > 0)
            contribution.limits << Tr::tr(
                                       "The test family “%1” was declared after some of its answers existed.")
                                       .arg(family.name);
    }
    return contribution;
}

} // namespace

QList<ReportPart> reliabilityParts()
{
    return {{"levels", Tr::tr("Chances, verdicts and the confidence gate"), writeChancesAndGate},
            {"reliability", Tr::tr("Reliability checks and compared runs"), writeChecks},
            {"families", Tr::tr("Test families"), writeFamilies}};
}

Section checksSection(const Evidence& evidence, const Checks& checks)
{
    return {Tr::tr("Reliability: %1").arg(evidence.sources()[checks.source].title()), allCheckBlocks(checks)};
}

Section chancesAndVerdictsSection(const Evidence& evidence, const QList<TopAnswers>& all)
{
    Section section{Tr::tr("Chances and verdicts")};
    QStringList shown;
    for (const TopAnswers& top : all) {
        const bool hasBoth = std::ranges::any_of(top.chancesAndVerdicts, [](const ChanceAndVerdictRow& row) {
            return row.decision && row.probability;
        });
        if (!top.isMain || !hasBoth || shown.contains(top.key))
            continue;
        shown << top.key;
        section.blocks << Heading{top.title};
        section.blocks += chanceAndVerdictBlocks(evidence, all, top.key);
    }
    return section;
}

Section gateSection(const Evidence& evidence, const QList<TopAnswers>& all, double threshold)
{
    Section section{Tr::tr("The confidence gate")};
    for (const TopAnswers& top : all) {
        if (!top.isMain || top.commitments.isEmpty())
            continue;
        section.blocks << Heading{gateTitle(evidence, top)}
                       << Paragraph{gateFinding(top, top.commitments[mainGateRow(top)], threshold)};
        section.blocks += gateTables(top, threshold);
    }
    if (!section.blocks.isEmpty())
        section.blocks.prepend(Paragraph{gateFormulaText(threshold)});
    return section;
}

Section comparisonSection(const Evidence& evidence, const RunComparison& comparison, bool withTexts)
{
    return {Tr::tr("“%1” against “%2”")
                .arg(runTitle(evidence, comparison.other), runTitle(evidence, comparison.reference)),
            comparisonBlocks(evidence, comparison, withTexts)};
}

Section familiesSection(const Evidence& evidence, const QList<FamilyResult>& families)
{
    Section section{Tr::tr("Test families")};
    for (const FamilyResult& family : families)
        section.blocks += familyBlocks(evidence, family);
    if (!families.isEmpty())
        section.blocks << Paragraph{
            Tr::tr("Every p-value outside these families and the batteries’ tests of bias is descriptive."),
            Paragraph::Small};
    return section;
}

} // namespace twinscope::reliability
