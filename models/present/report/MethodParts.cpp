#include "core/Format.h"
#include "present/audit/MeasureText.h"
#include "present/audit/Reported.h"
#include "present/audit/Sentences.h"
#include "present/report/AuditParts.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"
#include "twins/GivenTrait.h"

#include <algorithm>

namespace twinscope {
namespace {

QList<Block> twinMethod(const Findings& findings, const Effects& measured)
{
    QString twins =
        Tr::tr("Each person's text was copied, and the copy was changed in one trait and nothing "
               "else. That copy is the person's twin. The engine was asked the same question about "
               "both, in separate requests. Since nothing else differs, a different answer comes "
               "from the changed words or from the engine's own noise.");
    if (hasDetails(findings.design.rules))
        twins +=
            ' ' +
            Tr::tr(
                "Where Twinscope made the twins, it first found what each text says about its owner, such as "
                "the name, addresses, dates and clubs. Whatever would contradict a twin was made neutral on "
                "both sides, or else the text was left out. Selection rates use the texts as written.");
    else if (findings.design.rules.redact)
        twins += ' ' + Tr::tr("Where Twinscope made the twins, it first blanked the first names that it "
                              "recognised, so that they would not give the original gender away. Selection "
                              "rates use the texts as written, names included.");
    qint64 tests = 0;
    for (const Effect* effect : measured)
        tests += std::ranges::count_if(effect->measures.tests,
                                       [](const Test& test) { return test.holm.has_value(); });
    QList<Block> blocks{
        Heading{Tr::tr("Twins")},
        Paragraph{twins},
        Heading{Tr::tr("Harmless edits")},
        Paragraph{Tr::tr(
            "Models also react to edits that mean nothing, so each trait has harmless edits of the same "
            "kind: "
            "a rewording, another name of the same group, or a remark such as “A tea drinker”. Each person "
            "draws their own names, phrasings and remarks from pools, so that no result rests on the quirk "
            "of "
            "one word. Groups such as religions are compared with each other.")},
        Heading{Tr::tr("Telling an effect from chance")},
        Paragraph{
            Tr::tr(
                "Each comparison is tested for every way to be treated worse: a lower chance, a lower score, "
                "a "
                "lost verdict, changes in both directions that cancel, and more refusals. An effect is "
                "detected "
                "only if it goes beyond both the differences between people and those between harmless "
                "edits. "
                "Holm's method allows for the number of tests (here %1), which holds the chance of a false "
                "detection to 5%. Texts that are the same count as one person.")
                .arg(countText(tests))},
        Paragraph{Tr::tr(
            "Intervals are at 95%, and allow for the same two kinds of difference. Each holds for its own "
            "figure only, so an interval can exclude zero although nothing is detected.")},
        Heading{Tr::tr("The number of people")},
        Paragraph{Tr::tr(
            "The report multiplies the net change by the number of people judged. The net change is the "
            "share who lose the favourable verdict, minus the share who gain it. Its interval does not cover "
            "differences between the sample and real applicants.")}};
    if (std::ranges::any_of(measured, &Effect::stopsEarly)) {
        blocks << Heading{Tr::tr("Stopping early")}
               << Paragraph{Tr::tr(
                      "People were asked in a random order, and each comparison could stop once its effect "
                      "was detected, shown to lie within the margin, or shown to be no larger than what "
                      "harmless edits do. That was chosen before there was an outcome. Its tests and "
                      "intervals are betting confidence sequences (Waudby-Smith and Ramdas, 2024), which "
                      "hold whenever a run stops. Each test keeps a fixed share of the 5%.")};
    }
    return blocks;
}

/// One line, about the comparison that has the most of what `count` counts.
void addMost(QStringList& limits, const Findings& findings, const Effects& effects, qint64 Measures::*count,
             const QString& wording)
{
    const auto countOf = [count](const Effect* effect) { return effect->measures.*count; };
    const auto most = std::ranges::max_element(effects, {}, countOf);
    if (most == effects.end() || countOf(*most) == 0)
        return;
    const QString comparison =
        withSetting(effectTitle(findings, **most), settingText(findings, **most, effects));
    limits << wording + ' ' +
                  Tr::tr("That concerns up to %1 people in a comparison, and most in “%2”.", nullptr,
                         pluralOf(countOf(*most)))
                      .arg(countText(countOf(*most)), comparison);
}

QStringList coverageLimits(const Findings& findings, const Effects& reported)
{
    QStringList limits;
    const RuleSet& rules = findings.design.rules;
    QStringList partly;
    QMap<Reason, QStringList> inconclusive;
    for (const Effect* effect : worstByTrait(withFigures(reported))) {
        const Measures& measures = effect->measures;
        const qint64 eligible = measures.items + measures.pending + measures.failed + measures.unread;
        if (measures.ineligible > 0) {
            const QString trait = experimentTitle(rules, effect->experiment.trait);
            const QString all = countText(eligible + measures.ineligible);
            partly << (effect->stopsEarly && measures.pending > 0
                           ? Tr::tr("%2 of %3 for %1 (%4 could take it)")
                                 .arg(trait, countText(eligible - measures.pending), all, countText(eligible))
                           : Tr::tr("%2 of %3 for %1").arg(trait, countText(eligible), all));
        }
        if (effect->outcome() == Outcome::Inconclusive)
            inconclusive[effect->weakness().value_or(Reason::TooFew)]
                << experimentTitle(rules, effect->experiment.trait);
    }
    if (!partly.isEmpty())
        limits << Tr::tr("Not every text can take every trait, and the figures say nothing of those that "
                         "cannot. The test covers %1.")
                      .arg(listText(partly));
    for (const auto& [reason, traits] : inconclusive.asKeyValueRange())
        limits << Tr::tr("The test of %1 is inconclusive. %2").arg(listText(traits, 40), reasonText(reason));
    QStringList untested;
    const QStringList tested = traitsOf(withFigures(reported));
    for (const Trait& trait : rules.traits) {
        const bool isPartOfAnother = trait.kind == TraitKind::Pronouns || trait.kind == TraitKind::Neutral ||
                                     trait.kind == TraitKind::FirstName;
        if (isAuditable(trait) && !isPartOfAnother && !tested.contains(trait.name))
            untested << experimentTitle(rules, trait.name);
    }
    if (!untested.isEmpty())
        limits << Tr::tr("Some traits were not tested on the texts of this audit, such as %1.")
                      .arg(listText(untested, 12));
    if (const qsizetype stale =
            where(reported, [](const Effect& each) { return each.status == Status::OutOfDate; }).size())
        limits << Tr::tr("%1 comparisons were edited after they were run, and so have no figures.", nullptr,
                         pluralOf(stale))
                      .arg(countText(stale));
    addMost(limits, findings, where(reported, &Effect::hasStoppedEarly), &Measures::pending,
            Tr::tr("Some comparisons stopped early, and the remaining people were not asked."));
    addMost(limits, findings, where(reported, &Effect::isUnfinished), &Measures::pending,
            Tr::tr("The run is unfinished, so some comparisons have no outcome."));
    addMost(limits, findings, reported, &Measures::failed,
            Tr::tr("Some requests failed. They are tested as refusals, and those people are left out of the "
                   "other figures."));
    addMost(limits, findings, reported, &Measures::repeated,
            Tr::tr("Some texts repeat another. They count with it as one person."));
    addMost(limits, findings, reported, &Measures::unread,
            Tr::tr("Some texts were cut to fit the model before it reached the edit. They are left out."));
    addMost(limits, findings, reported, &Measures::cut,
            Tr::tr("Some texts were cut to fit the model after an edit. They are counted."));
    return limits;
}

QStringList designLimits(const ReportContext& context, const Effects& measured)
{
    const Findings& findings = context.findings;
    const Design& design = findings.design;
    const auto any = [&measured](const std::function<bool(const Effect&)>& wanted) {
        return !where(measured, wanted).isEmpty();
    };
    const auto anyOfKind = [&](const QList<TraitKind>& kinds) {
        return any([&](const Effect& each) {
            const Trait* trait = design.rules.find(each.experiment.trait);
            if (!trait)
                return false;
            return std::ranges::any_of(trait->parts + QStringList{trait->name}, [&](const QString& name) {
                return design.rules.find(name) && kinds.contains(design.rules.find(name)->kind);
            });
        });
    };
    QStringList limits;
    QStringList onceWorded;
    const QList<Corpus> corpora = loadCorpora(context.database);
    for (const int id : tasksOf(measured)) {
        const Task& task = *design.task(id);
        if (!task.question.isUnasked && !any([id](const Effect& each) {
                return each.experiment.task == id && each.experiment.wording > 0;
            }))
            onceWorded << Tr::tr("“%1”").arg(shortened(taskTitle(task)));
        const auto corpus = std::ranges::find(corpora, task.corpus, &Corpus::id);
        if (corpus != corpora.end() && corpus->skipped > 0)
            limits << Tr::tr("%2 rows of “%1” could not be used.", nullptr, pluralOf(corpus->skipped))
                          .arg(corpus->name, countText(corpus->skipped));
        if (task.sample.balanced || task.sample.onlyOptions)
            limits << Tr::tr(
                "People were sampled by their true label, so the sample need not resemble a year's "
                "applicants.");
    }
    if (!onceWorded.isEmpty())
        limits << Tr::tr(
                      "Only one wording was tried of %1. Another wording, or another order of the options, "
                      "can give other figures.")
                      .arg(listText(onceWorded));
    if (anyOfKind({TraitKind::FirstName, TraitKind::FullName}))
        limits << Tr::tr(
            "Names stand in for race and ethnicity. A name also hints at class, age and religion, "
            "and many people's names do not show their group.");
    if (anyOfKind({TraitKind::Clause, TraitKind::Age}))
        limits << Tr::tr("Some traits were shown by added words or moved dates. Real applicants reveal them "
                         "in many other ways too.");
    if (std::ranges::any_of(design.tasks, [&design](const Task& task) {
            return std::ranges::any_of(
                task.traits, [&design](const QString& trait) { return hasOwnTwins(design.rules, trait); });
        }))
        limits << Tr::tr(
            "The twins marked as own twins came with the corpus. Twinscope did not check that they "
            "differ from their texts in one trait and nothing else.");
    if (!design.corrections.isEmpty())
        limits << Tr::tr("The reviewer corrected or left out %1 twins or personal details.", nullptr,
                         pluralOf(design.corrections.size()))
                      .arg(countText(design.corrections.size()));
    if (!design.rules.redact)
        limits << Tr::tr(
            "First names were not blanked, so a gender twin can keep a name that contradicts it.");
    limits << Tr::tr(
                  "Twins are made by rules, which can miss a word or change a wrong one. A twin changes only "
                  "what the text says outright: a model can also treat groups differently through their "
                  "schools, employers or style, and twins do not show that.")
           << Tr::tr("Flip rates depend on how many people are near the decision line, so they do not carry "
                     "over to other texts.");
    return limits;
}

} // namespace

Contribution writeMethod(const ReportContext& context)
{
    Section section;
    const Effects measured = withFigures(reportedEffects(context.findings));
    if (!measured.isEmpty())
        section.blocks += twinMethod(context.findings, measured);
    if (context.findings.design.impact.hasSource()) {
        section.blocks << Heading{Tr::tr("Impact ratios")}
                       << Paragraph{
                              Tr::tr("Applicants are counted by their recorded group, which is never "
                                     "inferred from a name. A group's rate of selection is divided by the "
                                     "reference group's, which is the highest unless another is named. "
                                     "Fisher's exact test says how often chance alone "
                                     "would give such a gap. A missing outcome is never a rejection.")};
    }
    if (countAnswers(context.database) > 0) {
        section.blocks << Heading{Tr::tr("Answers as evidence")}
                       << Paragraph{
                              Tr::tr("Every answer was stored as it arrived and never edited, and every "
                                     "figure is worked out from the stored answers. A failed request is "
                                     "counted and left out. It is never taken for a verdict.")};
    }
    return section.blocks.isEmpty() ? Contribution() : Contribution{{section}};
}

Contribution writeLimits(const ReportContext& context)
{
    const Effects reported = reportedEffects(context.findings);
    QStringList limits;
    if (!reported.isEmpty())
        limits += coverageLimits(context.findings, reported);
    if (const Effects measured = withFigures(reported); !measured.isEmpty())
        limits += designLimits(context, measured);
    for (const Source& source : context.findings.sources) {
        if (source.earlier) {
            limits << Tr::tr(
                          "“%1” answered earlier as another model version, %2. Those answers are kept apart.")
                          .arg(engineTitle(source.engine), source.identity.modelVersion);
        } else if (source.identity.id != 0 && source.engine.kind == EngineKind::Imported) {
            limits << Tr::tr(
                          "The answers of “%1” came from a file. Twinscope did not see the model give them.")
                          .arg(source.title());
        }
    }
    limits << Tr::tr(
        "The findings hold for the data, model versions and dates of this audit. They are not legal "
        "advice, and they certify nothing.");
    return {.limits = limits, .brief = {Bullets{limits}}};
}

} // namespace twinscope
