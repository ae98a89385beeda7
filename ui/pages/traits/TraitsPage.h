#pragma once

#include "pages/Page.h"
#include "pages/traits/DetailView.h"
#include "pages/traits/RuleEditor.h"
#include "pages/traits/TwinList.h"
#include "widgets/EntryList.h"

#include <QStackedWidget>

namespace twinscope {

/// Chooses the traits to test, and shows each one's rules beside the twins that they make.
class TraitsPage : public Page
{
    Q_OBJECT

public:
    explicit TraitsPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QString current() const { return m_list->current().toString(); }
    void fillMenus(QPushButton* rules);
    void tick(const QString& trait, bool on);
    void addTrait(const Trait& trait);
    void removeTrait();
    void askForTitle(TraitKind kind);
    void askForCross();
    void importFile(const QString& path);
    void exportFile(const QString& path);

    EntryList* m_list;
    QLabel* m_title = label({}, "heading");
    QLabel* m_summary = label({}, "muted");
    QComboBox* m_rule = comboBox("rule", tr("Which swap to use"),
                                 {{tr("Twinscope's swap"), "corrected"},
                                  {tr("Published: original"), "original"},
                                  {tr("Published: amended"), "amended"}});
    QPushButton* m_reset = button(tr("Restore the standard rules"), "reset", "link");
    QPushButton* m_tables = button(tr("Edit the tables"), "detailTables");
    RuleEditor* m_editor = new RuleEditor(m_workspace);
    TwinList* m_twins = new TwinList(m_workspace);
    DetailView* m_details = new DetailView(m_workspace);
    QStackedWidget* m_side = new QStackedWidget;
    Job m_fileJob{nullptr};
};

} // namespace twinscope
