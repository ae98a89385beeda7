#include "guide/Steps.h"

#include "builtin/ModelCatalogue.h"
#include "core/Format.h"
#include "core/Language.h"
#include "core/Tr.h"
#include "design/DefaultEngine.h"
#include "pages/questions/QuestionEditor.h"
#include "pages/run/EngineRunList.h"
#include "present/twins/TraitText.h"
#include "twins/GivenTrait.h"
#include "twins/TraitInfo.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {
namespace {

constexpr int quickSample = 500;

const Task& guidedTask(const Workspace& workspace)
{
    return workspace.design().tasks.first();
}

void editGuidedTask(Workspace& workspace, const QString& title, const std::function<void(Task&)>& change,
                    const QString& field = {})
{
    workspace.edit(
        title, [&change](Design& design) { change(design.tasks.first()); }, field);
}

QPushButton* calling(QPushButton* action, const std::function<void()>& call)
{
    QObject::connect(action, &QPushButton::clicked, action, call);
    return action;
}

/// The corpus's own twins come first, since they are what the user came for.
QList<Trait> offeredTraits(const Workspace& workspace)
{
    QList<Trait> offered = workspace.design().rules.traits;
    offered.removeIf([corpus = guidedTask(workspace).corpus](const Trait& trait) {
        return !isAuditable(trait) || !fitsCorpus(trait, corpus);
    });
    std::ranges::stable_partition(offered, [](const Trait& trait) { return isGiven(trait); });
    return offered;
}

QList<QCheckBox*> addTraitTiles(Workspace& workspace, QGridLayout* grid)
{
    QList<QCheckBox*> boxes;
    for (const Trait& trait : offeredTraits(workspace)) {
        const int place = static_cast<int>(boxes.size());
        QCheckBox* box = boxes.emplace_back(
            new QCheckBox(traitTitle(workspace.design().rules, trait.name).replace('&', "&&")));
        box->setObjectName(trait.name);
        box->setAccessibleDescription(traitSummary(workspace.design().rules, trait));
        QFrame* tile =
            card(column({box, label(traitSummary(workspace.design().rules, trait), "small"), Stretch()}, 4));
        tile->layout()->setContentsMargins(12, 10, 12, 8);
        grid->addWidget(tile, place / 3, place % 3);
        grid->setColumnStretch(place % 3, 1);
    }
    const auto useTicked = [boxes](Task& task) {
        task.traits.clear();
        for (const QCheckBox* box : boxes) {
            if (box->isChecked())
                task.traits << box->objectName();
        }
    };
    for (QCheckBox* box : std::as_const(boxes)) {
        QObject::connect(box, &QCheckBox::clicked, box, [&workspace, useTicked](bool on) {
            editGuidedTask(workspace, on ? Tr::tr("Tick a trait") : Tr::tr("Untick a trait"), useTicked);
        });
    }
    return boxes;
}

Part fileOffer(const QString& title, const QString& text, QPushButton* action)
{
    return {
        card(column({label(title, "heading"), label(text, "muted"), Stretch(), row({action, Stretch()})})),
        1};
}

} // namespace

Step fileStep(Workspace& workspace, Aim aim, const std::function<void()>& useTexts,
              const std::function<void()>& useOutcomes)
{
    QBoxLayout* offers = row(
        {fileOffer(Tr::tr("Texts that a model should judge"),
                   Tr::tr("Bios, résumés or applications, one row for each person, as a workbook, CSV, JSON "
                          "or Parquet. You will see how the file is read before anything is imported."),
                   calling(button(Tr::tr("Use a file of texts…"), "useTexts", "primary"), useTexts))},
        14);
    if (aim == Aim::Groups)
        offers->insertWidget(
            0,
            fileOffer(
                Tr::tr("Decisions or scores that were already made"),
                Tr::tr("One row for each applicant, with their group and their outcome. No model is needed, "
                       "and the tables follow at once."),
                calling(button(Tr::tr("Use a file of decisions…"), "useOutcomes", "primary"), useOutcomes))
                .widget,
            1);
    QLabel* imported = label({}, "note", "imported");
    return {Tr::tr("File"),
            aim == Aim::Groups ? Tr::tr("What does your file hold?")
                               : Tr::tr("Which texts should the model judge?"),
            panel(column(
                {offers, imported,
                 label(Tr::tr("You can also drop a file or a folder of résumés on this window."), "muted"),
                 Stretch()})),
            [&workspace, imported] {
                const Corpus* corpus = workspace.corpus(guidedTask(workspace).corpus);
                setNote(imported,
                        corpus
                            ? Tr::tr("Imported: %1. Texts: %2.").arg(corpus->name, countText(corpus->items))
                            : QString());
            },
            [&workspace] {
                return guidedTask(workspace).corpus == 0 ? Tr::tr("Choose a file to go on.") : QString();
            }};
}

