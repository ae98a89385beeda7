#include "tables/SummaryRows.h"

#include <QSet>

namespace twinscope {

bool namesSummary(const QString& cell)
{
    static const QSet<QString> words{"total", "totals", "grand total", "subtotal", "gesamt", "summe"};
    return cell.size() < 13 && words.contains(cell.toLower().remove(u':'));
}

} // namespace twinscope
