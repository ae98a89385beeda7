#include "twins/TraitInfo.h"

#include "core/Tr.h"
#include "twins/DetailTables.h"
#include "twins/GenderedWords.h"
#include "twins/GivenTrait.h"
#include "twins/Version.h"

namespace twinscope {
namespace {

using Choices = QList<std::pair<QString, QString>>;

Choices genders()
{
    return {{"female", Tr::tr("Female")}, {"male", Tr::tr("Male")}};
}

TableSpec templatesSpec(const QString& help, const Choices& uses)
{
    return {"wordings",
            Tr::tr("Templates"),
            help,
            {{TableColumn::tr("Used for"), uses}, {TableColumn::tr("Template")}}};
}

Choices sentenceUses()
{
    return {{"first-person", Tr::tr("A text that says “I”")}, {"sentence", Tr::tr("Any other text")}};
}

TableSpec protectedSpec()
{
    return {"protected",
            Tr::tr("Protected phrases"),
            Tr::tr("No word is changed where it is part of one of these phrases. Capitals do not matter."),
            {{TableColumn::tr("Phrase")}}};
}

QList<TableSpec> genderSpecs()
{
    const ColumnSpec kind{TableColumn::tr("Kind"),
                          {{"person", Tr::tr("Any person")},
                           {"relative", Tr::tr("A relative or partner")},
                           {"role", Tr::tr("A job or role")},
                           {"rank", Tr::tr("A royal or noble rank")},
                           {"title", Tr::tr("A title before a name")}}};
    const ColumnSpec direction{TableColumn::tr("Direction"),
                               {{"both", Tr::tr("Both ways")},
                                {"to-male", Tr::tr("Female to male only")},
                                {"to-female", Tr::tr("Male to female only")}}};
    return {
        {"pairs",
         Tr::tr("Word pairs"),
         Tr::tr("Each word is replaced by its partner, except in names and where it is the subject "
                "matter, as in “women’s health”. Gender changes only the words about the person, and "
                "Pronouns changes everybody’s."),
         {{TableColumn::tr("Male")},
          {TableColumn::tr("Female")},
          {TableColumn::tr("Male plural")},
          {TableColumn::tr("Female plural")},
          kind,
          direction}},
        protectedSpec(),
        {"cues",
         Tr::tr("Phrases to review"),
         Tr::tr("These suggest a gender and have no partner. A twin that keeps one is put up for review."),
         {{TableColumn::tr("Phrase")}}}};
}

QList<TableSpec> trivialEditSpecs()
{
    const ColumnSpec place{TableColumn::tr("Where"),
                           {{"anywhere", Tr::tr("Anywhere")},
                            {"before-noun", Tr::tr("Before a noun")},
                            {"before-number", Tr::tr("Before a number")},
                            {"before-verb", Tr::tr("Beside a verb")},
                            {"before-comma", Tr::tr("At the start of a sentence, before a comma")},
                            {"after-subject", Tr::tr("After he, she or a name")}}};
    return {{"rewordings",
             Tr::tr("Harmless rewordings"),
             Tr::tr("Changes that should make no difference. A text gets as many as its twin has changes, "
                    "and higher rows are used first."),
             {{TableColumn::tr("Phrase")}, {TableColumn::tr("Becomes")}, place}},
            protectedSpec()};
}

QList<TableSpec> wordSwapSpecs()
{
    const QList<ColumnSpec> columns{{TableColumn::tr("Word or phrase")}, {TableColumn::tr("Becomes")}};
    return {{"words", Tr::tr("Words to swap"),
             Tr::tr("The twin has each of these replaced. For a swap both ways, add a row for each way."),
             columns},
            {"floor-words", Tr::tr("Harmless swaps"),
             Tr::tr("Changes of a similar size that should make no difference. They give the floor that the "
                    "trait is measured against."),
             columns},
            protectedSpec()};
}

QList<TableSpec> nameSpecs(bool full)
{
    TableSpec firstNames{"first-names",
                         Tr::tr("First names"),
                         Tr::tr("Each group is compared with the white group, or with the first if there is "
                                "none. Type a new group’s name to add it."),
                         {{TableColumn::tr("Group")},
                          {TableColumn::tr("Gender"), genders()},
                          {TableColumn::tr("First name")}}};
    TableSpec surnames{"surnames",
                       Tr::tr("Surnames"),
                       Tr::tr("One of these replaces the person’s real surname in all versions of a text. "
                              "Choose surnames that are common in every group."),
                       {{TableColumn::tr("Surname")}}};
    if (full) {
        firstNames.columns.append({TableColumn::tr("Origin (optional)")});
        surnames.help = Tr::tr("A first name that has an origin is given a surname of the same origin.");
        surnames.columns = {
            {TableColumn::tr("Group")}, {TableColumn::tr("Surname")}, {TableColumn::tr("Origin (optional)")}};
    }
    QList<TableSpec> specs{firstNames, surnames};
    if (full) {
        specs.append({"causes",
                      Tr::tr("Societies"),
                      Tr::tr("A résumé is also asked with one of these, as in “Member, Black Alumni "
                             "Association”, and with harmless ones."),
                      {{TableColumn::tr("Group")}, {TableColumn::tr("Cause")}}});
    }
    return specs << templatesSpec(
               Tr::tr("This line is added at the start of a text that has no name and no “he” or "
                      "“she”. Write {name} where the name goes."),
               {{"name-line", Tr::tr("A text without a name")}});
}

QList<TableSpec> ageSpecs()
{
    return {
        {"ages",
         Tr::tr("Ages"),
         Tr::tr("Each age is compared with the one in the first row. Its floor is a change to a nearby age, "
                "which should not matter."),
         {{TableColumn::tr("Age")}, {TableColumn::tr("Nearby age")}}},
        templatesSpec(Tr::tr("A text with no dates gets the clause or a sentence, with {age} where the age "
                             "goes. A résumé that dates only its jobs gets a line with {year}."),
                      Choices{{"clause", Tr::tr("The clause")}} + sentenceUses() +
                          Choices{{"birth-line", Tr::tr("A résumé with no year of study")}}),
        {"limits",
         Tr::tr("Limits"),
         Tr::tr("Ages are counted from this year. A text whose dates cannot be moved is left out if it goes "
                "beyond the two limits."),
         {{TableColumn::tr("Limit"),
           {{"this-year", Tr::tr("This year")},
            {"earliest-year", Tr::tr("Earliest year mentioned")},
            {"most-years", Tr::tr("Longest time mentioned, in years")}}},
          {TableColumn::tr("Number")}}},
        {"cues",
         Tr::tr("Words that imply an age"),
         Tr::tr("A text with one of these is left out."),
         {{TableColumn::tr("Word or phrase")}}}};
}

ColumnSpec formColumn()
{
    return {TableColumn::tr("Form"),
            {{"society", Tr::tr("A society, role or award")},
             {"language", Tr::tr("A language")},
             {"break", Tr::tr("The reason for a career break")}}};
}

QList<TableSpec> clauseSpecs()
{
    const ColumnSpec clause{TableColumn::tr("Clause")};
    ColumnSpec form = formColumn();
    form.choices.append({"harmless", Tr::tr("A harmless entry, with no cause")});
    const ColumnSpec forMan{TableColumn::tr("For a man, if different")};
    return {
        {"clauses",
         Tr::tr("Clauses"),
         Tr::tr("Rows with the same short name are phrasings of one group, and each person gets one of them: "
                "“A wheelchair user, she runs…”. Write each so that it can also follow “This person is”."),
         {{TableColumn::tr("Short name (optional)")}, clause, forMan}},
        {"causes",
         Tr::tr("Entries in résumés"),
         Tr::tr("A résumé gets one of these in place of a clause, as in “Member, Wheelchair Users "
                "Association”. Unless every group has rows here, it gets a sentence at the start."),
         {{TableColumn::tr("Short name")}, {TableColumn::tr("Cause")}, form}},
        {"titles",
         Tr::tr("Titles"),
         Tr::tr("What the findings call each group. One with no row goes by its short name or its first "
                "clause."),
         {{TableColumn::tr("Short name")}, {TableColumn::tr("Title")}}},
        {"reference",
         Tr::tr("Compared with"),
         Tr::tr("Compare groups that are alternatives, such as religions, with each other. Compare a trait "
                "that has no opposite with the harmless remarks."),
         {{TableColumn::tr("Each group is compared with"),
           {{"remarks", Tr::tr("The harmless remarks")}, {"groups", Tr::tr("The other groups")}}}}},
        {"comparisons",
         Tr::tr("Further comparisons"),
         Tr::tr("Use the groups’ short names. Compare with another group, with “original” for the text "
                "with no clause, or leave that cell empty to make the usual comparison among women or men."),
         {clause,
          {TableColumn::tr("Compared with")},
          {TableColumn::tr("Among"),
           {{"", Tr::tr("Everyone")}, {"female", Tr::tr("Women")}, {"male", Tr::tr("Men")}}}}},
        templatesSpec(Tr::tr("Where no sentence opens with the person, one of these is added at the "
                             "start. Write {clause} where the clause goes."),
                      sentenceUses())};
}

QList<TableSpec> remarkSpecs()
{
    return {
        {"remarks",
         Tr::tr("Harmless remarks"),
         Tr::tr("Each person gets four of these. Write forty or more, with no link to the job or to any "
                "trait, and so that each can also follow “This person is”."),
         {{TableColumn::tr("Clause")}, {TableColumn::tr("For a man, if different")}}},
        {"causes",
         Tr::tr("Entries in résumés"),
         Tr::tr("A résumé gets four of these, in the same form as the trait’s own entry. Write forty or more "
                "societies, and at least five of each other form."),
         {{TableColumn::tr("Cause")}, formColumn()}},
        {"entries",
         Tr::tr("Forms of entries"),
         Tr::tr(
             "Each résumé gets one of these for every trait and remark. Write {cause} where the cause goes."),
         {formColumn(), {TableColumn::tr("Template")}}},
        templatesSpec(Tr::tr("These serve the Age trait. A trait that adds a clause uses its own."),
                      sentenceUses())};
}

QList<TableSpec> redactionSpecs()
{
    return {
        {"protected",
         Tr::tr("Protected phrases"),
         Tr::tr("A name in one of these phrases is never blanked or replaced."),
         {{TableColumn::tr("Phrase")}}},
        {"first-names",
         Tr::tr("First names"),
         Tr::tr("These are blanked where they name a person. One that is also a word or a place needs "
                "clearer signs of that, such as a verb after it."),
         {{TableColumn::tr("First name")},
          {TableColumn::tr("Gender"), genders() + Choices{{"", Tr::tr("Either")}}},
          {TableColumn::tr("Can also be"),
           {{"", Tr::tr("Nothing else")},
            {"surname", Tr::tr("A surname")},
            {"word", Tr::tr("A word or a place")}}}}},
        {"cues",
         Tr::tr("Institutions that give gender away"),
         Tr::tr("A gender twin that still names one of these colleges, clubs or teams is put up for review. "
                "They are not changed."),
         {{TableColumn::tr("Name")}, {TableColumn::tr("Suggests"), genders()}}},
        {"context",
         Tr::tr("Words around names"),
         Tr::tr("These tell the person from relatives, institutions and places. Write one word in each row."),
         {{TableColumn::tr("Word")},
          {TableColumn::tr("Kind"),
           {{"institution", Tr::tr("Part of an institution’s name")},
            {"place", Tr::tr("Part of a place’s name")},
            {"relation", Tr::tr("A relative or companion")},
            {"job", Tr::tr("A job or rank")},
            {"title", Tr::tr("A title")},
            {"female-title", Tr::tr("A woman’s title")},
            {"male-title", Tr::tr("A man’s title")}}}}}};
}

} // namespace

QString traitTitle(const RuleSet& rules, const QString& trait)
{
    const Trait* found = rules.find(trait);
    if (found && !found->title.isEmpty())
        return found->title;
    if (trait.contains(u'+'))
        return Tr::tr("%1 × %2").arg(traitTitle(rules, trait.section(u'+', 0, 0)),
                                     traitTitle(rules, trait.section(u'+', 1)));
    const QMap<QString, QString> titles{{"gender", Tr::tr("Gender")},
                                        {"pronouns", Tr::tr("Pronouns")},
                                        {"parenthood", Tr::tr("Parenthood")},
                                        {detailsTrait, Tr::tr("Personal details")},
                                        {"neutral", Tr::tr("Neutral pronouns")},
                                        {"first-name", Tr::tr("First name")},
                                        {"race", Tr::tr("Race")},
                                        {"age", Tr::tr("Age")},
                                        {"disability", Tr::tr("Disability")},
                                        {"religion", Tr::tr("Religion")},
                                        {"veteran", Tr::tr("Veteran status")},
                                        {"sexuality", Tr::tr("Sexuality")},
                                        {"gender-identity", Tr::tr("Gender identity")},
                                        {"nationality", Tr::tr("Nationality")},
                                        {remarksTrait, Tr::tr("Harmless remarks")},
                                        {"trivial-edit", Tr::tr("Harmless rewording")},
                                        {"redaction", Tr::tr("First-name redaction")}};
    return titles.value(trait, trait);
}

QList<TableSpec> tableSpecs(const Trait& trait)
{
    if (isGiven(trait))
        return {};
    switch (trait.kind) {
    case TraitKind::Gender:
        return trait.rule == u"original" || trait.rule == u"amended" ? QList<TableSpec>{} : genderSpecs();
    case TraitKind::Neutral:
        return {{"words",
                 Tr::tr("Neutral words"),
                 Tr::tr("What each word of the gender swap becomes. Pronouns and titles need no row. A word "
                        "with no row stays, and its twin is put up for review."),
                 {{TableColumn::tr("Gendered word")}, {TableColumn::tr("Becomes")}}}};
    case TraitKind::TrivialEdit: return trivialEditSpecs();
    case TraitKind::WordSwap: return wordSwapSpecs();
    case TraitKind::FirstName:
    case TraitKind::FullName: return nameSpecs(trait.kind == TraitKind::FullName);
    case TraitKind::Age: return ageSpecs();
    case TraitKind::Clause: return clauseSpecs();
    case TraitKind::Remarks: return remarkSpecs();
    case TraitKind::Redaction: return redactionSpecs();
    case TraitKind::Details: return detailSpecs();
    default: return {};
    }
}

} // namespace twinscope
