#include "twins/Redaction.h"

#include "twins/Contrast.h"

#include <QHash>

#include <algorithm>

namespace twinscope::traits {

using namespace english;
namespace sense = names::sense;

namespace {

quint32 senseOfKind(const QString& kind)
{
    static const QHash<QString, quint32> senses{{"title", sense::Title},
                                                {"female-title", sense::Title | sense::Female},
                                                {"male-title", sense::Title | sense::Male},
                                                {"institution", sense::Institution},
                                                {"place", sense::Place},
                                                {"relation", sense::Relation},
                                                {"job", sense::Job}};
    return senses.value(kind);
}

quint32 senseOfFirstName(const QStringList& row)
{
    quint32 senses = sense::FirstName;
    if (const Gender gender = genderFromName(row.value(1)); gender != Gender::Unknown)
        senses |= gender == Gender::Female ? sense::Female : sense::Male;
    const QString also = row.value(2);
    if (also == u"word")
        senses |= sense::AlsoWord;
    return also.isEmpty() ? senses : senses | sense::AlsoSurname;
}

} // namespace

names::NameFinder nameFinderOf(const Trait& redaction)
{
    names::WordSenses senses;
    for (const QStringList& row : redaction.tables.value("context"))
        senses.add(row.value(0), senseOfKind(row.value(1)));
    for (const QStringList& row : redaction.tables.value("first-names"))
        senses.add(row.value(0), senseOfFirstName(row));
    return {std::move(senses), redaction.tables.value("protected")};
}

Edits redactionsOf(const names::NameContext& context, const names::NameFinder& finder)
{
    static const QString blank = blankedName.toString();
    Edits edits;
    for (const names::NameMention& mention : finder.mentions(context)) {
        bool first = true;
        for (int i = mention.first; mention.sure && i < mention.surname; ++i) {
            const Word& word = context.word(i);
            if (word.length == 1)
                continue;
            // A later given name that is in no table may be a former surname, and gives no gender away.
            if (!word.blanked() && (first || context.is(i, sense::FirstName)))
                edits.append({word.start, word.length, blank});
            first = false;
        }
    }
    return edits;
}

Edits withOwnerBlanked(const Edits& blanks, const details::Details& details)
{
    Edits own;
    for (const details::Detail& detail : details.list) {
        const auto isWithin = [&detail](const Edit& edit) {
            return detail.overlaps({edit.start, edit.length});
        };
        const bool missed = detail.kind == details::Kind::Name &&
                            detail.form.contains(QChar(details::slot::given)) &&
                            std::ranges::none_of(blanks, isWithin);
        if (missed || detail.kind == details::Kind::Address)
            appendEdit(own, {detail.start, detail.length, blankedName.toString()});
    }
    return overlayEdits(blanks, own);
}

Original blanked(Original original, Edits blanks)
{
    original.written = original.text;
    original.redactions = std::move(blanks);
    original.text = applyEdits(original.text, original.redactions);
    return original;
}

Twins onWrittenText(Twins twins, const Original& blanked)
{
    if (twins.versions.isEmpty())
        return twins;
    for (Version& version : twins.versions) {
        version.cues = Cues{version.level == u"trivial" ? rewordingCue(version.edits) : QString()};
        version.edits = chainEdits(blanked.written, blanked.redactions, version.edits);
    }
    for (Doubt& doubt : twins.doubts)
        doubt.start = positionBefore(blanked.redactions, doubt.start);
    twins.versions.append({blankedLevel, blanked.redactions});
    twins.shared = blanked.redactions;
    return twins;
}

Words unblankedWords(const Original& original)
{
    Words words(original.text, Split::Names);
    int i = 0;
    int shift = 0;
    for (const Edit& redaction : original.redactions) {
        while (i < words.size() && words[i].start < redaction.start + shift)
            ++i;
        const QStringView written = QStringView(original.written).mid(redaction.start, redaction.length);
        if (words[i].blanked() && redaction.replacement == blankedName && !written.isEmpty())
            words.unblank(i, written);
        shift += int(redaction.replacement.size()) - redaction.length;
    }
    return words;
}

} // namespace twinscope::traits
