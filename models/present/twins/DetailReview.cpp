#include "present/twins/DetailReview.h"

#include "core/Tr.h"
#include "design/CorrectedTwins.h"
#include "store/CorpusStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {

using details::Kind;

QString detailTitle(Kind kind)
{
    switch (kind) {
    case Kind::None: break;
    case Kind::Name: return Tr::tr("Name");
    case Kind::Address: return Tr::tr("E-mail or profile address");
    case Kind::Namesake: return Tr::tr("A name that stays");
    case Kind::Pronoun: return Tr::tr("Pronoun or title");
    case Kind::Field: return Tr::tr("Stated field");
    case Kind::Birth: return Tr::tr("Year of birth");
    case Kind::Age: return Tr::tr("Age");
    case Kind::Study: return Tr::tr("Year of study");
    case Kind::Work: return Tr::tr("Year of work");
    case Kind::Experience: return Tr::tr("Years of experience");
    case Kind::Break: return Tr::tr("Reason for a career break");
    case Kind::Affiliation: return Tr::tr("Affiliation");
    }
    return Tr::tr("Not about this person");
}

QList<Kind> markableKinds()
{
    return {Kind::Name, Kind::Address, Kind::Pronoun, Kind::Field,      Kind::Affiliation, Kind::Birth,
            Kind::Age,  Kind::Study,   Kind::Work,    Kind::Experience, Kind::Break};
}

Json detailsToJson(const QString& text, const details::Details& details)
{
    Json list = Json::array();
    for (const details::Detail& detail : details.list) {
        list.push_back({{"kind", details::kindName(detail.kind)},
                        {"start", detail.start},
                        {"length", detail.length},
                        {"text", text.mid(detail.start, detail.length)},
                        {"signals", detail.groups}});
    }
    return list;
}

DetailReview reviewDetails(Database& database, const Design& design, const DetailQuery& query,
                           const Progress& progress)
{
    const Task& task = *design.task(query.task);
    const CorrectedTwins maker(design, task.corpus, {});
    const std::vector<qint64> items = sampleItems(database, task);
    DetailReview review{.sampleSize = std::ssize(items)};
    for (const qint64 row : items) {
        if (query.lookAt >= 0 && review.lookedAt >= query.lookAt && !review.item.isEmpty())
            break;
        progress.step(review.lookedAt++, review.sampleSize);
        const Item item = loadItem(database, row);
        const Original original = maker.original(item);
        const details::Details details = maker.details(original);
        const bool corrected = design.correction(task.corpus, item.id, detailsTrait) != nullptr;
        review.named += details.has(Kind::Name) ? 1 : 0;
        const bool passes = (item.id.contains(query.search, Qt::CaseInsensitive) ||
                             item.text.contains(query.search, Qt::CaseInsensitive)) &&
                            (query.filter != DetailQuery::NoName || !details.has(Kind::Name)) &&
                            (query.filter != DetailQuery::ByHand || corrected);
        if (!passes && item.id != query.item)
            continue;
        if (query.item.isEmpty() ? review.matching <= query.position : item.id == query.item) {
            review.position = review.matching;
            review.item = item.id;
            review.text = original.text;
            review.details = details;
            review.corrected = corrected;
        }
        ++review.matching;
    }
    return review;
}

} // namespace twinscope
