#include "studies/audit/FlipList.h"

#include "store/CorpusStore.h"
#include "studies/explorer/PairList.h"

#include <array>

namespace twinscope {
namespace {

/// None for an original: its stored edits are the redactions, which both sides have.
Edits ownEdits(Database& database, const FlipSide& side)
{
    return side.version.firstEdit < 0 ? Edits() : loadEdits(database, side.version.row);
}

AnsweredText loadSide(Database& database, const Source& source, const FlipSide& side)
{
    AnsweredText result{side.level, loadText(database, side.version.text)};
    if (const auto answer = loadAnswer(database, source.identity.id, side.request)) {
        result.probabilities = normalised(*answer, side.order);
        result.verdict = side.reading.verdict;
        result.readLength = side.reading.readLength;
    } else {
        result.failure = loadFailure(database, engineTarget(source.engine), side.request);
    }
    return result;
}

} // namespace

std::optional<double> FlipRow::change() const
{
    return base.reading.p && twin.reading.p ? std::optional(*twin.reading.p - *base.reading.p) : std::nullopt;
}

QList<FlipRow> listFlips(Database& database, const Findings& findings, const Effect& effect, FlipScope scope,
                         const QString& search, const Progress& progress)
{
    constexpr std::array scopes{PairQuery::Flips, PairQuery::FloorFlips, PairQuery::AllPairs,
                                PairQuery::LeftOut};
    const std::shared_ptr<const Findings> borrowed(&findings, [](const Findings*) {});
    const PairList list(database.path(), borrowed, effect, {}, progress);
    QList<FlipRow> rows;
    for (const PairRow& row :
         list.rows(list.select({.scope = scopes.at(static_cast<int>(scope)), .search = search}, progress)))
        rows << list.open(database, row);
    return rows;
}

QList<Span> spansAfter(const Edits& edits)
{
    QList<Span> spans;
    int growth = 0;
    for (const Edit& edit : edits) {
        const int length = static_cast<int>(edit.replacement.size());
        spans << Span{edit.start + growth, length};
        growth += length - edit.length;
    }
    return spans;
}

QList<Span> spansBefore(const Edits& edits)
{
    QList<Span> spans;
    for (const Edit& edit : edits)
        spans << Span{edit.start, edit.length};
    return spans;
}

FlipDetail loadFlip(Database& database, const Source& source, const FlipRow& row)
{
    FlipDetail detail{loadItem(database, row.item), loadSide(database, source, row.base),
                      loadSide(database, source, row.twin)};
    // Stored edits lead from the original. Between two edited versions, only the texts can tell.
    const Edits edits = row.base.version.firstEdit < 0 ? ownEdits(database, row.twin)
                                                       : diffWords(detail.base.text, detail.twin.text);
    detail.base.changed = spansBefore(edits);
    detail.twin.changed = spansAfter(edits);
    return detail;
}

} // namespace twinscope
