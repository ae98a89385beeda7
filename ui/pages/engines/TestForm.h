#pragma once

#include "pages/engines/EngineForm.h"

#include <QPointer>

namespace twinscope {

class EngineTest;

/// The Test button and what came of it. A vendor's API has VendorAnswerForm in its place.
class TestForm : public EngineForm
{
    Q_OBJECT

public:
    /// `takeFields` is called before a test, which goes ahead only if it returns true.
    TestForm(Workspace& workspace, std::function<bool()> takeFields);

signals:
    /// The model may have been downloaded meanwhile.
    void answered();

protected:
    bool suits(const EngineSettings& engine) const override
    {
        return engine.kind != EngineKind::Imported && engine.kind != EngineKind::Template;
    }
    void refresh(const EngineSettings& before) override;

private:
    void start(const QString& key);
    void end(const QString& result, const char* role);

    Workspace& m_workspace;
    QPushButton* m_button = button({}, "test", "primary");
    QProgressBar* m_progress = progressBar();
    QLabel* m_result = label({}, "note", "testResult");
    QPointer<EngineTest> m_test;
    EngineSettings m_tested;
};

} // namespace twinscope
