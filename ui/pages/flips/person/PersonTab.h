#pragma once

#include "studies/explorer/PairList.h"

#include <QWidget>

namespace twinscope {

class Workspace;

/// One view of the selected person.
class PersonTab : public QWidget
{
public:
    /// Called only while the tab is the current one, and again for the same pair as answers arrive.
    virtual void present(const OpenPair& pair) = 0;
};

PersonTab* sideBySideTab();
PersonTab* versionsTab(Workspace& workspace);
/// `open` is called with the position of a pair that is clicked in the scatter.
PersonTab* rankTab(Workspace& workspace, const std::function<void(int)>& open);
PersonTab* whatIfTab(Workspace& workspace);
PersonTab* whichWordTab(Workspace& workspace);
PersonTab* evidenceTab(Workspace& workspace);

} // namespace twinscope
