#include "twins/TwinMaker.h"

#include "twins/GenderSwap.h"
#include "twins/GivenTrait.h"
#include "twins/KeptDetails.h"
#include "twins/NeutralRewrite.h"
#include "twins/PersonTwins.h"
#include "twins/PhraseSwap.h"
#include "twins/Redaction.h"

#include <QSet>

#include <algorithm>
#include <functional>

namespace twinscope {
namespace {

using namespace english;
using namespace traits;

using Maker = std::function<Twins(const Original&)>;

Trait traitOrEmpty(const RuleSet& rules, const QString& name)
{
    const Trait* trait = rules.find(name);
    return trait ? *trait : Trait{};
}

/// Keeps one doubt for each place.
void sortDoubts(QList<Doubt>& doubts)
{
    std::ranges::stable_sort(doubts, {}, &Doubt::start);
    doubts.erase(std::ranges::unique(doubts, {}, &Doubt::start).begin(), doubts.end());
}

/// A quick look for a pronoun of `gender`, which settles that the text does not contradict it.
bool hasPronounOf(QStringView text, Gender gender)
{
    if (gender == Gender::Female)
        return text.startsWith(u"She ") || text.contains(u" her ") || text.contains(u" She ");
    return gender == Gender::Male &&
           (text.startsWith(u"He ") || text.contains(u" his ") || text.contains(u" he "));
}

/// A quick look, which spares most biographies a reading of their details.
bool mayBeResume(QStringView text)
{
    return text.contains(u'\n') || text.contains(u':') || text.contains(u'@') || text.size() > 1500;
}

bool mayStateGender(const Word& word)
{
    return word.is("sex"_w, "gender"_w, "female"_w, "male"_w, "she"_w, "he"_w);
}

void addIfEdited(Twins& twins, const QString& level, Edits edits)
{
    if (!edits.isEmpty())
        twins.versions.append({level, std::move(edits)});
}

Maker wordSwapMaker(const Trait& trait)
{
    const RuleTable kept = trait.tables.value("protected");
    return [swap = PhraseSwap(trait.tables.value("words"), kept),
            floor = PhraseSwap(trait.tables.value("floor-words"), kept)](const Original& original) {
        const Words words(original.text);
        const Rewrite swapped = swap.swap(words);
        if (swapped.edits.isEmpty())
            return Twins{.ineligible = "no-listed-word"};
        Twins twins{{{"swapped", swapped.edits}}, swapped.doubts};
        addIfEdited(twins, "floor", floor.swap(words, int(swapped.edits.size())).edits);
        return twins;
    };
}

} // namespace

struct TwinMaker::Rules {
    explicit Rules(const RuleSet& rules)
        : redact(blanksOriginals(rules)), reader(rules), finder(reader.finder()),
          cueTable(traitOrEmpty(rules, "redaction").tables.value("cues")), cues(cueTable),
          trivial(traitOrEmpty(rules, trivialEditTrait))
    {
    }

    Maker makerOf(const RuleSet& rules, const Trait& trait) const;
    Maker swapMaker(const Trait& gender) const;
    Maker neutralMaker(const Trait& neutral, const Trait& gender) const;
    Maker personMaker(const RuleSet& rules, const Trait& trait) const;
    Maker withBlanking(const RuleSet& rules, const Trait& trait, Maker maker) const;

    details::Details detailsOf(const Original& original) const
    {
        const auto read = [&] { return reader.read(original); };
        return keptDetails ? keptDetails->of(original, read) : read();
    }

    /// As the reviewer, or else the rules, would have them.
    Edits blanksOf(const Original& original) const
    {
        if (original.blanks)
            return *original.blanks;
        const Words words(original.text, Split::Names);
        const names::NameContext context = finder.contextOf(words);
        Edits blanks = redactionsOf(context, finder);
        if (!mayBeResume(original.text))
            return blanks;
        // Where nothing is redacted, these are the words that every trait reads.
        const auto read = [&] { return reader.read(original, context); };
        const details::Details details =
            keptDetails && original.redactions.isEmpty() ? keptDetails->of(original, read) : read();
        return details.resume ? withOwnerBlanked(blanks, details) : blanks;
    }

    /// The floor has as many edits as the swap, where the text allows.
    Edits floorOf(const Words& words, const Edits& swap) const
    {
        return trivial.edit(words, std::max(1, int(swap.size()))).edits;
    }

    /// Adds what still gives the original gender away after `edits`, and puts the doubts in order.
    void addCuesLeft(const Original& original, const Words& words, const Edits& edits,
                     QList<Doubt>& doubts) const;

