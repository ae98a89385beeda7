#pragma once

#include "store/PairTable.h"
#include "studies/explorer/EffectAnswers.h"
#include "studies/explorer/Probes.h"

namespace twinscope {

/// The pairs behind one effect, as they stood when the list was made.
class PairList : public PairTable
{
public:
    /// `effect` is one of the findings'. Only the list of a complete effect is cached.
    PairList(const QString& path, const std::shared_ptr<const Findings>& findings, const Effect& effect,
             const PairCache& cache = {}, const Progress& progress = {});

    const std::shared_ptr<const Findings>& findings() const { return m_findings; }
    const Effect& effect() const { return m_effect; }
    const Source& source() const { return m_findings->sources.at(m_effect.source); }
    const Question& question() const { return m_findings->taskOf(m_effect).question; }

    /// Whether it lists this comparison, though answers may have come since. It does not block.
    bool isAbout(const Findings& findings, const Effect& effect) const;
    /// Whether it also has every answer that this effect has.
    bool isCurrent(const Findings& findings, const Effect& effect) const;

private:
    std::shared_ptr<const Findings> m_findings;
    const Effect& m_effect;
};

/// One pair of a list, with its texts and answers.
struct OpenPair : PairDetail {
    std::shared_ptr<const PairList> list;
    PairRow row;

    const Findings& findings() const { return *list->findings(); }
    const Effect& effect() const { return list->effect(); }

    QString titleOf(const PairSide& side) const;
    Prompt promptOf(const PairSide& side) const;

    /// How to read answers to the base side's prompt.
    Scoring scoring() const;

    /// Names the pair whatever the engine, wording or list, so that its trials stay with it.
    QString subject() const;
};

OpenPair openPair(Database& database, const std::shared_ptr<const PairList>& list, int position);

} // namespace twinscope
