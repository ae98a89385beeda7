#pragma once

#include "pages/Page.h"

#include <QTabWidget>

namespace twinscope {

class TextTable;

/// Work that changes the project behind the workspace's back, so that it has to be opened afresh.
using ErasingWork = std::function<void(Database&, const Progress&)>;

/// Imports texts, shows them, and sets the sample of every task that uses them.
class CorpusPage : public Page
{
    Q_OBJECT

public:
    explicit CorpusPage(Workspace& workspace);

    /// Opens the preview of a file or a folder. `keeper` lives as long as the path is needed.
    void importFile(const QString& path, const std::shared_ptr<void>& keeper = {});

signals:
    /// The user has confirmed it. `done` is what to say afterwards.
    void erasureWanted(const twinscope::ErasingWork& work, const QString& done);

protected:
    void refresh() override;

private:
    QPushButton* makeImportMenu();
    QPushButton* makeEraseMenu();
    bool mayErase();
    void askToErasePerson();
    void askToEraseCorpus();
    bool mayImport();
    void chooseCorpus();
    void pasteCells();
    void importPack();
    void getBiasInBios();
    void editSample(const QString& field, const std::function<void(Sample&)>& change);
    void loadItems(const Task& task);

    qint64 m_shown = 0;
    QPushButton* m_import = button(tr("Import another file…"), "importAnother");
    QPushButton* m_erase = button(tr("Erase"), "erase");
    QAction* m_eraseCorpus = nullptr;
    QComboBox* m_corpora = comboBox("corpora", tr("Corpus"));
    QLabel* m_name = label({}, "heading");
    QLabel* m_summary = label({}, "muted");
    QLabel* m_warnings = label({}, "warning");
    QWidget* m_sample;
    QCheckBox* m_sampled = checkBox(tr("Use a random sample of"), "sampled");
    QSpinBox* m_size = spinBox("sampleSize", tr("Sample size"), 1, 5'000'000);
    QCheckBox* m_balanced = checkBox(tr("Equal numbers of each true label"), "balanced");
    QSpinBox* m_seed = spinBox("seed", tr("Seed"), 0, 999'999);
    QLabel* m_sampleSummary = label({}, "muted", "sampleSummary");
    QTabWidget* m_tabs = new QTabWidget;
    TextTable* m_items;
    TextTable* m_skipped;
    Job m_job{nullptr};
};

} // namespace twinscope