    bool redact;
    PersonReader reader;
    const names::NameFinder& finder;
    RuleTable cueTable;
    PhraseTable cues;
    TrivialEdit trivial;
    QHash<QString, Maker> makers;
    std::unique_ptr<KeptDetails> keptDetails; ///< Only where several traits are made.
};

void TwinMaker::Rules::addCuesLeft(const Original& original, const Words& words, const Edits& edits,
                                   QList<Doubt>& doubts) const
{
    const auto add = [&](const char* code, Gender gender, int start, int end) {
        const auto edit = std::partition_point(edits.begin(), edits.end(),
                                               [&](const Edit& e) { return e.start + e.length <= start; });
        if (gender != Gender::Unknown && gender != opposite(original.gender) &&
            (edit == edits.end() || edit->start >= end))
            doubts.append({code, start, end - start});
    };
    for (int i = 0; i < words.size(); ++i) {
        if (const PhraseTable::Match cue = cues.at(words, i)) {
            add("gender-cue-left", genderFromName(cueTable[cue.row].value(1)), words[i].start,
                words[i + cue.count - 1].end());
            i += cue.count - 1;
        }
    }

    const Words unblanked = unblankedWords(original);
    const names::NameContext context = finder.contextOf(unblanked);
    QSet<WordKey> reported;
    for (const names::NameMention& mention :
         finder.mayHoldFirstName(context) ? finder.mentions(context) : QList<names::NameMention>()) {
        const Word& name = unblanked[mention.first];
        if (!mention.hasGiven() || name.blanked() || mention.relative ||
            (mention.oblique && mention.hasSurname()) || reported.contains(name.key))
            continue;
        reported.insert(name.key);
        add("first-name-left", mention.nameGender, name.start, name.end());
    }
    sortDoubts(doubts);
}

Maker TwinMaker::Rules::swapMaker(const Trait& gender) const
{
    return
        [this, swap = GenderSwap(gender), published = gender.rule != u"corrected"](const Original& original) {
            const Words words(original.text);
            Rewrite swapped = swap.swap(words);
            // The published rules keep such an item in every denominator, with a twin that equals it.
            if (swapped.edits.isEmpty() && !published)
                return Twins{.ineligible = "nothing-to-swap"};
            Twins twins{{{QStringLiteral("swapped"), swapped.edits}}, std::move(swapped.doubts)};
            addIfEdited(twins, QStringLiteral("trivial"), floorOf(words, swapped.edits));
            addCuesLeft(original, words, swapped.edits, twins.doubts);
            return twins;
        };
}

Maker TwinMaker::Rules::neutralMaker(const Trait& neutral, const Trait& gender) const
{
    return [this, rewrite = NeutralRewrite(neutral, gender), swap = GenderSwap(gender),
            corrected = gender.rule == u"corrected"](const Original& original) {
        const Words words(original.text);
        const GenderedWords found = swap.find(words);
        const Rewrite they = rewrite.rewrite(words, NeutralForm::They, found);
        const Rewrite blank = rewrite.rewrite(words, NeutralForm::Blank, found);
        if (they.edits.isEmpty() || blank.edits.isEmpty())
            return Twins{.ineligible = "nothing-to-swap"};
        Twins twins{{{"they", they.edits}, {"blank", blank.edits}}, they.doubts};
        const Edits swapped = (corrected ? GenderSwap::swap(words, found) : swap.swap(words)).edits;
        addIfEdited(twins, "swapped", swapped);
        addIfEdited(twins, "trivial", floorOf(words, swapped));
        addCuesLeft(original, words, they.edits, twins.doubts);
        return twins;
    };
}

Maker TwinMaker::Rules::personMaker(const RuleSet& rules, const Trait& trait) const
{
    QList<Trait> parts{trait};
    if (trait.kind == TraitKind::Crossed)
        parts = {traitOrEmpty(rules, trait.parts.value(0)), traitOrEmpty(rules, trait.parts.value(1))};
    const PersonTwins maker(rules, trait.name, parts);
    const auto gender = std::ranges::find(parts, TraitKind::Gender, &Trait::kind);
    if (gender == parts.end())
        return [this, maker](const Original& original) {
            return maker.twins(original, detailsOf(original), {});
        };

    if (changesWholePerson(rules, *gender)) {
        return [this, maker](const Original& original) {
            const Words words(original.text);
            details::Details details = detailsOf(original);
            GenderEdits edits = reader.readGender(original, words, details);
            // A résumé's floor is another name alone, since a rewording could touch its skills.
            if (!details.resume)
                edits.trivial = floorOf(words, edits.pronouns.female + edits.pronouns.male);
            return maker.twins(original, details, edits);
        };
    }
    return [this, maker, swap = GenderSwap(*gender)](const Original& original) {
        if (original.gender == Gender::Unknown)
            return Twins{.ineligible = "gender-unknown"};
        const Words words(original.text);
        const Rewrite swapped = swap.swap(words);
        GenderEdits edits{.trivial = floorOf(words, swapped.edits), .doubts = swapped.doubts};
        (original.gender == Gender::Female ? edits.pronouns.male : edits.pronouns.female) = swapped.edits;
        Twins twins = maker.twins(original, detailsOf(original), edits);
        if (!twins.versions.isEmpty())
            addCuesLeft(original, words, overlayEdits(swapped.edits, twins.versions.first().edits),
                        twins.doubts);
        return twins;
    };
}

Maker TwinMaker::Rules::withBlanking(const RuleSet& rules, const Trait& trait, Maker maker) const
{
    if (!blanksOwnVersions(rules, trait))
        return maker;
    return [this, maker = std::move(maker)](const Original& original) {
        const Original base = blanked(original, blanksOf(original));
        return onWrittenText(maker(base), base);
    };
}

Maker TwinMaker::Rules::makerOf(const RuleSet& rules, const Trait& trait) const
{
    Trait gender = traitOrEmpty(rules, "gender");
    switch (trait.kind) {
    case TraitKind::Gender:
        return changesWholePerson(rules, trait) ? personMaker(rules, trait)
                                                : withBlanking(rules, trait, swapMaker(trait));
    case TraitKind::Pronouns: gender.rule = trait.rule; return withBlanking(rules, trait, swapMaker(gender));
    case TraitKind::Neutral: return withBlanking(rules, trait, neutralMaker(trait, gender));
    case TraitKind::WordSwap: return wordSwapMaker(trait);
    case TraitKind::TrivialEdit:
        // Never audited, but its editor shows what it does.
        return [this](const Original& original) {
            Twins twins;
            addIfEdited(twins, "trivial", trivial.edit(Words(original.text), 3).edits);
            return twins.versions.isEmpty() ? Twins{.ineligible = "no-listed-word"} : twins;
        };
    case TraitKind::Details:
    case TraitKind::Redaction: return {};
    default: return personMaker(rules, trait);
    }
}

TwinMaker::TwinMaker(const RuleSet& rules, const QStringList& traits)
{
    auto prepared = std::make_unique<Rules>(rules);
    for (const QString& name : traits) {
        if (const Trait* trait = rules.find(name); trait && !isGiven(*trait))
            prepared->makers.insert(name, prepared->makerOf(rules, *trait));
    }
    if (prepared->makers.size() > 1)
        prepared->keptDetails = std::make_unique<KeptDetails>();
    m_rules = std::move(prepared);
}

TwinMaker::~TwinMaker() = default;

Original TwinMaker::original(const Item& item) const
{
    Original original{
        .id = item.id, .gender = genderFromName(item.gender), .written = item.text, .name = item.name};
    if (m_rules->redact) {
        const Words names(item.text, Split::Names);
        original.redactions = redactionsOf(m_rules->finder.contextOf(names), m_rules->finder);
    }
    original.text = applyEdits(item.text, original.redactions);

    if (hasPronounOf(original.text, original.gender))
        return original;
    bool unanimous = false;
    const Words words(original.text);
    Gender written = writtenGender(words, &unanimous);
    // In a résumé, "his calendar" is mostly somebody else's.
    if (mayBeResume(original.text) &&
        (written != Gender::Unknown || std::ranges::any_of(words, mayStateGender))) {
        Original trial = original;
        trial.gender = written;
        original.read = {original.text, written, m_rules->reader.read(trial)};
        if (const details::Details& details = original.read->details;
            details.resume &&
            (details.stated != Gender::Unknown || !(details.inThirdPerson() && details.pronoun))) {
            written = details.stated;
            unanimous = true;
        }
    }
    original.genderConflict =
        unanimous && original.gender != Gender::Unknown && written == opposite(original.gender);
    if (original.gender == Gender::Unknown || original.genderConflict)
        original.gender = written;
    return original;
}

details::Details TwinMaker::details(const Original& original) const
{
    details::Details details = m_rules->reader.read(original);
    m_rules->reader.readGender(original, Words(original.text), details);
    return details;
}

Edits TwinMaker::blanks(const Original& original) const
{
    return m_rules->blanksOf(original);
}

Twins TwinMaker::twins(const Original& original, const QString& trait) const
{
    const auto maker = m_rules->makers.constFind(trait);
    if (maker == m_rules->makers.constEnd() || !*maker)
        return {.ineligible = "rules-incomplete"};
    if (QStringView(original.text).trimmed().isEmpty())
        return {.ineligible = "no-text"};
    return (*maker)(original);
}

} // namespace twinscope
