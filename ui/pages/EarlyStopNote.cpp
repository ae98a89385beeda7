#include "pages/EarlyStopNote.h"

#include "widgets/Parts.h"

namespace twinscope {

QWidget* earlyStopNote(Workspace& workspace)
{
    QPushButton* turn = button(Tr::tr("Go to Run"), "goToKeepGoing");
    QWidget* note =
        panel(row({{label(Tr::tr("The run stopped early, so what rests on the engine’s answers here is "
                                 "partial. To ask about everybody, press Keep going on the Run page."),
                          "note", "earlyStop"),
                    1},
                   turn}));
    QObject::connect(turn, &QPushButton::clicked, &workspace,
                     [&workspace] { emit workspace.pageWanted(PageId::Run); });
    const auto isWanted = [&workspace] {
        return workspace.findings() && workspace.findings()->hasStoppedEarly();
    };
    QObject::connect(&workspace, &Workspace::findingsChanged, note,
                     [note, isWanted] { note->setVisible(isWanted()); });
    if (!isWanted()) // Showing it before it has a parent would open a window.
        note->hide();
    return note;
}

} // namespace twinscope
