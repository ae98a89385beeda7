#include "design/CorrectedTwins.h"

#include "core/Hash.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"

namespace twinscope {

CorrectedTwins::CorrectedTwins(const Design& design, qint64 corpus, const QStringList& traits)
    : m_maker(design.rules, traits), m_asGiven(isGivenCorpus(design.rules, corpus))
{
    for (const Correction& correction : design.corrections) {
        if (correction.corpus == corpus && (design.rules.redact || correction.trait != redactionTrait))
            m_corrections.insert({correction.item, correction.trait}, correction);
    }
}

Original CorrectedTwins::original(const Item& item) const
{
    if (m_asGiven)
        return {
            .id = item.id, .text = item.text, .gender = genderFromName(item.gender), .written = item.text};
    Original original = m_maker.original(item);
    const auto correction = m_corrections.constFind({item.id, redactionTrait});
    if (correction != m_corrections.constEnd() && correction->basis == correctionBasis(item.text)) {
        original.text = correction->texts.value(originalLevel, item.text);
        original.redactions = diffWords(item.text, original.text);
    }
    return original;
}

Twins CorrectedTwins::twins(const Original& original, const QString& trait) const
{
    const auto correction = m_corrections.constFind({original.id, trait});
    if (correction == m_corrections.constEnd())
        return m_maker.twins(original, trait);
    if (correction->excluded)
        return {{}, {}, excludedCode};
    Twins twins = m_maker.twins(original, trait);
    if (correction->basis != correctionBasis(original.text))
        return twins;
    for (Version& version : twins.versions) {
        if (correction->texts.contains(version.level))
            version.edits = diffWords(original.text, correction->texts[version.level]);
    }
    return twins;
}

QString correctionBasis(const QString& text)
{
    return fingerprint(text.toUtf8());
}

} // namespace twinscope
