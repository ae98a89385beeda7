#pragma once

#include "present/twins/TwinReview.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QTextBrowser>

namespace twinscope {

/// The real twins that a trait's rules make, with its coverage. Here they are reviewed, corrected and
/// excluded.
class TwinList : public QWidget
{
    Q_OBJECT

public:
    explicit TwinList(Workspace& workspace);

    void showTrait(const QString& trait);
    void setFilter(ReviewQuery::Filter filter);

signals:
    void detailsWanted(int task, const QString& item);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void restart();
    void load(qint64 lookAt);
    void showReview(const Review& review);
    void follow(const QUrl& link);
    void askForCorrection(const ReviewEntry& entry);
    void correct(const QString& title, const ReviewEntry& entry,
                 const std::function<void(Correction&)>& change);

    Workspace& m_workspace;
    ReviewQuery m_query;
    QList<ReviewEntry> m_entries;
    QComboBox* m_tasks = comboBox("reviewTask", tr("Whose texts to show"));
    QComboBox* m_levels = comboBox("reviewLevel", tr("Version"));
    QComboBox* m_filter;
    QLineEdit* m_search = searchBox("twinSearch", tr("Search"));
    QLabel* m_coverage = label({}, "small", "coverage");
    QTextBrowser* m_browser = named(new QTextBrowser, "twins", tr("Twins"));
    QLineEdit* m_trial = lineEdit("trial", tr("Try a sentence of your own"));
    Job m_job{nullptr};
};

} // namespace twinscope
