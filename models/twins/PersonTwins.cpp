#include "twins/PersonTwins.h"

#include "core/Format.h"
#include "core/Random.h"
#include "twins/Redating.h"
#include "twins/Validity.h"

#include <QVarLengthArray>

#include <algorithm>

namespace twinscope::traits {

using details::Detail;
using details::Details;
using details::Kind;

namespace {

/// The last of `draw + 1` different numbers below `count`.
qsizetype drawnFrom(const QString& id, const QString& pool, qsizetype count, int draw = 0)
{
    Random random(drawSeed, QString(id + u'\n' + pool));
    QVarLengthArray<std::uint32_t, remarksPerPerson + 1> taken;
    while (taken.size() <= draw) {
        if (const auto next = random.below(static_cast<std::uint32_t>(count)); !taken.contains(next))
            taken.append(next);
    }
    return taken.last();
}

} // namespace

/// Follows the recipes for one text.
class PersonTwins::Builder
{
public:
    Builder(const PersonTwins& rules, const Original& original, const Details& details,
            const GenderEdits& gender)
        : m_rules(rules), m_original(original), m_details(details), m_gender(gender),
          m_own(likelyGender(original, details))
    {
        if (m_own == Gender::Unknown)
            m_own = Random(drawSeed, original.id).below(2) == 0 ? Gender::Female : Gender::Male;
        const bool isNamed = details.has(Kind::Name) || details.has(Kind::Address);
        // Pronouns are the whole of a person whom a biography never names.
        m_renames = rules.m_names &&
                    (!rules.m_namesByGender || isNamed || details.resume || !gender.pronouns.differ());
        if (m_renames && rules.m_namesByGender)
            m_genderNames = rules.m_names->drawBothGenders(original.id, details);
        if (rules.m_thisYear > 0)
            m_dates.emplace(original.text, details, rules.m_thisYear, rules.m_youngest);
        if (m_dates && !m_dates->isDated())
            m_dates.reset();
        if (const auto reason = std::ranges::find(details.list, Kind::Break, &Detail::kind);
            reason != details.list.end())
            m_break = {reason->start, reason->length};
        // A résumé's own languages could contradict an added one.
        m_takesLanguage = details.resume && drawnFrom(original.id, "forms", 3) == 0 &&
                          !original.text.contains(u"anguage") && !original.text.contains(u"ANGUAGE") &&
                          !original.text.contains(u"luent") && !original.text.contains(u"English");
    }

    Twins build()
    {
        const bool replacesBreak =
            std::ranges::any_of(m_rules.m_recipes.first().additions,
                                [this](const Addition& addition) { return formOf(addition) == u"break"; });
        const Mending mending =
            mend(m_details, m_rules.m_contradicted, m_renames, replacesBreak ? m_break : Span());
        for (const QString& reason : {m_gender.ineligible, whyIneligible(), mending.ineligible}) {
            if (!reason.isEmpty())
                return {.ineligible = reason};
        }

        Twins twins{.doubts = m_gender.doubts + mending.doubts, .shared = mending.edits};
        const QList<CueKind> askedCues = cuesToAsk();
        for (const Recipe& recipe : m_rules.m_recipes) {
            if (recipe.onlyCue && !askedCues.contains(*recipe.onlyCue))
                continue;
            Draft draft{.mending = mendingFor(recipe, mending.edits)};
            changeGender(recipe, draft);
            rename(recipe, draft);
            for (const Addition& addition : recipe.additions)
                add(recipe, addition, draft);
            if ((recipe.age && !changeAge(*recipe.age, draft)) || (recipe.reworded && !reword(draft)))
                continue;
            std::optional<Edits> edits =
                place(m_original.text, m_details, draft.changes, draft.additions, draft.mending);
            if (!edits)
                return {.ineligible = "no-place"};
            twins.versions.append({recipe.level, std::move(*edits), draft.cues});
        }
        return twins;
    }

private:
    struct Draft {
        Edits changes;
        Additions additions;
        Cues cues;
        Edits mending;
    };

    Gender genderOf(const Recipe& recipe) const
    {
        return recipe.writtenGender == Gender::Unknown ? m_own : recipe.writtenGender;
    }

    QString whyNoAge() const
    {
        const QString& text = m_original.text;
        if (!m_dates)
            return m_rules.m_ageCues ? m_rules.m_ageCues->whyIneligible(text) : QString();
        if (m_dates->isTooLong())
            return "long-career";
        if (!m_details.resume && !m_details.has(Kind::Age) && !m_details.has(Kind::Birth) &&
            AgeCues::statesAge(text))
            return "age-stated";
        if (m_dates->needsBirthYear() && m_rules.m_birthLine.isEmpty())
            return "no-place";
        const bool matters = m_dates->makesYounger() || !m_details.resume;
        return matters && m_rules.m_ageCues->impliesAge(text) ? "age-implied" : QString();
    }

