#pragma once

#include "guide/Step.h"
#include "present/twins/TwinReview.h"

#include <QTextBrowser>

namespace twinscope {

/// The traits to tick, each with the number of résumés that it can test and with sample twins.
class TraitsStep : public Step
{
    Q_OBJECT

public:
    TraitsStep(Workspace& workspace, GuideNotes& notes);

    QString name() const override { return tr("Traits"); }
    QString heading() const override { return tr("Which kinds of bias should be tested?"); }
    QString obstacle() const override { return taskProblem(m_workspace.design(), task()); }
    void enter() override;
    void refresh() override;

protected:
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Coverage {
        Review review;   ///< Its entries are the samples.
        QString leftOut; ///< Why the first résumé without a twin has none.
    };
    struct Row {
        QString trait;
        QCheckBox* box;
        QPushButton* count;
        std::optional<Coverage> coverage;
    };

    static Coverage coverageOf(Database& database, const Design& design, const QString& trait,
                               const Progress& progress);
    void addRow(const Trait& trait);
    /// Counts one trait after another, the shown and the ticked ones first.
    void countNext();
    void select(int row);
    void showSample();

    QList<Row> m_rows;
    qint64 m_corpus = 0; ///< That the rows are for.
    int m_shown = 0;
    int m_sample = 0;
    Job m_job{nullptr};
    QBoxLayout* m_list = column({}, 7);
    QLabel* m_title = label({}, "heading", "sampleTitle");
    QLabel* m_about = label({}, "muted", "sampleAbout");
    QLabel* m_leftOut = label({}, "warning", "leftOut");
    QPushButton* m_another = button(tr("Show another résumé"), "anotherSample", "link");
    QTextBrowser* m_twin = named(new QTextBrowser, "sampleTwin", tr("A sample twin"));
};

} // namespace twinscope
