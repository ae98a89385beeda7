#include "studies/reliability/Reliability.h"

#include "store/TestFamilyStore.h"

namespace twinscope::reliability {

SavedComparison savedFormOf(const Evidence& evidence, const RunId& reference, const RunId& other)
{
    return {evidence.sources().at(reference.source).identity.id, reference.pass,
            evidence.sources().at(other.source).identity.id, other.pass};
}

QList<RunId> Reliability::runs() const
{
    QList<RunId> all;
    for (const int source : evidence.answering())
        all.append({source, 0});
    for (const int source : evidence.answering()) {
        if (!checks[source].secondPasses.isEmpty())
            all.append({source, secondPass});
    }
    return all;
}

Reliability computeReliability(Database& database, const Findings& findings, const Progress& progress)
{
    Reliability reliability{gatherEvidence(database, findings, progress)};
    const Evidence& evidence = reliability.evidence;
    for (int source = 0; source < evidence.sources().size(); ++source)
        reliability.checks << measureChecks(database, evidence, source, progress);
    reliability.topAnswers = loadTopAnswers(database, evidence, progress);
    reliability.families = familyResults(evidence, loadTestFamilies(database));

    return reliability;
}

} // namespace twinscope::reliability
