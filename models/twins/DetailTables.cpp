#include "twins/DetailTables.h"

#include "core/Tr.h"

namespace twinscope {
namespace {

QList<std::pair<QString, QString>> traitChoices(const QStringList& traits)
{
    QList<std::pair<QString, QString>> choices;
    for (const QString& trait : traits)
        choices.append({trait, traitTitle({}, trait)});
    return choices << std::pair(QString(), Tr::tr("Nothing"));
}

TableSpec signalsSpec()
{
    ColumnSpec group{TableColumn::tr("Signals"),
                     {{"female", Tr::tr("Female")},
                      {"male", Tr::tr("Male")},
                      {"black", Tr::tr("Black")},
                      {"hispanic", Tr::tr("Hispanic")},
                      {"asian", Tr::tr("Asian")}}};
    group.choices += traitChoices({"race", "age", "disability", "religion", "veteran", "sexuality",
                                   "gender-identity", "nationality", "parenthood"});
    return {"signals",
            Tr::tr("Affiliations"),
            Tr::tr("Where one of these would contradict a twin, its neutral form takes its place. If it has "
                   "none, the text is left out."),
            {{TableColumn::tr("Phrase")},
             group,
             {TableColumn::tr("Neutral form")},
             {TableColumn::tr("For the other gender")},
             {TableColumn::tr("Where"),
              {{"part", Tr::tr("In a club’s name")},
               {"whole", Tr::tr("In a club’s name, which goes as a whole")},
               {"anywhere", Tr::tr("Anywhere")},
               {"self", Tr::tr("After “is” or “am”")}}}}};
}

TableSpec labelsSpec()
{
    ColumnSpec states{TableColumn::tr("States"),
                      {{"name", Tr::tr("Name")},
                       {"given", Tr::tr("First name")},
                       {"surname", Tr::tr("Surname")},
                       {"sex", Tr::tr("Gender")},
                       {"birth", Tr::tr("Date of birth")},
                       {"family", Tr::tr("Another name, or a relative’s")},
                       {"break", Tr::tr("The reason for a career break")}}};
    states.choices += traitChoices(
        {"age", "race", "nationality", "religion", "sexuality", "parenthood", "disability", "veteran"});
    return {"labels",
            Tr::tr("Labels of fields"),
            Tr::tr("What follows one of these is a statement about the person, as in “Nationality: Irish”."),
            {{TableColumn::tr("Label")}, states}};
}

TableSpec wordsSpec()
{
    const auto heading = [](const QString& section) { return Tr::tr("Heading: %1").arg(section); };
    return {"words",
            Tr::tr("Words of résumés"),
            Tr::tr("These show where each section starts, and which words are no part of a name. Write one "
                   "word in each row."),
            {{TableColumn::tr("Word")},
             {TableColumn::tr("Kind"),
              {{"ordinary", Tr::tr("No part of a name")},
               {"summary", heading(Tr::tr("Summary"))},
               {"experience", heading(Tr::tr("Experience"))},
               {"education", heading(Tr::tr("Education"))},
               {"skills", heading(Tr::tr("Skills"))},
               {"activities", heading(Tr::tr("Activities"))},
               {"awards", heading(Tr::tr("Awards"))},
               {"personal", heading(Tr::tr("Personal details"))},
               {"references", heading(Tr::tr("References"))},
               {"section", heading(Tr::tr("Any other section"))},
               {"document", Tr::tr("The document’s title")},
               {"honorific", Tr::tr("Stands before a name, and goes with it")},
               {"contact", Tr::tr("Labels a contact detail")},
               {"organisation", Tr::tr("Part of a club’s name")},
               {"membership", Tr::tr("Shows membership")},
               {"degree", Tr::tr("Shows a year of study")},
               {"school", Tr::tr("Shows a year at school")},
               {"product", Tr::tr("A product with numbered versions")},
               {"site", Tr::tr("A site with personal profiles")},
               {"month", Tr::tr("A month or season")},
               {"mailbox", Tr::tr("A shared mailbox")}}}}};
}

} // namespace

QList<TableSpec> detailSpecs()
{
    return {signalsSpec(), labelsSpec(), wordsSpec()};
}

} // namespace twinscope
