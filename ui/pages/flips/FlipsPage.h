#pragma once

#include "findings/FlipList.h"
#include "pages/Page.h"

class QStackedWidget;

namespace twinscope {

class AnswerPanel;
class FlipModel;
class VariantPicker;

/// The pairs behind one effect, and the selected one side by side.
class FlipsPage : public Page
{
    Q_OBJECT

public:
    explicit FlipsPage(Workspace& workspace);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void turnTo(const QString& key, bool floor);
    void showRows(const std::shared_ptr<const Findings>& findings, const Effect& effect,
                  const QList<FlipRow>& rows);
    void showSelected();
    qint64 scopeTotal(const Effect& effect) const;
    QString nothingText(const Findings& findings, const Effect& effect) const;

    VariantPicker* m_picker;
    QComboBox* m_effects;
    QComboBox* m_scope;
    QLineEdit* m_search;
    QLabel* m_count;
    QTableView* m_list;
    FlipModel* m_model;
    QStackedWidget* m_detail;
    QLabel* m_nothing;
    QLabel* m_item;
    AnswerPanel* m_base;
    AnswerPanel* m_twin;

    QVariant m_wanted; ///< The trait and contrast to show, which outlive a change of engine or wording.
    std::shared_ptr<const Findings> m_listed; ///< What the rows belong to.
    const Effect* m_effect = nullptr;
    Job m_listJob{nullptr};
    Job m_detailJob{nullptr};
};

} // namespace twinscope
