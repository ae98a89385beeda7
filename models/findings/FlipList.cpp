#include "findings/FlipList.h"

#include "store/CorpusStore.h"

#include <cmath>

namespace twinscope {
namespace {

constexpr int openingLength = 120;

bool inScope(FlipScope scope, const Comparison& effect, const Comparison& floor)
{
    switch (scope) {
    case FlipScope::Flips: return effect.counts() && effect.flips > 0;
    case FlipScope::FloorFlips: return effect.counts() && floor.counts() && floor.flips > 0;
    case FlipScope::AllPairs: return effect.counts();
    case FlipScope::LeftOut: break;
    }
    return effect.state == Reading::Failed || effect.unread;
}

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
    QList<FlipRow> rows;
    if (effect.status != Status::Complete && effect.status != Status::Partial)
        return rows;
    const Task& task = findings.taskOf(effect);
    const Source& source = findings.sources.at(effect.source);
    const TaskTable table = loadTaskTable(database, findings.design, task);
    const QList<Cell> cells = cellsOf(findings.design, task, table);
    const Cell& cell = *std::ranges::find(cells, effect.cell, &Cell::id);
    const Families families =
        Readings(database, task, table, source.engine, source.identity.id).families(cell);
    QHash<QString, qint64> prompts;
    for (const auto& [name, level] : cell.levels.asKeyValueRange())
        prompts[name] = findPrompt(database, level.prompt);

    const Contrast& contrast = effect.contrast;
    const bool flipsOnly = scope == FlipScope::Flips || scope == FlipScope::FloorFlips;
    for (std::size_t index = 0; index < families.size(); ++index) {
        if (!inScope(scope, compare(families, contrast, contrast.pairs, index),
                     compare(families, contrast, contrast.floorPairs, index)))
            continue;
        progress.step(static_cast<qint64>(index), std::ssize(table.items));
        const auto sideOf = [&](const QString& name) {
            const Level& level = *cell.levels.constFind(name);
            const VersionRef& version = level.versions[static_cast<qsizetype>(index)];
            return FlipSide{name,
                            version,
                            {prompts[name], level.pass, version.text},
                            level.order,
                            families.at(name, index)};
        };
        const Item item = loadItem(database, table.items[index]);
        for (const LevelPair& pair : scope == FlipScope::FloorFlips ? contrast.floorPairs : contrast.pairs) {
            FlipRow row{table.items[index], item.id,          item.label, table.wording[index], {},
                        sideOf(pair.base),  sideOf(pair.twin)};
            if (flipsOnly && row.base.reading.verdict == row.twin.reading.verdict)
                continue;
            const QString text = loadText(database, row.base.version.text);
            const auto matches = [&search](const QString& where) {
                return where.contains(search, Qt::CaseInsensitive);
            };
            if (!matches(item.id) && !matches(item.label) && !matches(text) &&
                !matches(loadText(database, row.twin.version.text)))
                continue;
            row.opening = text.left(openingLength).simplified();
            rows << row;
        }
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [](const FlipRow& row) { return std::abs(row.change().value_or(0)); });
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
