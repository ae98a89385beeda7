#pragma once

#include "studies/explorer/PairList.h"
#include "widgets/Parts.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace twinscope {

class MarkBook;
class Workspace;
struct CaseMark;

/// The selected person in several views, with their star, note and faulty mark.
class PersonView : public QStackedWidget
{
    Q_OBJECT

public:
    PersonView(Workspace& workspace, MarkBook& marks);

    void present(const OpenPair& pair);
    /// In place of a person.
    void showMessage(const QString& text);
    void setTab(int tab) { m_tabs->setCurrentIndex(tab); }

signals:
    void tabChosen(int tab);
    /// A position in the shown pair's list.
    void pairWanted(int position);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showTab();
    void showMarks();
    void mark(const std::function<void(CaseMark&)>& change);

    MarkBook& m_marks;
    OpenPair m_pair; ///< It has no list while a message is shown.
    QLabel* m_message = label({}, "muted", "nothing");
    QTabWidget* m_tabs = named(new QTabWidget, "personViews");
    QLabel* m_id = tag({}, "heading", "personId");
    QPushButton* m_star = button({}, "star");
    QPushButton* m_faulty = button(tr("Faulty twin"), "faulty");
    QLineEdit* m_note = lineEdit("note", {}, tr("Note on this case"));
};

} // namespace twinscope
