#include "present/erasure/ChangedCorrections.h"

#include "requests/RankingRequests.h"
#include "store/DesignStore.h"
#include "studies/earlier/EarlierFindings.h"
#include "studies/explorer/ExclusionCheck.h"

namespace twinscope {

void changeCorrections(Database& database, const CorrectionsChange& change, const Progress& progress)
{
    changeRegisteredCorrections(database, change);
    const Design before = loadDesign(database);
    Design after = before;
    change(after.corrections);
    if (after.corrections == before.corrections)
        return;

    Findings findings = computeFindings(database, before, progress);
    // The report also gives the figures as they were before answered twins were excluded.
    QList<Design> designs{before};
    if (const ExclusionCheck check = checkExclusions(database, findings, {}, progress); !check.late.isEmpty())
        designs << check.with.design;
    renameVersionInputs(database, designs, change);
    ranking::renameLists(database, before, after);

    const QList<ComparisonKey> oldKeys = comparisonKeys(findings);
    findings.design = after;
    const QList<ComparisonKey> newKeys = comparisonKeys(findings);
    QHash<QString, QString> names;
    for (qsizetype i = 0; i < oldKeys.size(); ++i)
        names.insert({{oldKeys[i].inputs, newKeys[i].inputs}, {oldKeys[i].setting, newKeys[i].setting}});
    renameFindingRecords(database, names);
    writeDesign(database, after);
}

} // namespace twinscope
