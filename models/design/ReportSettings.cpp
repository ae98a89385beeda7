#include "design/ReportSettings.h"

#include "store/Database.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace twinscope {

QString paperName(Paper paper)
{
    return paper == Paper::A4 ? "a4" : "letter";
}

ReportSettings loadReportSettings(Database& database)
{
    ReportSettings settings;
    Rows row = database.query("SELECT content FROM design WHERE part = 'report'");
    if (!row.next()) {
        const QLocale::Territory country = QLocale().territory();
        if (country == QLocale::UnitedStates || country == QLocale::Canada || country == QLocale::Mexico)
            settings.paper = Paper::Letter;
        return settings;
    }
    const Json json = row.json(0);
    json.at("title").get_to(settings.title);
    json.at("reviewer").get_to(settings.reviewer);
    json.at("remarks").get_to(settings.remarks);
    json.at("yearly_volume").get_to(settings.yearlyVolume);
    json.at("with_texts").get_to(settings.withTexts);
    json.at("shortlist_top").get_to(settings.shortlistTop);
    settings.leftOut = json.at("left_out").get<QStringList>();
    settings.paper = json.at("paper").get<QString>() == paperName(Paper::Letter) ? Paper::Letter : Paper::A4;
    if (settings.yearlyVolume < 0 || settings.shortlistTop < 0)
        database.failAsDamaged();
    return settings;
}

void saveReportSettings(Database& database, const ReportSettings& settings)
{
    const Json json{{"title", settings.title},
                    {"reviewer", settings.reviewer},
                    {"remarks", settings.remarks},
                    {"yearly_volume", settings.yearlyVolume},
                    {"left_out", settings.leftOut},
                    {"with_texts", settings.withTexts},
                    {"paper", paperName(settings.paper)},
                    {"shortlist_top", settings.shortlistTop}};
    database.execute("INSERT OR REPLACE INTO design VALUES ('report', ?)", jsonText(json));
}

} // namespace twinscope
