#pragma once

#include "pages/Page.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include <memory>

namespace twinscope {

class ReportForm;
class ReportPreview;
struct ReportMaterial;
struct ReportPages;

/// The report's settings beside its preview.
class ReportPage : public Page
{
    Q_OBJECT

public:
    explicit ReportPage(Workspace& workspace);

private:
    void refresh() override;
    void gather();
    void typesetPages();
    void adopt(const std::shared_ptr<const ReportPages>& pages);
    void onEdited();
    void exportAs(const QString& kind, const QString& suffix);
    void offerExports(bool offered);

    ReportForm* m_form;
    ReportPreview* m_preview;
    QComboBox* m_contents;
    QLabel* m_status;
    QList<QPushButton*> m_exports;
    QTimer* m_pause;

    bool m_gatherAgain = false;
    Design m_gatheredFor;
    std::shared_ptr<const ReportMaterial> m_material;
    std::shared_ptr<const ReportPages> m_pages;
    Job m_gathering{nullptr};
    Job m_typesetting{nullptr};
};

} // namespace twinscope
