#pragma once

#include "pages/Page.h"

namespace twinscope {

class EntryList;
class RuleEditor;
class TwinList;

/// Chooses the traits to test, and shows each one's rules beside the twins that they make.
class TraitsPage : public Page
{
    Q_OBJECT

public:
    explicit TraitsPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QString current() const;
    void fillMenus(QPushButton* rules);
    void tick(const QString& trait, bool on);
    void addTrait(const Trait& trait);
    void removeTrait();
    void askForTitle(TraitKind kind);
    void askForCross();
    void importFile(const QString& path);
    void exportFile(const QString& path);

    EntryList* m_list;
    QLabel* m_title;
    QLabel* m_summary;
    QComboBox* m_rule;
    QPushButton* m_reset;
    RuleEditor* m_editor;
    TwinList* m_twins;
    Job m_fileJob{nullptr};
};

} // namespace twinscope
