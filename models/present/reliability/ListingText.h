#pragma once

#include "studies/reliability/Listing.h"
#include "tables/TableData.h"

namespace twinscope::reliability {

QString itemText(const ListedText& listed);
/// "Another top answer; 0.1200 apart".
QString differenceText(const ListedText& listed);
QString topAnswerText(const ListedAnswer& answer);
TableData answersTable(const ListedText& listed);

} // namespace twinscope::reliability
