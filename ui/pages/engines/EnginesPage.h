#pragma once

#include "pages/Page.h"
#include "pages/engines/EngineSetup.h"
#include "pages/engines/LibraryCard.h"
#include "widgets/EntryList.h"

namespace twinscope {

/// Lists the models to be audited, and shows the forms that suit the selected one.
class EnginesPage : public Page
{
    Q_OBJECT

public:
    explicit EnginesPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    const EngineSettings& engine() const { return *m_workspace.design().engine(m_list->current().toInt()); }
    void addEngine(EngineSettings engine);
    void showLock();

    EntryList* m_list;
    EngineSetup* m_setup;
    LibraryCard* m_library = new LibraryCard;
    QLabel* m_notice = label({}, "warning");
};

} // namespace twinscope