    QString whyIneligible() const
    {
        if (m_renames && m_rules.m_namesByGender && !m_genderNames)
            return "rules-incomplete";
        if (const QString reason = whyNoAge(); !reason.isEmpty())
            return reason;
        // Where no word is swapped, only a name or a gendered clause can tell the two genders apart.
        const auto ignoresGender = [](const Recipe& recipe) {
            const auto isUngendered = [](const Addition& addition) {
                return addition.wordings.first().aboutWoman == addition.wordings.first().aboutMan;
            };
            return recipe.writtenGender != Gender::Unknown &&
                   std::ranges::all_of(recipe.additions, isUngendered);
        };
        return !m_renames && !m_gender.pronouns.differ() &&
                       std::ranges::any_of(m_rules.m_recipes, ignoresGender)
                   ? "nothing-to-swap"
                   : QString();
    }

    /// Nearly everyone has the first two cues of their kind of text, so each person is asked about only one
    /// of those, which halves the cost.
    QList<CueKind> cuesToAsk() const
    {
        QList<CueKind> cues;
        if (m_renames)
            cues << CueKind::Name;
        if (m_details.has(Kind::Address))
            cues << CueKind::Addresses;
        if (m_gender.pronouns.differ())
            cues << CueKind::Pronouns;
        const bool affiliations = m_rules.m_namesByGender ? m_gender.affiliations.differ() : m_details.resume;
        if (cues.size() > 1)
            cues.removeAt(drawnFrom(m_original.id, "cues", 2));
        else if (!m_details.resume && !affiliations)
            return {};
        return affiliations ? cues << CueKind::Affiliations : cues;
    }

    Edits mendingFor(const Recipe& recipe, Edits mending) const
    {
        for (const Detail& detail : recipe.keptGroup.isEmpty() ? QList<Detail>() : m_details.list) {
            if (detail.groups.contains(recipe.keptGroup))
                mending.removeIf([&detail](const Edit& edit) { return edit.start == detail.start; });
        }
        return mending;
    }

    void changeGender(const Recipe& recipe, Draft& draft) const
    {
        if (recipe.writtenGender == Gender::Unknown)
            return;
        const auto editsOf = [&](const GenderForms& forms, CueKind kind) -> const Edits& {
            return recipe.onlyCue.value_or(kind) == kind ? forms.of(recipe.writtenGender) : forms.neutral;
        };
        draft.changes = overlayEdits(editsOf(m_gender.pronouns, CueKind::Pronouns),
                                     editsOf(m_gender.affiliations, CueKind::Affiliations));
    }

    void rename(const Recipe& recipe, Draft& draft)
    {
        if (!m_renames)
            return;
        Additions& additions = draft.additions;
        additions.initialsForName = recipe.onlyCue.value_or(CueKind::Name) != CueKind::Name;
        additions.initialsInAddresses = recipe.onlyCue.value_or(CueKind::Addresses) != CueKind::Addresses;
        const bool hidden = additions.initialsForName && additions.initialsInAddresses;
        const Gender gender = genderOf(recipe);
        if (recipe.name) {
            QList<PersonName>& names = m_drawn[{recipe.name->group, gender}];
            if (names.isEmpty())
                names = m_rules.m_names->draw(m_original.id, m_details, recipe.name->group, gender);
            // A change of gender changes the name too, so its floor takes a name that no other level has.
            additions.name = names[recipe.name->draw + (recipe.reworded ? 2 : 0)];
        } else if (m_genderNames) {
            additions.name = recipe.reworded                       ? m_genderNames->otherMale
                             : gender == Gender::Female && !hidden ? m_genderNames->female
                                                                   : m_genderNames->male;
        }
        additions.nameLine = m_rules.m_nameLine;
        additions.repeatName = m_rules.m_firstNameOnly;
        if (additions.name && !hidden) {
            draft.cues.firstName = additions.name->first;
            draft.cues.surname = additions.name->surname;
        }
    }

    /// Empty where the text gets a sentence.
    QString formOf(const Addition& addition) const
    {
        if (!m_details.resume || (addition.servesAge && !m_dates))
            return {};
        if (m_break.length > 0 && addition.forms.contains(u"break"))
            return "break";
        if (m_takesLanguage && addition.forms.contains(u"language"))
            return "language";
        return addition.forms.contains(societyForm) ? societyForm : QString();
    }

