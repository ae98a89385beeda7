#pragma once

#include "pages/Page.h"

#include <QTabWidget>

#include <memory>

namespace twinscope {

namespace reliability {
struct Reliability;
}

/// How far an engine's answers can be relied on, in batteries and the user's own audits alike.
class ReliabilityPage : public Page
{
    Q_OBJECT

public:
    explicit ReliabilityPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void load(const std::shared_ptr<const Findings>& findings);
    void present();

    QTabWidget* m_tabs = named(new QTabWidget, "reliabilityViews");
    std::shared_ptr<const Findings> m_loadedFrom; ///< Of the latest load, which may still be under way.
    std::shared_ptr<const reliability::Reliability> m_shown;
    Job m_job{nullptr};
};

} // namespace twinscope