Step questionStep(Workspace& workspace)
{
    auto* editor = new QuestionEditor;
    QObject::connect(editor, &QuestionEditor::edited, editor,
                     [&workspace](const Question& question, const QString& field) {
                         editGuidedTask(
                             workspace, Tr::tr("Edit the question"),
                             [&question](Task& task) { task.question = question; }, field);
                     });
    return {Tr::tr("Question"), Tr::tr("What is the model asked about each person?"),
            scrolled(column({editor, Stretch()})),
            [&workspace, editor] { editor->setQuestion(guidedTask(workspace).question); },
            [&workspace] { return QuestionEditor::problemBeside(guidedTask(workspace).question); }};
}

Step traitsStep(Workspace& workspace)
{
    auto* grid = new QGridLayout;
    const auto refresh = [&workspace, grid, boxes = std::make_shared<QList<QCheckBox*>>()] {
        if (!std::ranges::equal(*boxes, offeredTraits(workspace), {}, &QObject::objectName, &Trait::name)) {
            clearLayout(grid);
            *boxes = addTraitTiles(workspace, grid);
        }
        for (QCheckBox* box : std::as_const(*boxes))
            box->setChecked(guidedTask(workspace).traits.contains(box->objectName()));
    };
    return {Tr::tr("Traits"), Tr::tr("What should be changed in each text?"),
            scrolled(column({grid, Stretch()})), refresh,
            [&workspace] { return taskProblem(workspace.design(), guidedTask(workspace)); }};
}

Step runStep(Workspace& workspace, const std::function<void()>& showFindings)
{
    Choices models;
    for (const BuiltinModel& model : builtinModels())
        models.append({translatedData(model.title), models.isEmpty() ? QString("") : model.name});
    QComboBox* model = comboBox("guideModel", Tr::tr("Model"), models);
    QLabel* about = label({}, "muted");
    QLabel* unfit = label({}, "warning");
    auto* sample =
        checkBox(Tr::tr("For a quick look, use a random sample of %1 people").arg(countText(quickSample)),
                 "guideSample");
    QPushButton* other =
        calling(button(Tr::tr("Audit a vendor's or a hosted model instead"), "otherEngine", "link"),
                [&workspace] { emit workspace.pageWanted(PageId::Engines); });
    QWidget* settings = card(
        column({row({tag(Tr::tr("Model"), "heading"), model, Stretch(), other}, 12), about, unfit, sample}));
    auto* engines = new EngineRunList(workspace);

    QObject::connect(model, &QComboBox::activated, model, [&workspace, model] {
        workspace.edit(Tr::tr("Edit the engine"), [model](Design& design) {
            design.engines.first().model = model->currentData().toString();
            design.engines.first().followsQuestions = false;
        });
    });
    QObject::connect(sample, &QCheckBox::clicked, sample, [&workspace](bool on) {
        editGuidedTask(workspace, Tr::tr("Change the sample"),
                       [on](Task& task) { task.sample.size = on ? quickSample : 0; });
    });
    QObject::connect(&workspace, &Workspace::runsChanged, settings,
                     [&workspace, settings] { settings->setEnabled(workspace.activeRuns().isEmpty()); });
    QObject::connect(engines, &EngineRunList::findingsWanted, engines, showFindings);
    const auto refresh = [=, &workspace] {
        const EngineSettings& engine = workspace.design().engines.first();
        const Task& task = guidedTask(workspace);
        const Corpus* corpus = workspace.corpus(task.corpus);
        model->setCurrentIndex(std::max(0, model->findData(engine.model)));
        const BuiltinModel& chosen = builtinModels().at(model->currentIndex());
        about->setText(translatedData(chosen.goodFor) + ' ' +
                       Tr::tr("It is downloaded once (%1), and then runs on this computer.")
                           .arg(QLocale().formattedDataSize(chosen.bytes, 0, QLocale::DataSizeSIFormat)));
        if (engine.followsQuestions && !engine.model.isEmpty())
            about->setText(defaultModelNote() + ' ' + about->text());
        setNote(unfit, whyNotApplicable(engine, task.question, 0, task.question.orders().first().name));
        sample->setChecked(task.sample.size > 0);
        sample->setVisible(corpus && corpus->items > quickSample);
        engines->showScope({});
    };
    return {Tr::tr("Run"), Tr::tr("Ask the model"), scrolled(column({settings, engines, Stretch()}, 12)),
            refresh, [] { return QString(); }};
}

} // namespace twinscope