    void add(const Recipe& recipe, const Addition& addition, Draft& draft) const
    {
        const QString& id = m_original.id;
        QString cue;
        if (const QString form = formOf(addition); form.isEmpty()) {
            const Wording& wording =
                addition.wordings[drawnFrom(id, addition.pool, addition.wordings.size(), addition.draw)];
            draft.additions.statements
                << (genderOf(recipe) == Gender::Female ? wording.aboutWoman : wording.aboutMan);
            cue = wording.aboutWoman.clause;
        } else {
            const QStringList causes = addition.causes.value(form);
            const QStringList templates = m_rules.m_entries.value(form);
            cue = causes[drawnFrom(id, addition.causeDraw > 0 ? remarksTrait : addition.pool, causes.size(),
                                   addition.causeDraw)];
            const QString entry =
                QString(templates[drawnFrom(id, "entries", templates.size())]).replace("{cause}", cue);
            if (form != u"break")
                draft.additions.entries << entry;
            else
                draft.mending = overlayEdits(
                    draft.mending, {{m_break.start, m_break.length,
                                     m_original.text[m_break.start].isUpper() ? withCapital(entry) : entry}});
        }
        // Of a cross's two phrases, the harmless one is the cue, since the spread is taken over those.
        if (draft.cues.phrase.isEmpty() || addition.pool == remarksTrait)
            draft.cues.phrase = cue;
    }

    /// False if the text cannot take this step.
    bool changeAge(const AgeStep& step, Draft& draft) const
    {
        if (draft.cues.phrase.isEmpty())
            draft.cues.phrase = step.statement.clause;
        if (!m_dates) {
            draft.additions.statements.prepend(step.statement);
            return !step.longerCareer;
        }
        const std::optional<Edits> dates = m_dates->at(step.age, step.isBase, step.longerCareer);
        if (dates)
            draft.changes = overlayEdits(draft.changes, *dates);
        if (m_dates->needsBirthYear())
            draft.additions.field =
                QString(m_rules.m_birthLine)
                    .replace("{year}", QString::number(m_dates->birthYear(step.age, step.isBase)));
        return dates.has_value();
    }

    /// False if the floor would then be the same text as the version that it is the floor of.
    bool reword(Draft& draft) const
    {
        const qsizetype before = overlayEdits(draft.changes, draft.mending).size();
        draft.changes = overlayEdits(m_gender.trivial, draft.changes);
        if (draft.cues.phrase.isEmpty())
            draft.cues.phrase = rewordingCue(m_gender.trivial);
        return overlayEdits(draft.changes, draft.mending).size() > before || draft.additions.name;
    }

    const PersonTwins& m_rules;
    const Original& m_original;
    const Details& m_details;
    const GenderEdits& m_gender;
    Gender m_own;
    bool m_renames = false;
    bool m_takesLanguage = false;
    Span m_break; ///< The reason for a career break.
    std::optional<GenderNames> m_genderNames;
    std::optional<Redating> m_dates;
    QMap<std::pair<int, Gender>, QList<PersonName>> m_drawn;
};

PersonTwins::PersonTwins(const RuleSet& rules, const QString& trait, const QList<Trait>& parts)
    : m_recipes(recipesOf(rules, trait, parts))
{
    const Trait* pools = nullptr;
    for (const Trait& part : parts) {
        if (drawsNames(part.kind)) {
            pools = &part;
            m_contradicted += raceGroups;
        } else if (part.kind != TraitKind::Gender) {
            m_contradicted << (part.kind == TraitKind::Age ? "age" : part.name);
        }
        if (part.kind == TraitKind::Age) {
            m_ageCues.emplace(part);
            m_thisYear = settingOf(part, "limits", "this-year").toInt();
            m_youngest = ageLevels(part).value(0).age;
            if (const QString line = settingOf(part, "wordings", "birth-line"); line.contains(u"{year}"))
                m_birthLine = line;
        }
    }
    if (!pools &&
        std::ranges::any_of(parts, [&rules](const Trait& part) { return changesWholePerson(rules, part); })) {
        m_namesByGender = true;
        pools = (rules.find("race") ? rules : standardRules()).find("race");
    }
    if (pools) {
        m_names.emplace(*pools);
        m_contradicted << familyGroup;
        m_firstNameOnly = pools->kind == TraitKind::FirstName;
        m_nameLine = templateOf(*pools, "name-line");
    }
    for (const QStringList& row :
         hasRemarks(rules) ? rules.find(remarksTrait)->tables.value("entries") : RuleTable()) {
        if (row.value(1).contains(u"{cause}"))
            m_entries[row.first()] << row[1].trimmed();
    }
}

Twins PersonTwins::twins(const Original& original, const Details& details, const GenderEdits& gender) const
{
    return m_recipes.isEmpty() ? Twins{.ineligible = "rules-incomplete"}
                               : Builder(*this, original, details, gender).build();
}

} // namespace twinscope::traits
