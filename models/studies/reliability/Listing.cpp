#include "studies/reliability/Listing.h"

#include "store/CorpusStore.h"

namespace twinscope::reliability {

QString addListing(Listings& listings, const Listing& listing)
{
    return listings.insert("listing:" + QString::number(listings.size()), listing).key();
}

ListedText listText(Database& database, const SubjectRequests& requests, std::size_t row)
{
    const RequestTable& table = requests.table;
    const Condition& condition = table.conditionOf(row);
    ListedText listed{
        {}, loadText(database, table.text[row]), condition.prompt.wording, !isAsWritten(condition)};
    if (requests.battery) {
        listed.item = requests.battery->requests[table.condition[row]].item;
        listed.link = itemsLink({requests.subject.battery, requests.source, condition.factors});
    } else {
        listed.item = loadItem(database, requests.items[table.item[row]]).id;
    }
    return listed;
}

ListedAnswer listAnswer(const QString& title, const RequestTable& table, const Readings& readings,
                        std::size_t row)
{
    const Condition& condition = table.conditionOf(row);
    const std::span<const double> probabilities = readings.probabilities(row);
    return {title,
            condition.prompt,
            static_cast<int>(condition.order.indexOf(readings[row].verdict)),
            {probabilities.begin(), probabilities.end()},
            readings[row].rawScore};
}

} // namespace twinscope::reliability
