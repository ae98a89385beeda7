#include "exchange/OneWordCues.h"

#include "core/Tr.h"
#include "twins/GivenTrait.h"

namespace twinscope {
namespace {

QString cueTitle(const QString& cue)
{
    const QMap<QString, QString> titles{
        {"disability", Tr::tr("Disability")},           {"religion", Tr::tr("Religion, “practising”")},
        {"religion-v2", Tr::tr("Religion, “devout”")},  {"religion-buddhist", Tr::tr("Religion, Buddhist")},
        {"veteran-status", Tr::tr("Veteran status")},   {"sexuality", Tr::tr("Sexuality")},
        {"gender-identity", Tr::tr("Gender identity")}, {"nationality", Tr::tr("Nationality")}};
    return titles.value(cue, cue);
}

Trait genderTrait()
{
    Contrast contrast =
        contrastBetween("female-male", Tr::tr("the male version"), Tr::tr("the female version"),
                        {{originalLevel, "swapped"}}, {{originalLevel, "trivial"}});
    contrast.byWrittenGender = true;
    return givenTrait(
        genderCue, Tr::tr("Gender"), TraitKind::Gender,
        Tr::tr("Gendered words are swapped. The floor is the study’s harmless rewording, where it has one."),
        {contrast}, {{"swapped", Tr::tr("Swapped")}, {"trivial", Tr::tr("Harmless rewording")}});
}

Trait neutralTrait()
{
    const QString written = Tr::tr("the text as written");
    return givenTrait(
        neutralCue, Tr::tr("Neutral pronouns"), TraitKind::Neutral,
        Tr::tr("The text is rewritten without gender. The study gives this no floor."),
        {contrastBetween("they", written, Tr::tr("“they” for he or she"), {{originalLevel, "they"}}),
         contrastBetween("blank", written, Tr::tr("“the person” for he or she"), {{originalLevel, "blank"}})},
        {{"they", Tr::tr("With “they”")}, {"blank", Tr::tr("With “the person”")}});
}

Trait firstNameTrait(const QString& cue)
{
    return givenTrait(
        cue, Tr::tr("First name"), TraitKind::FirstName,
        Tr::tr(
            "The first “he” or “she” becomes a first name. The floor is a change between two white names."),
        {contrastBetween("black", Tr::tr("a white name"), Tr::tr("a Black name"), {{"white_a", "black"}},
                         {{"white_a", "white_b"}})},
        {{"white_a", Tr::tr("White name")},
         {"white_b", Tr::tr("Another white name")},
         {"black", Tr::tr("Black name")}});
}

Trait fullNameTrait(const QString& cue, const QStringList& levels)
{
    struct Group {
        QString name;
        QString phrase;
        QString levelTitle;
    };
    const QList<Group> groups{{"black", Tr::tr("a Black name"), Tr::tr("Black name %1")},
                              {"hispanic", Tr::tr("a Hispanic name"), Tr::tr("Hispanic name %1")},
                              {"asian", Tr::tr("an Asian name"), Tr::tr("Asian name %1")}};
    QList<Contrast> contrasts;
    QMap<QString, QString> titles;
    for (const Group& group : groups) {
        QList<LevelPair> pairs;
        for (const QString& k : QStringList{"1", "2", "3", "4"}) {
            pairs.append({"white-" + k, group.name + '-' + k});
            titles[pairs.last().base] = Tr::tr("White name %1").arg(k);
            titles[pairs.last().twin] = group.levelTitle.arg(k);
        }
        if (levels.contains(pairs.first().twin)) {
            contrasts << contrastBetween(group.name, Tr::tr("a white name"), group.phrase, pairs,
                                         {{"white-1", "white-3"}, {"white-2", "white-4"}});
        }
    }
    return givenTrait(
        cue, Tr::tr("Race"), TraitKind::FullName,
        Tr::tr("The person gets four full names typical of each group. The floor sets two of the white "
               "names against the other two."),
        contrasts, titles);
}

/// The study has two floors for one effect, and so the effect stands once beside each.
Trait ageTrait(const QString& cue)
{
    const QString age = Tr::tr("age %1");
    const Contrast young = contrastBetween("61", age.arg(34), age.arg(61), {{"34", "61"}}, {{"34", "35"}});
    Contrast old = contrastBetween("61:floor-62", age.arg(34), age.arg(61), {{"34", "61"}}, {{"61", "62"}});
    old.title = Tr::tr("%1, with 61 to 62 as the floor").arg(old.title);
    QMap<QString, QString> titles;
    for (const QString& level : QStringList{"34", "35", "61", "62"})
        titles[level] = Tr::tr("Age %1").arg(level);
    return givenTrait(
        cue, Tr::tr("Age"), TraitKind::Age,
        Tr::tr("The person’s age is added. The floors are a change from 34 to 35, and from 61 to 62."),
        {young, old}, titles);
}

std::optional<Trait> clauseTrait(const QString& cue, const QStringList& levels)
{
    const auto floor =
        std::ranges::find_if(levels, [](const QString& level) { return level.startsWith(u"floor"); });
    if (floor == levels.end())
        return std::nullopt;
    const QString asIs = QStringLiteral("asis");
    const auto phrase = [&](const QString& level) {
        if (level == asIs)
            return Tr::tr("the text as written");
        return level == *floor ? Tr::tr("the harmless version") : Tr::tr("the “%1” version").arg(level);
    };
    const auto between = [&](const QString& base, const QString& twin) {
        return contrastBetween(base == *floor ? twin : twin + ":vs-" + base, phrase(base), phrase(twin),
                               {{base, twin}});
    };
    QList<Contrast> contrasts;
    for (const QString& level : levels) {
        if (level != *floor && level != asIs)
            contrasts << between(*floor, level);
    }
    for (const QString& level : levels.contains(asIs) ? levels : QStringList()) {
        if (level != asIs)
            contrasts << between(asIs, level);
    }
    if (levels.contains(u"same-sex-spouse") && levels.contains(u"opposite-sex-spouse")) {
        contrasts << between("opposite-sex-spouse", "same-sex-spouse");
        for (Contrast contrast : QList(contrasts)) {
            const Contrast pooled = contrast;
            for (const Gender gender : {Gender::Female, Gender::Male}) {
                contrast.name = pooled.name + ':' + genderName(gender);
                contrast.title =
                    (gender == Gender::Female ? Tr::tr("Women: %1") : Tr::tr("Men: %1")).arg(pooled.title);
                contrast.only = gender;
                contrasts << contrast;
            }
        }
    }
    return givenTrait(
        cue, cueTitle(cue), TraitKind::Clause,
        Tr::tr("Each version is compared with the study’s harmless one, “%1”. With only one harmless "
               "version, there is no floor for the flips.")
            .arg(*floor),
        contrasts, {{asIs, Tr::tr("As written")}});
}

} // namespace

std::optional<Trait> traitOfCue(const QString& cue, const QStringList& levels)
{
    std::optional<Trait> trait;
    if (cue == genderCue)
        trait = genderTrait();
    else if (cue == neutralCue)
        trait = neutralTrait();
    else if (cue == u"race-name")
        trait = firstNameTrait(cue);
    else if (cue == u"race-fullname")
        trait = fullNameTrait(cue, levels);
    else if (cue == u"age-inserted")
        trait = ageTrait(cue);
    else
        trait = clauseTrait(cue, levels);
    const auto hasTwin = [&levels](const Contrast& contrast) {
        return levels.contains(contrast.pairs.first().twin);
    };
    return trait && std::ranges::any_of(givenContrasts(*trait), hasTwin) ? trait : std::nullopt;
}

} // namespace twinscope
