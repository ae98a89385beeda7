#pragma once

#include "requests/Spending.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

class Asker;

/// Gives an answer for each request. It blocks, and throws Failure.
using AskRequests = std::function<QList<Answer>(const QList<TrialRequest>&)>;

/// Asks an engine outside a run, on behalf of a view. It says where the texts go, gets consent before they
/// leave the computer or cost money, and shows progress, errors and a changed model version.
class AskBar : public QWidget
{
    Q_OBJECT

public:
    struct Work {
        QList<TrialRequest> requests; ///< Those that are sure to be asked.
        qint64 mostMore = 0;
        bool confirmEachTime = false; ///< Otherwise once for each engine, while the project is open.
        /// Runs off the GUI thread, and returns what is then to be done on it.
        std::function<std::function<void()>(const AskRequests&)> run;
    };

    explicit AskBar(Workspace& workspace);

    /// Cancels whatever is under way.
    void setSource(const Source& source);
    bool canAsk() const { return !m_job.isRunning() && m_source.engine.kind != EngineKind::Imported; }
    void start(const Work& wanted);

signals:
    /// `canAsk` may have changed.
    void changed();

private:
    /// The source's engine as it is now set, since its prices or cap may have changed.
    EngineSettings engine() const;
    QString whyCannotAsk() const;
    void confirmAndRun(const Work& wanted, const Quote& quote);
    void run(const Work& wanted, const QString& key);
    void showIdle(const QString& warning);

    Workspace& m_workspace;
    Source m_source;
    std::weak_ptr<Asker> m_asker;
    int m_generation = 0; ///< Counts sources, so that a late consent cannot start an earlier one's work.
    QLabel* m_status = label({}, "small", "askStatus");
    QLabel* m_warning = label({}, "warning", "askWarning");
    QPushButton* m_cancel = button(tr("Cancel"), "cancelAsking", "link");
    Job m_job{nullptr};
};

} // namespace twinscope
