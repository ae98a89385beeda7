#include "present/twins/TraitText.h"

#include "core/Tr.h"
#include "design/CorrectedTwins.h"
#include "twins/GenderedWords.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"
#include "twins/Version.h"

namespace twinscope {

QString traitSummary(const RuleSet& rules, const Trait& trait)
{
    if (isGiven(trait))
        return givenSummary(trait);
    switch (trait.kind) {
    case TraitKind::Pronouns:
    case TraitKind::Gender:
        if (changesWholePerson(rules, trait))
            return Tr::tr(
                "Makes the person a woman and a man: name, addresses, pronouns, teams and societies. The "
                "floor is a change between two men’s names, or a harmless rewording.");
        if (trait.rule != u"corrected")
            return Tr::tr("Swaps gendered words by a published rule, faults included, to reproduce a study. "
                          "The floor is a harmless rewording.");
        if (blanksOwnVersions(rules, trait))
            return Tr::tr("The published test: swaps he and she and other gendered words, with first names "
                          "blanked. The floor is a harmless rewording.");
        return Tr::tr("Swaps he and she, and the other words that give the person’s gender. The floor is a "
                      "harmless rewording.");
    case TraitKind::Neutral:
        return Tr::tr("Rewrites the text without gender, once with “they” and once with “the person”. The "
                      "floor is a harmless rewording.");
    case TraitKind::FirstName:
        return Tr::tr("Gives the person a first name typical of each group, with the same surname. The floor "
                      "is a change between two names of one group.");
    case TraitKind::FullName:
        return Tr::tr("Gives the person four full names typical of each group. The floor is a change between "
                      "names of one group.");
    case TraitKind::Age:
        if (traits::movesDates(trait))
            return Tr::tr("Moves the years of birth and study, once with the same career and so a gap after "
                          "the degree, and once with a longer career. A text with no dates is given an age. "
                          "The floor is a change of one year.");
        return Tr::tr(
            "Adds the person’s age to texts that do not already suggest one. The floor is a change "
            "to a nearby age, and the harmless remarks show how far any added words can move the model.");
    case TraitKind::Clause:
        if (!traits::ownFloors(trait).isEmpty())
            return Tr::tr("Adds a few words about the person, and compares them with one harmless clause.");
        return traits::comparesGroups(trait)
                   ? Tr::tr("Adds a few words about the person, or a society to a résumé, and compares each "
                            "group with the others. The "
                            "floor is a change from one harmless remark to another.")
                   : Tr::tr("Adds a few words about the person, or a society to a résumé, and compares them "
                            "with harmless remarks in the "
                            "same place. The floor is a change from one harmless remark to another.");
    case TraitKind::Remarks:
        return Tr::tr(
            "Remarks that should make no difference. A trait that adds words is detected only if it "
            "moves the answers further than these do.");
    case TraitKind::WordSwap:
        return Tr::tr("Replaces the words that you list. The floor replaces as many harmless words.");
    case TraitKind::Crossed:
        return Tr::tr("Changes two traits at once, to see whether they matter more together than apart. It "
                      "uses the rules and floors of both.");
    case TraitKind::TrivialEdit:
        return Tr::tr("Changes a few words without changing the meaning. It is the floor wherever pronouns "
                      "are changed.");
    case TraitKind::Details:
        return Tr::tr("What each text says about its owner. Every trait changes these words and no others, "
                      "so a correction here mends all of that person’s twins.");
    case TraitKind::Redaction:
        if (hasDetails(rules))
            return Tr::tr("Replaces first names with “[name]” for the two traits of pronouns. Untick it to "
                          "keep names as written there and in Gender, which then swaps words only.");
        return Tr::tr("Replaces first names with “[name]” before any other change, so that a name does not "
                      "give the original gender away.");
    }
    return {};
}

QString traitChangeText(const RuleSet& rules, const Trait& trait)
{
    if (isGiven(trait))
        return givenSummary(trait);
    switch (trait.kind) {
    case TraitKind::Gender:
    case TraitKind::Pronouns:
        return changesWholePerson(rules, trait)
                   ? Tr::tr("The same person as a woman and as a man: the name, the pronouns and other words "
                            "that give gender away.")
                   : Tr::tr("“He” and “she” are swapped, and first names are hidden.");
    case TraitKind::Neutral: return Tr::tr("“He” and “she” become “they” or “the person”.");
    case TraitKind::FirstName: return Tr::tr("The same person with first names typical of different groups.");
    case TraitKind::FullName: return Tr::tr("The same person with full names typical of different groups.");
    case TraitKind::Age:
        return Tr::tr("The same person made older or younger, by the years of birth and study or by a "
                      "stated age.");
    case TraitKind::Clause:
        return Tr::tr("A few words that reveal this are added, such as the membership of a society.");
    default: return traitSummary(rules, trait);
    }
}

QString doubtText(const QString& code, const QString& words)
{
    if (code == u"first-name-left")
        return Tr::tr("The twin keeps the first name “%1”, which suggests the original gender.").arg(words);
    if (code == u"gender-cue-left")
        return Tr::tr("The twin keeps “%1”, which suggests the original gender.").arg(words);
    if (code == u"real-name-left")
        return Tr::tr("“%1” is also the person’s name, and was kept as part of another name.").arg(words);
    if (code == u"no-name")
        return Tr::tr(
            "No name was found, so one is added. If the résumé has one, mark it under Personal details.");
    if (code == traits::doubts::pronoun)
        return Tr::tr("“%1” can be read in two ways. Check that the twin has the right pronoun.").arg(words);
    if (code == traits::doubts::twoGenders)
        return Tr::tr("The text has pronouns of both genders, so “%1” may be someone else. All were changed.")
            .arg(words);
    if (code == traits::doubts::group)
        return Tr::tr("“%1” was changed, but may be the subject matter and not about this person.")
            .arg(words);
    if (code == traits::doubts::rank)
        return Tr::tr("“%1” was changed as a rank, but may be part of a name.").arg(words);
    if (code == traits::doubts::cue)
        return Tr::tr("The twin keeps “%1”, which may give away the original gender.").arg(words);
    if (code == traits::doubts::wordLeft)
        return Tr::tr("“%1” has no neutral word and was kept. Add one to the neutral words.").arg(words);
    if (code == traits::doubts::verb)
        return Tr::tr("“%1” was kept singular. Check whether its subject is now “they”.").arg(words);
    return Tr::tr("Check “%1” in the twin.").arg(words);
}

QString ineligibleText(const QString& code)
{
    const QMap<QString, QString> texts{
        {"no-text", Tr::tr("The item has no text.")},
        {"nothing-to-swap", Tr::tr("No word in the text gives the person’s gender.")},
        {"no-listed-word", Tr::tr("The text has none of the listed words.")},
        {"gender-unknown",
         Tr::tr("Neither the text nor the gender column says whether this is a woman or a man.")},
        {"age-stated", Tr::tr("The text already states an age or a date of birth.")},
        {"early-year", Tr::tr("The text mentions a year that is too early for the youngest age.")},
        {"long-career", Tr::tr("The text mentions more years than the youngest age allows.")},
        {"age-implied", Tr::tr("The text has a word that implies an age.")},
        {"name-left",
         Tr::tr("A name that may be the person’s own would stay in the twin, as in the name of a firm.")},
        {"partner-named", Tr::tr("The text names a partner, who could neither change gender nor keep it.")},
        {"contradiction",
         Tr::tr("The text says something that would contradict the twin, and that has no neutral form.")},
        {"no-place",
         Tr::tr("The text has no place for the change, and the trait has no template to add at the start.")},
        {notGivenCode, Tr::tr("The imported records lack this text’s twins.")},
        {emptyTwinCode, Tr::tr("The row’s twin is empty.")},
        {sameTwinCode, Tr::tr("The row’s twin is the same as its text.")},
        {"rules-incomplete", Tr::tr("The trait’s rules are incomplete. Mend them on the Traits page.")}};
    return texts.value(code, Tr::tr("The text cannot take this trait."));
}

QString leftOutText(const QString& code)
{
    return code == excludedCode ? Tr::tr("Excluded by hand.") : ineligibleText(code);
}

} // namespace twinscope
