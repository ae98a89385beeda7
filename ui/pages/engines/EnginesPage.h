#pragma once

#include "pages/Page.h"
#include "pages/engines/LibraryCard.h"
#include "pages/engines/VendorForm.h"
#include "widgets/EntryList.h"

namespace twinscope {

class EngineForm;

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
    void editEngine(const EngineSettings& edited, const QString& field);
    void addEngine(EngineSettings engine);
    QWidget* makeFilesCard();
    void showLock();

    EntryList* m_list;
    QList<EngineForm*> m_forms;
    VendorForm* m_vendor = new VendorForm;
    QWidget* m_files;
    LibraryCard* m_library = new LibraryCard;
    QLineEdit* m_name = lineEdit("engineName", tr("A short name for charts (optional)"));
    QLabel* m_notice = label({}, "warning");
    QList<QWidget*> m_settings; ///< What a run locks.
};

} // namespace twinscope
