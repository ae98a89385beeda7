#pragma once

#include "twins/TwinMaker.h"

namespace twinscope::test {

/// The standard rules with `--keep-names`, under which gender is a swap of words in the text as written.
inline RuleSet rulesKeepingNames()
{
    RuleSet rules = standardRules();
    rules.redact = false;
    return rules;
}

/// As a project of an earlier format has them, with first names blanked in the originals.
inline RuleSet rulesWithoutDetails()
{
    RuleSet rules = standardRules();
    rules.traits.removeIf(
        [](const Trait& trait) { return trait.name == detailsTrait || trait.name == u"pronouns"; });
    return rules;
}

/// Each level's text, or the reason under "ineligible".
inline QMap<QString, QString> textsOf(const TwinMaker& maker, const QString& trait, const Item& item)
{
    const Original original = maker.original(item);
    const Twins twins = maker.twins(original, trait);
    QMap<QString, QString> texts;
    for (const Version& version : twins.versions)
        texts[version.level] = applyEdits(original.text, version.edits);
    if (!twins.ineligible.isEmpty())
        texts["ineligible"] = twins.ineligible;
    return texts;
}

inline QMap<QString, QString> textsOf(const RuleSet& rules, const QString& trait, const Item& item)
{
    return textsOf(TwinMaker(rules, {trait}), trait, item);
}

/// The text at `level`, or the reason why there is none.
inline QString twinOf(const RuleSet& rules, const QString& trait, const QString& level, const QString& text,
                      const QString& gender = {})
{
    const auto texts = textsOf(rules, trait, {"1", text, {}, gender});
    return texts.value(level, texts.value("ineligible"));
}

} // namespace twinscope::test
