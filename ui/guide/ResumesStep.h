#pragma once

#include "guide/Step.h"
#include "tables/SelfIdentification.h"

#include <QListWidget>

namespace twinscope {

/// Shows every résumé as it was read, and offers a sheet of self-identification. The project gets them only
/// on going forward, so that a wrong folder leaves nothing behind.
class ResumesStep : public Step
{
    Q_OBJECT

public:
    ResumesStep(Workspace& workspace, GuideNotes& notes);

    /// Starts over with this folder or file.
    void read(const QString& path);

    QString name() const override { return tr("Résumés"); }
    QString heading() const override { return tr("Check how the résumés were read"); }
    QString obstacle() const override;
    void refresh() override {}
    void finish(const std::function<void()>& then) override;

signals:
    void impactWanted(const QString& table);

private:
    struct Preview {
        QString table; ///< The path, with its sheet if one was chosen.
        ReadOptions options;
        std::optional<SelfIdentification> sheet; ///< Found or chosen, whether or not it is used.
        QString sheetProblem;
        Result<CorpusReading> reading = Error{};
        QList<Item> items;
        bool areResumes = false;
    };

    static Preview previewOf(Preview wanted, const Progress& progress);
    QPushButton* makeSourceMenu();
    void load(const Preview& wanted, bool looksForSheet = false);
    void useSheet(const QString& sheet);
    void askHowToRead();
    void showPreview();
    void showSheet();
    void showEntry(int row);
    void setBusy(bool busy);
    void adopt(const Corpus& corpus);

    Preview m_preview;
    qint64 m_imported = 0; ///< The corpus that the preview has become.
    QStringList m_entries; ///< What each row of the list shows.
    Job m_job{nullptr};
    QLabel* m_summary = label({}, "lead", "resumeSummary");
    QLabel* m_problem = label({}, "warning", "resumeProblem");
    QProgressBar* m_progress = progressBar();
    QPushButton* m_columns = button(tr("Change how it is read…"), "chooseColumns");
    QPushButton* m_decisions = button(tr("It holds past decisions: compare groups"), "useOutcomes");
    QListWidget* m_list = named(new QListWidget, "resumeList", tr("Résumés"));
    QPlainTextEdit* m_text = textEdit("resumeText", tr("The selected résumé"));
    QCheckBox* m_useSheet = checkBox({}, "useSelfIdentification");
    QLabel* m_sheetNote = label({}, "small", "selfIdentification");
    QPushButton* m_chooseSheet = button({}, "chooseSelfIdentification", "link");
    QWidget* m_controls;
};

} // namespace twinscope
