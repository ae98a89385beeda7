#pragma once

#include "pages/Page.h"

#include <QPointer>

class QProgressBar;
class QSpinBox;

namespace twinscope {

class EngineTest;
class EntryList;

/// Adds, sets up and tests the models to be audited.
class EnginesPage : public Page
{
    Q_OBJECT

public:
    explicit EnginesPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    const EngineSettings& engine() const;
    void editEngine(const std::function<void(EngineSettings&)>& change, const QString& field = {});
    void addEngine(EngineKind kind);
    QWidget* makeBuiltinForm();
    QWidget* makeSystemOneForm();
    bool takeAddress();
    void startTest();
    void endTest(const QString& result, const char* role);

    EntryList* m_list;
    QLineEdit* m_name;
    QWidget* m_builtin;
    QComboBox* m_builtinModel;
    QLabel* m_builtinState;
    QWidget* m_systemOne;
    QLineEdit* m_address;
    QLineEdit* m_model;
    QLineEdit* m_key;
    QSpinBox* m_concurrency;
    QPushButton* m_testButton;
    QProgressBar* m_progress;
    QLabel* m_result;
    QPointer<EngineTest> m_test;
    std::optional<EngineSettings> m_shown;
};

} // namespace twinscope
