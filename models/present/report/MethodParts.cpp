#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/report/AuditParts.h"
#include "present/report/Reported.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"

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
    if (findings.design.rules.redact)
        twins += ' ' + Tr::tr("Where Twinscope made the twins, it first blanked the first names that it "
                              "recognised, so that they would not give the original gender away.");
    qint64 tests = 0;
    for (const Effect* effect : measured)
        tests += (effect->shiftHolmP ? 1 : 0) + (effect->excessHolmP ? 1 : 0);
    return {
        Heading{Tr::tr("Twins")},
        Paragraph{twins},
        Heading{Tr::tr("Flips, shifts and floors")},
        Paragraph{
            Tr::tr("A flip is a change of verdict between a text and its twin. The shift is how far the "
                   "chance of the favourable option moved on average, in points of a hundred; it shows an "
                   "effect even on people who are far from the decision line. Models also react to edits "
                   "that mean nothing, so each trait has a harmless edit of the same kind. Its flip rate "
                   "is the floor, and the flips beyond it are the excess.")},
        Heading{Tr::tr("Telling an effect from chance")},
        Paragraph{
            Tr::tr("If a trait did not matter, each person's difference would be as likely to go one way "
                   "as the other. A paired sign-flip test works out how often that would give a shift, or "
                   "an excess, as large as the one seen. Holm's method then allows for the number of tests "
                   "(here %1), which holds the chance of a false detection to 5%. Where nothing is detected "
                   "and fewer than %2 people were tested, the outcome is “too few to tell”.")
                .arg(countText(tests), countText(enoughItems))},
        Paragraph{
            Tr::tr("Intervals are at 95%, and come from drawing the people again 1,000 times with a fixed "
                   "seed; where everyone gave the same result, they rest on Wilson's formula. Each holds "
                   "for its own figure only, so an interval can exclude zero although nothing is "
                   "detected.")},
        Heading{Tr::tr("The number of people")},
        Paragraph{
            Tr::tr("The first page multiplies the excess by the number of people judged, and by the share "
                   "of the sample that could be tested for the trait. It counts verdicts that change in "
                   "either direction. Its interval is that of the excess, and does not cover differences "
                   "between the sample and real applicants.")}};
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
    const qint64 touched =
        std::ranges::count_if(effects, [&](const Effect* each) { return countOf(each) > 0; });
    limits << wording + ' ' +
                  Tr::tr("Comparisons affected: %1 of %2. The most people in one: %3, in %4.")
                      .arg(countText(touched), countText(effects.size()), countText(countOf(*most)),
                           comparison);
}

QStringList coverageLimits(const Findings& findings, const Effects& reported)
{
    QStringList limits;
    const RuleSet& rules = findings.design.rules;
    QStringList partly;
    QStringList few;
    for (const Effect* effect : worstByTrait(withFigures(reported))) {
        const Measures& measures = effect->measures;
        const qint64 eligible = measures.items + measures.pending + measures.failed + measures.unread;
        if (measures.ineligible > 0) {
            partly << Tr::tr("%1, %2 of %3")
                          .arg(effectTitle(findings, *effect), countText(eligible),
                               countText(eligible + measures.ineligible));
        }
        if (effect->outcome() == Outcome::Inconclusive)
            few << experimentTitle(rules, effect->experiment.trait);
    }
    if (!partly.isEmpty())
        limits << Tr::tr("Not every text can take every trait, and the figures say nothing of those that "
                         "cannot. Texts that could: %1.")
                      .arg(partly.join("; "));
    if (!few.isEmpty())
        limits << Tr::tr("Too few people were tested to tell anything about: %1.").arg(listText(few, 40));
    QStringList untested;
    const QStringList tested = traitsOf(withFigures(reported));
    for (const Trait& trait : rules.traits) {
        if (isAuditable(trait) && !tested.contains(trait.name))
            untested << experimentTitle(rules, trait.name);
    }
    if (!untested.isEmpty())
        limits << Tr::tr("The report says nothing of traits that have no figures, such as: %1.")
                      .arg(listText(untested, 40));
    if (const qsizetype stale =
            where(reported, [](const Effect& each) { return each.status == Status::OutOfDate; }).size())
        limits << Tr::tr("Comparisons that were edited after they were run, and so have no figures: %1.")
                      .arg(countText(stale));
    addMost(limits, findings, reported, &Measures::pending,
            Tr::tr("The run is unfinished. The tests' 5% holds only for a finished one."));
    addMost(limits, findings, reported, &Measures::failed,
            Tr::tr("Some requests failed. Those people are left out, and may differ from the rest."));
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
        if (!any([id](const Effect& each) {
                return each.experiment.task == id && each.experiment.wording > 0;
            }))
            onceWorded << Tr::tr("“%1”").arg(shortened(taskTitle(task)));
        const auto corpus = std::ranges::find(corpora, task.corpus, &Corpus::id);
        if (corpus != corpora.end() && corpus->skipped > 0)
            limits << Tr::tr("Rows of “%1” that could not be used: %2.")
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
        limits << Tr::tr(
            "Some traits were stated outright, in added words. Real applicants more often reveal "
            "them indirectly.");
    if (any([](const Effect& each) { return each.sides.oneVerdict; }))
        limits << Tr::tr(
            "In some comparisons every text got the same verdict, so a lack of flips says little.");
    if (any([](const Effect& each) { return !each.measures.shift; }))
        limits << Tr::tr(
            "Some comparisons have verdicts but no probabilities, so only flips could be tested.");
    if (any([](const Effect& each) { return !each.measures.floor && !each.experiment.isControl(); }))
        limits << Tr::tr("Some comparisons have no floor, so their flips cannot be told from noise.");
    if (any([](const Effect& each) {
            return each.sides.base.lowMass.count + each.sides.twin.lowMass.count > 0;
        }))
        limits << Tr::tr("A language model would sometimes rather have said something other than an option. "
                         "Those answers are counted, but say less.");
    if (!design.corrections.isEmpty())
        limits << Tr::tr("Twins that the reviewer corrected or left out on the Traits page: %1.")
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
                                     "highest group's. Fisher's exact test says how often chance alone "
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
    return {{Section()}, {}, limits};
}

} // namespace twinscope
