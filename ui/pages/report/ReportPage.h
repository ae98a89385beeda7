#pragma once

#include "pages/Page.h"
#include "pages/report/ReportForm.h"
#include "pages/report/ReportPreview.h"

#include <memory>

namespace twinscope {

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
    void offerExports(bool offered);

    ReportForm* m_form = new ReportForm;
    ReportPreview* m_preview = new ReportPreview;
    QComboBox* m_contents = comboBox("goToSection", tr("Go to a section"));
    QLabel* m_status = tag({}, "muted", "previewStatus");
    QList<QPushButton*> m_exports;
    QTimer* m_pause = singleShotTimer(this, 300);

    bool m_gatherAgain = false;
    Design m_gatheredFor;
    std::shared_ptr<const ReportMaterial> m_material;
    std::shared_ptr<const ReportPages> m_pages;
    Job m_gathering{nullptr};
    Job m_typesetting{nullptr};
};

} // namespace twinscope
