#pragma once

#include "studies/explorer/PairList.h"
#include "widgets/Parts.h"

namespace twinscope {

/// The lines above the list: why it shows changes in place of flips, and the way to the pairs left out.
class ListNotes : public QWidget
{
    Q_OBJECT

public:
    ListNotes();

    /// Without a list there is nothing to show.
    void present(const PairList* list, PairQuery::Scope scope);

signals:
    void passMarkWanted();
    void leftOutWanted();

private:
    QLabel* m_noFlips = label({}, "muted", "noFlips");
    QPushButton* m_passMark = button(tr("Enter a pass mark"), "enterPassMark", "link");
    QPushButton* m_leftOut = button({}, "listLeftOut", "link");
};

} // namespace twinscope
