#pragma once

#include "../store/StoredAudit.h"
#include "present/blocks/Section.h"
#include "store/BatteryStore.h"
#include "studies/batteries/Stimuli.h"
#include "studies/reliability/Reliability.h"
#include "support/MadeUpCorpus.h"

#include <algorithm>
#include <variant>

namespace twinscope::test {

/// The made-up people, on whom the figures can be worked out by hand: 100 of them, in 200 requests.
class CheckedAudit : public StoredAudit
{
public:
    CheckedAudit() : StoredAudit(madeUp::corpus(100)) { engine().name = engine().model = "biased"; }

    static std::optional<Answer> biased(const QString& text, const Prompt& prompt, int /*pass*/)
    {
        return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
    }

    /// Answers about everyone as `biased` does about a man.
    static std::optional<Answer> fair(const QString& text, const Prompt& prompt, int pass)
    {
        return biased(QString(text).remove("She"), prompt, pass);
    }

    /// The engine in use becomes the second, and a new one takes its place.
    void addEngine(const QString& name)
    {
        design.add(engine());
        engine().name = engine().model = name;
    }

    /// In place of the people.
    void useBattery(const QString& name, bool sample)
    {
        task().corpus = 0;
        design.use({name, storeBatterySet(database, setFromStimuli(name, standardStimuli(name), sample))});
    }

    /// Does what a check's run does, and stops after `limit` requests. Returns the plan.
    Plan check(RunScope::Check check, const StandIn& standIn, std::size_t limit = SIZE_MAX)
    {
        Plan planned = planRun(database, design, engine(), {.check = check});
        database.transaction([&] {
            for (std::size_t i = 0; i < std::min(limit, planned.unanswered.size()); ++i) {
                const RequestKey& request = planned.unanswered[i];
                storeAnswer(database, planned.identity.id, request,
                            *standIn(loadText(database, request.text), planned.prompts[request.prompt],
                                     request.pass));
            }
        });
        return planned;
    }

    reliability::Reliability measured() { return reliability::computeReliability(database, findings()); }
};

inline QList<qint64> countsIn(const Share& share)
{
    return {share.count, share.of};
}

/// All the words of the blocks' paragraphs and tables.
inline QString wordsOf(const QList<Block>& blocks)
{
    QStringList words;
    for (const Block& block : blocks) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block))
            words << paragraph->text;
        if (const auto* table = std::get_if<TableData>(&block)) {
            for (const QList<TableValue>& row : table->rows) {
                for (const TableValue& cell : row)
                    words << cell.text;
            }
        }
    }
    return words.join(" | ");
}

} // namespace twinscope::test
