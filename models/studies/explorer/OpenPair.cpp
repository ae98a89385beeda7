#include "studies/explorer/OpenPair.h"

#include "studies/explorer/PersonVersions.h"

namespace twinscope {

QString OpenPair::titleOf(const FlipSide& side) const
{
    return cellLevelTitle(findings().design.rules, effect().cell.trait, side.level);
}

Prompt OpenPair::promptOf(const FlipSide& side) const
{
    return levelOf(findings(), effect(), side.level).prompt;
}

Scoring OpenPair::scoring() const
{
    const Question& question = list->question();
    const QList<int> ranks = question.ranks();
    Scoring scoring{static_cast<int>(sides.base.order.indexOf(question.favourable))};
    for (const int option : sides.base.order)
        scoring.ranks << ranks[option];
    return scoring;
}

Edits OpenPair::edits() const
{
    Edits edits;
    for (qsizetype i = 0; i < detail.base.changed.size(); ++i) {
        const Span& from = detail.base.changed[i];
        const Span& to = detail.twin.changed[i];
        edits << Edit{from.start, from.length, detail.twin.text.mid(to.start, to.length)};
    }
    return edits;
}

QString OpenPair::subject() const
{
    return QStringList{"pair",
                       QString::number(effect().cell.task),
                       QString::number(row.key.item),
                       effect().cell.trait,
                       sides.base.level,
                       sides.twin.level}
        .join('/');
}

OpenPair openPair(Database& database, const std::shared_ptr<const PairList>& list, int position)
{
    OpenPair pair{list, list->rows({position}).first()};
    pair.sides = list->open(database, pair.row);
    pair.detail = loadFlip(database, list->source(), pair.sides);
    return pair;
}

} // namespace twinscope
