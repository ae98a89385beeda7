#include "core/Tr.h"
#include "present/batteries/BatteryText.h"
#include "present/explorer/ExplorerReport.h"
#include "present/reliability/ReliabilityReport.h"
#include "present/report/AuditParts.h"
#include "present/report/Report.h"

namespace twinscope {

QList<ReportPart> reportParts()
{
    QList<ReportPart> parts;
    parts << heatmapPart();
    parts << traitsPart();
    parts << exclusionsPart();
    parts << shortlistPart();
    parts << impactPart();
    parts << starredPart();
    parts << ReportPart{"batteries", Tr::tr("Batteries"), writeBatteries};
    parts << reliability::reliabilityParts();
    parts << predictionsPart();
    parts << methodPart();
    parts << limitsPart();
    parts << provenancePart();
    return parts;
}

} // namespace twinscope
