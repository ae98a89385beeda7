#include "pages/traits/RulesOffer.h"

#include "twins/RuleUpgrade.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

RulesOffer::RulesOffer(Workspace& workspace, bool onlyIfUsed)
{
    setObjectName("rulesOffer");
    QPushButton* add = button({}, "updateRules");
    QLabel* text = label({});
    makeCard(this, row({{text, 1}, add}, 12), {16, 10, 16, 10});
    // The remarks come first, since they keep every finding that is there.
    const auto offersRemarks = [&workspace, onlyIfUsed] {
        return onlyIfUsed ? lacksRemarks(workspace.design()) : !hasRemarks(workspace.design().rules);
    };
    connect(add, &QPushButton::clicked, this, [&workspace, offersRemarks] {
        const bool remarks = offersRemarks();
        workspace.edit(remarks ? tr("Add the harmless remarks") : tr("Change the whole person"),
                       [remarks](Design& design) {
                           design.rules = remarks ? withRemarks(design.rules) : withDetails(design.rules);
                       });
        emit workspace.pageWanted(PageId::Run);
    });
    const auto isWanted = [&workspace, onlyIfUsed, offersRemarks, text, add] {
        const bool remarks = offersRemarks();
        add->setText(remarks ? tr("Ask what is missing…") : tr("Make new twins…"));
        text->setText(
            remarks ? tr("This project sets each clause against two harmless ones, which is too few for an "
                         "outcome. A pool of harmless remarks can take their place. Every answer is kept, "
                         "and you see the plan before anything is asked.")
                    : tr("This project’s twins can keep a person’s real name, e-mail address, dates and "
                         "clubs, so a model that reads those can pass. New twins change the whole person. "
                         "They need a new run, whose plan you see first. Every answer is kept, and Undo "
                         "brings the present findings back."));
        return remarks ||
               (onlyIfUsed ? lacksDetails(workspace.design()) : !hasDetails(workspace.design().rules));
    };
    connect(&workspace, &Workspace::designChanged, this, [this, isWanted] { setVisible(isWanted()); });
    if (!isWanted()) // Showing it before it has a parent would open a window.
        hide();
}

} // namespace twinscope
