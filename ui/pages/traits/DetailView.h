#pragma once

#include "present/twins/DetailReview.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QMenu>
#include <QTextEdit>

namespace twinscope {

/// One text at a time, with its personal details marked. Here the marks are corrected by mouse.
class DetailView : public QWidget
{
    Q_OBJECT

public:
    explicit DetailView(Workspace& workspace);

    /// Reads the text that is shown again, by the current design.
    void refresh();
    void showItem(int task, const QString& item);

protected:
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goTo(qint64 position);
    void load(qint64 lookAt);
    void showReview(const DetailReview& review);
    void paintMarks();
    const details::Detail* detailAt(const QPoint& point) const;
    void selectDetailAt(const QPoint& point);
    Span selection() const;
    void describeSelection();
    void mark(std::optional<details::Kind> kind);

    Workspace& m_workspace;
    DetailQuery m_query;
    DetailReview m_review;
    QComboBox* m_tasks = comboBox("detailTask", tr("Whose texts to show"));
    QComboBox* m_filter;
    QLineEdit* m_search = searchBox("detailSearch", tr("Search"));
    QPushButton* m_previous = button(tr("Previous"), "previousText");
    QPushButton* m_next = button(tr("Next"), "nextText");
    QLabel* m_place = label({}, "small", "detailPlace");
    QLabel* m_coverage = label({}, "small", "detailCoverage");
    QLabel* m_legend = label({}, "small", "detailLegend");
    QTextEdit* m_page = named(new QTextEdit, "detailPage", tr("The text, with its personal details marked"));
    QLabel* m_hint = label({}, "small", "detailHint");
    QPushButton* m_markAs = button(tr("Mark as"), "markAs", "menu");
    QMenu* m_menu = new QMenu(this);
    QPushButton* m_restore = button(tr("Remove my marks"), "removeMarks", "link");
    Job m_job{nullptr};
};

} // namespace twinscope
