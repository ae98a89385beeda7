#include "widgets/DateField.h"

#include "tables/CellDate.h"
#include "widgets/Parts.h"

namespace twinscope {

DateField::DateField(const char* name, const QString& title)
{
    named(this, name, title);
    setPlaceholderText(tr("Year-month-day, such as 2026-03-31"));
}

QDate DateField::date() const
{
    const QDate dayFirst = dateIn(text().trimmed(), true);
    const QDate monthFirst = text().contains(u'.') ? QDate() : dateIn(text().trimmed(), false);
    if (!dayFirst.isValid())
        return monthFirst;
    return !monthFirst.isValid() || monthFirst == dayFirst ? dayFirst : QDate();
}

} // namespace twinscope
