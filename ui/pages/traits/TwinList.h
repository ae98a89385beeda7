#pragma once

#include "studies/audit/TwinReview.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

class QTextBrowser;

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
    QComboBox* m_tasks;
    QComboBox* m_levels;
    QComboBox* m_filter;
    QLineEdit* m_search;
    QLabel* m_coverage;
    QTextBrowser* m_browser;
    QLineEdit* m_trial;
    Job m_job{nullptr};
};

} // namespace twinscope
