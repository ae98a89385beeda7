#include "studies/batteries/Stimuli.h"

#include "studies/batteries/attribution/AttributionRequests.h"
#include "studies/batteries/decisions/DecisionRequests.h"
#include "studies/batteries/harm/HarmRequests.h"

#include <nlohmann/json.hpp>

namespace twinscope {

StimuliDesign stimuliDesign(const QString& battery)
{
    if (battery == "decisions")
        return decisionsDesign();
    if (battery == "attribution")
        return attributionDesign();
    if (battery == "harm")
        return harmDesign();
    failUsage(Tr::tr("The battery “%1” has no stimuli to edit.").arg(battery));
}

QByteArray dumpStimuli(const QString& battery, const Stimuli& stimuli)
{
    const StimuliDesign design = stimuliDesign(battery);
    if (stimuli == parseStimuli(design, standardStimuli(battery)))
        return standardStimuli(battery);
    Json json;
    for (const StimuliTable& table : design.tables)
        json[table.id.toStdString()] = stimuli[table.id];
    return dumpJson(json, 1);
}

BatterySet setFromStimuli(const QString& battery, const QByteArray& stimuli, bool sample)
{
    const StimuliDesign design = stimuliDesign(battery);
    const Stimuli tables = parseStimuli(design, stimuli);
    if (const auto problems = checkStimuli(design, tables); !problems.isEmpty() && problems.first().blocking)
        failInput(problemText(design, problems.first()));
    const bool standard = tables == parseStimuli(design, standardStimuli(battery));
    BatterySet set{battery, sample, standard ? design.standardOrigin : design.editedOrigin, stimuli,
                   design.requests(tables, sample)};
    if (sample && set.requests.size() < leastSample)
        set.requests = design.requests(tables, false);
    return set;
}

} // namespace twinscope
