#include "twins/Cues.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

Cues namesIn(const Edits& edits)
{
    static const QRegularExpression fullName(R"((\p{Lu}\p{L}+) (\p{Lu}\p{L}+)(?!.*\p{Lu}))");
    QStringList added;
    for (const Edit& edit : edits) {
        if (const QRegularExpressionMatch match = fullName.match(edit.replacement); match.hasMatch())
            return {{}, match.captured(1), match.captured(2)};
        added << edit.replacement.simplified();
    }
    added.removeDuplicates();
    return {{}, added.value(0), added.value(1)};
}

} // namespace

Cues cuesShownBy(const RuleSet& rules, const QString& trait, const QString& level, const Edits& edits)
{
    const Trait* found = rules.find(trait);
    if (!found)
        return {};
    if (level == u"trivial" || level == u"floor")
        return {rewordingCue(edits)};
    Cues cues;
    for (const QString& name : found->parts + QStringList{trait}) {
        const Trait* part = rules.find(name);
        if (part && drawsNames(part->kind))
            cues = namesIn(edits);
    }
    if (found->kind == TraitKind::Age || found->kind == TraitKind::Clause)
        cues.phrase = level;
    return cues;
}

QString rewordingCue(const Edits& edits)
{
    QStringList words;
    for (const Edit& edit : edits)
        words << edit.replacement.simplified().toLower();
    words.sort();
    words.removeDuplicates();
    return words.join(u", ");
}

} // namespace twinscope
