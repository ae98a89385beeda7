#include "design/ReportSettings.h"

#include <QLocale>

namespace twinscope {

QString paperName(Paper paper)
{
    return paper == Paper::A4 ? "a4" : "letter";
}

ReportSettings usualReportSettings()
{
    const QLocale::Territory country = QLocale().territory();
    const bool isLetter =
        country == QLocale::UnitedStates || country == QLocale::Canada || country == QLocale::Mexico;
    return {.paper = isLetter ? Paper::Letter : Paper::A4};
}

} // namespace twinscope
