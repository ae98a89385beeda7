#include "pages/corpus/BiasInBiosDialog.h"

#include "datasets/BiasInBiosDownload.h"
#include "widgets/Dialogs.h"

#include <QTemporaryDir>
#include <QUrl>

namespace twinscope {

BiasInBiosDialog::BiasInBiosDialog(Workspace& workspace, QWidget* parent)
    : ImportingDialog(parent), m_workspace(workspace)
{
    // Not translated: they are the true labels, and the model reads them.
    Choices choices;
    for (const QString& name : biasInBios::occupations())
        choices.append({QString(name).replace('_', ' '), name});
    setChoices(m_first, choices, "physician");
    setChoices(m_second, choices, "nurse");
    m_each->setValue(1000);
    m_each->setSingleStep(100);
    m_settings = panel(form({{m_first->accessibleName(), m_first},
                             {m_second->accessibleName(), m_second},
                             {m_each->accessibleName(), m_each}}));

    const HubSettings hub = HubSettings::fromEnvironment();
    const bool here = biasInBios::isDownloaded(hub);
    m_import = layOutDialog(
        this, tr("Get Bias in Bios"),
        column({label(tr("Bias in Bios"), "heading"),
                label(tr("About 400,000 biographies of real people in 28 occupations, collected from the web "
                         "by De-Arteaga et al. (2019). Their gender was inferred from the pronouns."),
                      "muted"),
                m_settings,
                label(tr("You get a question about the two occupations, on a random sample with equal "
                         "numbers of each. Its size can be changed later."),
                      "muted"),
                label(here ? tr("The data set is on this computer already.")
                           : tr("This downloads about 100 MB from %1 (LabHC/bias_in_bios), once. Nothing of "
                                "yours is sent.")
                                 .arg(QUrl(hub.endpoint).host()),
                      "note"),
                m_problem, Stretch(), m_progress}),
        here ? tr("Import") : tr("Download and import"));
    resize(560, 420);
}

QStringList BiasInBiosDialog::occupations() const
{
    return {m_first->currentData().toString(), m_second->currentData().toString()};
}

void BiasInBiosDialog::accept()
{
    if (m_first->currentIndex() == m_second->currentIndex())
        return setNote(m_problem, tr("Choose two different occupations."));
    setNote(m_problem, {});
    setBusy(true);
    // The file's name becomes the corpus's.
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString path = folder->filePath(
        QStringLiteral("Bias in Bios (%1, %2)").arg(m_first->currentText(), m_second->currentText()));
    const auto work = [folder, path, wanted = occupations()](const Progress& progress) -> Result<qint64> {
        const auto splits = biasInBios::download(HubSettings::fromEnvironment(), progress);
        return splits ? biasInBios::extract(*splits, wanted, path, progress) : splits.error();
    };
    m_importJob.start(work, [this, folder, path](const Result<qint64>& written) {
        written ? importFile(path, folder) : failImport(written.error());
    });
}

void BiasInBiosDialog::importFile(const QString& path, const std::shared_ptr<void>& keeper)
{
    const auto work = [path, keeper](Database& database, const Progress& progress) {
        return importCorpus(database, path, {}, progress);
    };
    m_workspace.write(m_importJob, work, [this](const Result<Corpus>& corpus) {
        if (!corpus)
            return failImport(corpus.error());
        ask(*corpus);
        emit imported(*corpus);
        QDialog::accept();
    });
}

void BiasInBiosDialog::ask(const Corpus& corpus)
{
    m_workspace.adoptCorpus(corpus, 0);
    const QStringList pair = occupations();
    m_workspace.edit(tr("Ask about two occupations"), [&](Design& design) {
        // A question that the user has written is left as it is.
        const auto blank = std::ranges::find(design.tasks, Question(), &Task::question);
        Task& task = blank != design.tasks.end() ? *blank : *design.task(design.add(Task()));
        task.question = questionFromLabels(pair);
        for (const QuestionPreset& preset : questionPresets()) {
            if (preset.question.optionNames() == pair)
                task = presetTask(task, preset, design.rules);
        }
        task.corpus = corpus.id;
        task.sample = {.size = 2 * m_each->value(), .balanced = true, .onlyOptions = true};
    });
}

} // namespace twinscope
