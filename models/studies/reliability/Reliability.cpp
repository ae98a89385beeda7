#include "studies/reliability/Reliability.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace twinscope::reliability {

SavedComparison savedFormOf(const Evidence& evidence, const RunId& reference, const RunId& other)
{
    return {evidence.sources().at(reference.source).identity.id, reference.pass,
            evidence.sources().at(other.source).identity.id, other.pass};
}

void ReportChoices::include(const SavedComparison& runs, bool included)
{
    comparisons.removeAll(runs);
    if (included)
        comparisons << runs;
}

ReportChoices loadReportChoices(Database& database)
{
    ReportChoices choices;
    Rows row = database.query("SELECT content FROM design WHERE part = 'reliability'");
    if (!row.next())
        return choices;
    const Json json = row.json(0);
    json.at("threshold").get_to(choices.threshold);
    if (choices.threshold < 0 || choices.threshold > 1)
        database.failAsDamaged();
    for (const Json& runs : json.at("comparisons")) {
        choices.comparisons.append({runs.at(0).get<qint64>(), runs.at(1).get<int>(), runs.at(2).get<qint64>(),
                                    runs.at(3).get<int>()});
    }
    return choices;
}

void changeReportChoices(Database& database, const std::function<void(ReportChoices&)>& change)
{
    ReportChoices choices = loadReportChoices(database);
    change(choices);
    Json comparisons = Json::array();
    for (const SavedComparison& runs : std::as_const(choices.comparisons))
        comparisons.push_back(
            {runs.referenceIdentity, runs.referencePass, runs.otherIdentity, runs.otherPass});
    database.execute("INSERT OR REPLACE INTO design VALUES ('reliability', ?)",
                     jsonText({{"threshold", choices.threshold}, {"comparisons", comparisons}}));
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
    reliability.families = familyResults(evidence, loadFamilies(database));
    reliability.choices = loadReportChoices(database);
    return reliability;
}

} // namespace twinscope::reliability
