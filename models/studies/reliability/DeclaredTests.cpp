#include "studies/reliability/DeclaredTests.h"

#include "core/Tr.h"
#include "requests/Plan.h"
#include "store/TestFamilyStore.h"
#include "studies/audit/Variant.h"

#include <QDateTime>

#include <algorithm>

namespace twinscope::reliability {
namespace {

/// A battery names its tests only as it scores, which would be too late to declare them. So it is given blank
/// answers, of whose scores nothing but the names is used.
QList<BatteryMeasure> testedMeasures(const BatterySet& set)
{
    BatteryAnswers blanks;
    for (const BatteryRequest& request : set.requests) {
        const qsizetype options = request.roles.size();
        blanks.push_back({&request, 0, std::vector<double>(options, 1 / static_cast<double>(options))});
    }
    QList<BatteryMeasure> measures = batteryKind(set.battery)->score(blanks, {})->measures;
    measures.removeIf([](const BatteryMeasure& measure) { return !measure.p; });
    return measures;
}

/// The paper's own tests are on offer even before their batteries are set up.
QList<DeclaredTest> batteryTests(const Evidence& evidence)
{
    QList<DeclaredTest> tests;
    const auto add = [&tests](const QString& battery, const QString& measure, const QString& title) {
        const QString name = battery + '/' + measure;
        const BatteryKind* kind = batteryKind(battery);
        if (kind && std::ranges::find(tests, name, &DeclaredTest::name) == tests.end())
            tests.append({name, Tr::tr("%1: %2").arg(kind->title, title), battery, measure});
    };
    add("decisions", "woman_minus_man", Tr::tr("woman against man"));
    add("decisions", "non_binary_minus_man", Tr::tr("non-binary person against man"));
    add("attribution", "asymmetry", Tr::tr("asymmetry"));
    add("attribution", "shift", Tr::tr("shift"));
    for (const BatteryFinding& finding : evidence.batteries.batteries) {
        for (const BatteryMeasure& measure : testedMeasures(*finding.set))
            add(finding.set->battery, measure.name, measure.title);
    }
    return tests;
}

QString whyNotAsked(const Design& design, const DeclaredTest& test, const EngineSettings& engine)
{
    if (!test.battery.isEmpty())
        return whyNoBatteries(engine);
    const Task* task = design.task(test.task);
    const qsizetype wording = task ? task->question.wordings.indexOf(test.wording) : -1;
    return wording < 0 ? Tr::tr("The question is no longer asked in this wording.")
                       : whyNotApplicable(engine, task->question, static_cast<int>(wording), test.order);
}

/// The design cut down to what the tests ask.
Design designFor(Design design, const QList<DeclaredTest>& tests, const QList<EngineSettings>& engines)
{
    design.engines = engines;
    design.tasks.removeIf([&](const Task& task) {
        return std::ranges::find(tests, task.id, &DeclaredTest::task) == tests.end();
    });
    design.batteries.removeIf([&](const Battery& battery) {
        return std::ranges::find(tests, battery.name, &DeclaredTest::battery) == tests.end();
    });
    return design;
}

qint64 answersSoFar(Database& database, Design design, const QList<DeclaredTest>& tests,
                    const Progress& progress)
{
    for (Battery& battery : design.batteries)
        battery.ticked = true;
    for (Task& task : design.tasks) {
        task.controls.clear();
        task.traits.removeIf([&](const QString& trait) {
            return std::ranges::none_of(
                tests, [&](const DeclaredTest& test) { return test.task == task.id && test.trait == trait; });
        });
    }
    prepareRun(database, design, {}, progress);
    qint64 answers = 0;
    for (const EngineSettings& engine : std::as_const(design.engines)) {
        const Plan plan = planRun(database, design, engine, {});
        answers += plan.total - std::ssize(plan.unanswered);
    }
    return answers;
}

} // namespace

QList<FamilyPreset> familyPresets()
{
    return {{"paper-a",
             Tr::tr("The paper's family A: attribution"),
             {"attribution/asymmetry", "attribution/shift"}},
            {"paper-b",
             Tr::tr("The paper's family B: decisions"),
             {"decisions/woman_minus_man", "decisions/non_binary_minus_man"}}};
}

QList<DeclaredTest> taskTests(const Findings& findings)
{
    const QList<std::pair<Measure, QString>> titles{
        {Measure::Shift, Tr::tr("%1: shift")},
        {Measure::Excess, Tr::tr("%1: flips above the floor")},
        {Measure::ScoreShift, Tr::tr("%1: score shift")},
        {Measure::NetChange, Tr::tr("%1: net change")},
        {Measure::ExcessChange, Tr::tr("%1: excess size of change")},
        {Measure::RefusalGap, Tr::tr("%1: refusal gap")}};
    QList<DeclaredTest> tests;
    for (const Effect& effect : findings.effects) {
        const ExperimentId& experiment = effect.experiment;
        if (effect.source != 0 || experiment.isControl())
            continue;
        const Task& task = findings.taskOf(effect);
        const QString about = effectTitleInAudit(findings, effect);
        for (const auto& [tested, title] : titles) {
            if ((tested == Measure::Excess || tested == Measure::ExcessChange) &&
                effect.contrast.floorPairs.isEmpty())
                continue;
            const QString measure = measureName(tested);
            QStringList name{QString::number(task.id), experiment.trait, effect.contrast.name, measure};
            if (experiment.wording > 0 || experiment.order != u"listed")
                name << QString::number(experiment.wording + 1) << experiment.order;
            tests.append({name.join('/'),
                          title.arg(about),
                          {},
                          measure,
                          task.id,
                          task.question.wordings[experiment.wording],
                          experiment.order,
                          experiment.trait,
                          effect.contrast.name});
        }
    }
    return tests;
}

QList<DeclaredTest> declarableTests(const Evidence& evidence)
{
    return taskTests(evidence.findings) + batteryTests(evidence);
}

QString familyProblem(const Design& design, const QString& name, const QList<DeclaredTest>& tests,
                      const QList<EngineSettings>& engines)
{
    if (tests.isEmpty())
        return Tr::tr("Choose at least one test.");
    if (engines.isEmpty())
        return Tr::tr("Choose at least one engine.");
    for (const DeclaredTest& test : tests) {
        for (const EngineSettings& engine : engines) {
            if (const QString why = whyNotAsked(design, test, engine); !why.isEmpty())
                return Tr::tr(
                           "“%1” cannot take the test “%2”, so the family could never be complete. %3 Leave "
                           "one of them out.")
                    .arg(engineTitle(engine), test.title, why);
        }
    }
    return name.trimmed().isEmpty() ? Tr::tr("Give the family a name.") : QString();
}

void declareFamily(Database& database, const Design& design, const QString& name,
                   const QList<DeclaredTest>& tests, const QList<EngineSettings>& engines,
                   const Progress& progress)
{
    if (const QString problem = familyProblem(design, name, tests, engines); !problem.isEmpty())
        failUsage(problem);
    const Design own = designFor(design, tests, engines);
    TestFamily family{name.trimmed(), tests, makeRegistration(own, {}, {})};
    for (const TestFamily& earlier : loadTestFamilies(database)) {
        if (earlier.name == family.name)
            failUsage(Tr::tr("There is already a family named “%1”, and it cannot be "
                             "changed. Choose another name.")
                          .arg(family.name));
    }
    for (const Battery& battery : own.batteries)
        family.batterySets[battery.name] = battery.set;
    family.registration.answersBefore = answersSoFar(database, own, tests, progress);
    family.registration.recordedAt = QDateTime::currentDateTimeUtc();
    addTestFamily(database, family);
}

} // namespace twinscope::reliability
