#include "pages/traits/RemarksOffer.h"

#include "twins/RuleUpgrade.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

RemarksOffer::RemarksOffer(Workspace& workspace, bool onlyIfUsed)
{
    setObjectName("remarksOffer");
    QPushButton* add = button(tr("Ask what is missing…"), "addRemarks");
    makeCard(
        this,
        row({{label(tr("This project sets each clause against two harmless ones, which is too few for an "
                       "outcome. A pool of harmless remarks can take their place. Every answer is kept, "
                       "and you see the plan before anything is asked.")),
              1},
             add},
            12),
        {16, 10, 16, 10});
    connect(add, &QPushButton::clicked, this, [&workspace] {
        workspace.edit(tr("Add the harmless remarks"),
                       [](Design& design) { design.rules = withRemarks(design.rules); });
        emit workspace.pageWanted(PageId::Run);
    });
    const auto isWanted = [&workspace, onlyIfUsed] {
        return onlyIfUsed ? lacksRemarks(workspace.design()) : !hasRemarks(workspace.design().rules);
    };
    connect(&workspace, &Workspace::designChanged, this, [this, isWanted] { setVisible(isWanted()); });
    if (!isWanted()) // Showing it before it has a parent would open a window.
        hide();
}

} // namespace twinscope
