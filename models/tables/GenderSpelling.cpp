#include "tables/GenderSpelling.h"

#include "tables/Item.h"

#include <QSet>

namespace twinscope {

Gender genderFromSpelling(const QString& cell)
{
    static const QSet<QString> female{"f",     "w",        "female", "females", "fem",   "woman",
                                      "women", "feminine", "she",    "sheher",  "femme", "weiblich"};
    static const QSet<QString> male{"m",         "male", "males", "masc",  "man",     "men",
                                    "masculine", "he",   "hehim", "homme", "mannlich"};
    const QString key = columnKey(cell);
    if (female.contains(key))
        return Gender::Female;
    return male.contains(key) ? Gender::Male : Gender::Unknown;
}

bool spellsGender(const QString& cell)
{
    return cell.size() < 40 && genderFromSpelling(cell) != Gender::Unknown;
}

} // namespace twinscope
