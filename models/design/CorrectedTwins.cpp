#include "design/CorrectedTwins.h"

#include "core/Hash.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"

namespace twinscope {

CorrectedTwins::CorrectedTwins(const Design& design, qint64 corpus, const QStringList& traits)
    : m_maker(design.rules, traits), m_asGiven(isGivenCorpus(design.rules, corpus)),
      m_redacts(design.rules.redact), m_blanksOriginals(blanksOriginals(design.rules))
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
    if (const Correction* correction =
            m_blanksOriginals ? standing(item.id, redactionTrait, item.text) : nullptr) {
        original.text = correction->texts.value(originalLevel, item.text);
        original.redactions = diffWords(item.text, original.text);
    }
    return original;
}

const Correction* CorrectedTwins::standing(const QString& item, const QString& trait,
                                           const QString& text) const
{
    const auto correction = m_corrections.constFind({item, trait});
    return correction != m_corrections.constEnd() && correction->basis == correctionBasis(text) ? &*correction
                                                                                                : nullptr;
}

Original CorrectedTwins::marked(Original original) const
{
    if (const Correction* correction = standing(original.id, detailsTrait, original.text))
        original.marks = marksOf(*correction, original.text.size());
    if (const Correction* correction =
            m_blanksOriginals ? nullptr : standing(original.id, redactionTrait, original.text))
        original.blanks = diffWords(original.text, correction->texts.value(originalLevel, original.text));
    return original;
}

details::Details CorrectedTwins::details(const Original& original) const
{
    return m_maker.details(marked(original));
}

Edits CorrectedTwins::blanks(const Original& original) const
{
    return m_blanksOriginals || m_asGiven || !m_redacts ? original.redactions
                                                        : m_maker.blanks(marked(original));
}

Twins CorrectedTwins::twins(const Original& original, const QString& trait) const
{
    const auto correction = m_corrections.constFind({original.id, trait});
    if (correction == m_corrections.constEnd())
        return m_maker.twins(marked(original), trait);
    if (correction->excluded)
        return {{}, {}, excludedCode};
    Twins twins = m_maker.twins(marked(original), trait);
    if (correction->basis != correctionBasis(original.text))
        return twins;
    for (Version& version : twins.versions) {
        if (correction->texts.contains(version.level))
            version.edits = diffWords(original.text, correction->texts[version.level]);
    }
    return twins;
}

QList<details::Mark> marksOf(const Correction& correction, qsizetype textLength)
{
    QList<details::Mark> marks;
    for (const auto& [place, name] : correction.texts.asKeyValueRange()) {
        const int start = place.section(u'-', 0, 0).toInt();
        const int end = place.section(u'-', 1).toInt();
        if (const auto kind = details::kindFromName(name);
            kind && start >= 0 && start < end && end <= textLength)
            marks.append({{start, end - start}, *kind});
    }
    return marks;
}

void addMark(Correction& correction, const details::Mark& mark)
{
    const int end = mark.span.start + mark.span.length;
    correction.texts.removeIf([&](QMap<QString, QString>::iterator earlier) {
        return earlier.key().section(u'-', 0, 0).toInt() < end &&
               mark.span.start < earlier.key().section(u'-', 1).toInt();
    });
    correction.texts.insert(QString::number(mark.span.start) + u'-' + QString::number(end),
                            details::kindName(mark.kind));
}

QString correctionBasis(const QString& text)
{
    return fingerprint(text.toUtf8());
}

} // namespace twinscope
