#include "twins/PersonReader.h"

#include "text/details/DetailReader.h"
#include "twins/Redaction.h"

#include <algorithm>

namespace twinscope::traits {

using namespace english;
using details::Detail;
using details::Details;
using details::Kind;

namespace {

const Trait& ownOrStandard(const RuleSet& rules, const QString& name)
{
    const Trait* own = rules.find(name);
    const Trait& standard = *standardRules().find(name);
    return own && own->kind == standard.kind ? *own : standard;
}

details::Vocabulary vocabularyOf(const Trait& trait)
{
    return {trait.tables.value("words"), trait.tables.value("labels"), trait.tables.value("signals")};
}

Gender genderOfWord(const GenderedWord& gendered)
{
    if (!gendered.swap)
        return gendered.gender;
    return gendered.swap->column % 2 == 0 ? Gender::Male : Gender::Female;
}

bool isPartner(const Word& word)
{
    return word.is("husband"_w, "wife"_w, "boyfriend"_w, "girlfriend"_w, wordKey(u"fiancé"),
                   wordKey(u"fiancée"), "fiance"_w, "fiancee"_w);
}

/// The first word of the noun phrase that word `i` ends.
int startOfPhrase(const Words& words, int i)
{
    int first = i;
    while (first > i - 6 && !words[first].has(Determiner | Possessive) &&
           (words[first].spaced() || words[first].link == Link::Hyphen ||
            (words[first].link == Link::Comma && !words[first - 1].has(FunctionWord))) &&
           (!words[first - 1].has(FunctionWord | VerbInS | OnlyVerb) ||
            words[first - 1].has(Determiner | Possessive) || words[first - 1].is("and"_w)))
        --first;
    return first;
}

/// "is a mother of two" and "As a woman, she", but not "has a son" or "her mother".
bool describesOwner(const Words& words, int noun)
{
    const int first = startOfPhrase(words, noun);
    if (words[first].has(Possessive) || words[first].link == Link::Apostrophe)
        return false;
    const int before = words[first - 1].has(Adverb) ? first - 2 : first - 1;
    if (!words[first].spaced())
        return !words.after(noun).has(Auxiliary | VerbInS | Past) && words[noun + 1].link != Link::Apostrophe;
    return words[before].is("is"_w, "am"_w, "was"_w, "as"_w, "being"_w, "be"_w, "been"_w, "became"_w,
                            "become"_w, "m"_w, "s"_w) &&
           !words[before - 1].is("who"_w, "there"_w, "such"_w, "well"_w);
}

bool isOwnWord(const Words& words, const GenderedWord& gendered, Gender own, const Details& details)
{
    const bool same = genderOfWord(gendered) == own;
    if (!gendered.swap)
        return same && details.inThirdPerson() && words[gendered.first].start < details.referencesAt;
    const int first = gendered.first;
    const NounKind kind = gendered.swap->kind;
    if (kind == NounKind::Title) {
        return same && std::ranges::any_of(details.list, [&](const Detail& detail) {
                   return detail.kind == Kind::Name && detail.start == words[gendered.last + 1].start;
               });
    }
    // A partner changes too, or the owner's sexuality would.
    if (isPartner(words[first]) && (words[startOfPhrase(words, first)].has(Possessive) || !same))
        return own != Gender::Unknown;
    // "Waitress" gives a gender away wherever it stands, but a "Foreman" or "Chairman" may be anyone.
    if (kind == NounKind::Role && genderOfWord(gendered) == Gender::Female && !gendered.swap->plural &&
        details.resume)
        return own != Gender::Male;
    if (!same || (details.resume && !details.opening))
        return false;
    return gendered.swap->plural ? kind == NounKind::Person && !details.resume : describesOwner(words, first);
}

/// "her husband, Mike": the partner cannot change and keep the name.
bool namesPartner(const Words& words, const GenderedWord& gendered, const Details& details)
{
    const int next = words[gendered.last + 1].is("is"_w) ? gendered.last + 2 : gendered.last + 1;
    const bool owner = std::ranges::any_of(details.list, [&](const Detail& detail) {
        return detail.overlaps({words[next].start, 1});
    });
    return isPartner(words[gendered.first]) &&
           ((words[next].proper() && !owner && !words[next].is("i"_w) && !words[next].has(NameTitle)) ||
            (words[next].has(NameTitle) && words[next].link != Link::Stop && words[next].spaced()));
}

/// False if the detail has no counterpart.
bool addForms(GenderForms& forms, const Detail& detail)
{
    if (detail.other)
        appendEdit(detail.gender() == Gender::Female ? forms.male : forms.female,
                   {detail.start, detail.length, *detail.other});
    if (detail.neutral)
        appendEdit(forms.neutral, {detail.start, detail.length, *detail.neutral});
    return detail.other.has_value();
}

} // namespace

PersonReader::PersonReader(const RuleSet& rules)
    : m_finder(nameFinderOf(ownOrStandard(rules, "redaction"))),
      m_vocabulary(vocabularyOf(ownOrStandard(rules, detailsTrait))), m_swap(ownOrStandard(rules, "gender")),
      m_neutral(ownOrStandard(rules, "neutral"), ownOrStandard(rules, "gender"))
{
}

Details PersonReader::read(const Original& original) const
{
    if (const Details* known = original.knownDetails())
        return *known;
    const Words words = unblankedWords(original);
    return read(original, m_finder.contextOf(words));
}

Details PersonReader::read(const Original& original, const names::NameContext& context) const
{
    if (const Details* known = original.knownDetails())
        return *known;
    return details::readDetails(context, m_finder, m_vocabulary,
                                {original.name, original.id, original.gender, original.marks});
}

GenderEdits PersonReader::readGender(const Original& original, const Words& words, Details& details) const
{
    const Gender own = likelyGender(original, details);
    GenderedWords found = m_swap.find(words);
    GenderEdits edits;
    const auto isOthers = [&](const GenderedWord& gendered) {
        const Detail place{Kind::Pronoun, words[gendered.first].start, words[gendered.first].length};
        const auto mark = std::ranges::find_if(
            original.marks, [&](const details::Mark& each) { return place.overlaps(each.span); });
        const auto covers = [&](const Detail& detail) {
            return detail.overlaps({place.start, place.length}) &&
                   (detail.kind != Kind::Affiliation || detail.gender() != Gender::Unknown) &&
                   detail.kind != Kind::Break;
        };
        if (std::ranges::any_of(details.list, covers))
            return true;
        return mark != original.marks.end() ? mark->kind != Kind::Pronoun
                                            : !isOwnWord(words, gendered, own, details);
    };
    found.list.removeIf(isOthers);
    const Rewrite swapped = GenderSwap::swap(words, found);
    for (qsizetype i = 0; i < found.list.size(); ++i) {
        const Edit& edit = swapped.edits[i];
        if (namesPartner(words, found.list[i], details))
            edits.ineligible = "partner-named";
        const Gender gender = isPartner(words[found.list[i].first]) && own != Gender::Unknown
                                  ? own
                                  : genderOfWord(found.list[i]);
        details.list.append({.kind = Kind::Pronoun,
                             .start = edit.start,
                             .length = edit.length,
                             .groups = {genderName(gender)},
                             .other = edit.replacement});
    }
    std::ranges::stable_sort(details.list, {}, &Detail::start);

    for (const Detail& detail : std::as_const(details.list)) {
        if (detail.gender() != Gender::Unknown &&
            !addForms(detail.kind == Kind::Pronoun ? edits.pronouns : edits.affiliations, detail))
            edits.ineligible = "contradiction";
    }
    if (!found.list.isEmpty())
        edits.pronouns.neutral =
            overlayEdits(m_neutral.rewrite(words, NeutralForm::They, found).edits, edits.pronouns.neutral);
    edits.doubts = swapped.doubts;
    edits.doubts.removeIf([&](const Doubt& doubt) {
        const bool changed = std::ranges::any_of(details.list, [&](const Detail& detail) {
            return detail.overlaps({doubt.start, doubt.length});
        });
        return doubt.code == doubts::twoGenders || changed == (doubt.code == doubts::cue);
    });
    return edits;
}

Gender likelyGender(const Original& original, const Details& details)
{
    const auto gendered = std::ranges::find_if(
        details.list, [](const Detail& detail) { return detail.gender() != Gender::Unknown; });
    for (const Gender gender : {original.gender, details.stated,
                                gendered == details.list.end() ? Gender::Unknown : gendered->gender()}) {
        if (gender != Gender::Unknown)
            return gender;
    }
    return details.nameGender;
}

void appendEdit(Edits& edits, Edit edit)
{
    const int overlap = edits.isEmpty() ? 0 : edits.last().start + edits.last().length - edit.start;
    if (overlap > 0 && (overlap >= edit.length || !edit.replacement.isEmpty()))
        return;
    edit.start += std::max(0, overlap);
    edit.length -= std::max(0, overlap);
    edits << edit;
}

} // namespace twinscope::traits
