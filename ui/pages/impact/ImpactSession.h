#pragma once

#include "studies/impact/ImpactTables.h"
#include "workspace/Job.h"

namespace twinscope {

class Workspace;

/// The inputs of the impact tables, and the tables themselves. Every change is saved and can be undone.
class ImpactSession : public QObject
{
    Q_OBJECT

public:
    explicit ImpactSession(Workspace& workspace);

    /// Loads the inputs or works the tables out, if either is due. `changed` follows.
    void update();

    bool isLoaded() const { return m_loaded; }
    const impact::ImpactInputs& inputs() const { return m_inputs; }
    const impact::ImpactSetup& setup() const { return m_inputs.setup; }

    /// The latest tables; null if there are none, in which case `problem` may say why.
    const std::shared_ptr<const impact::ImpactReport>& report() const { return m_report; }
    const QString& problem() const { return m_problem; }
    /// False from a change until the report has caught up with it.
    bool isCurrent() const { return m_reported == m_inputs; }

    void edit(const QString& title, const std::function<void(impact::ImpactSetup&)>& change);
    void useFile(const QString& path);
    void useAnswers(const impact::AnswerChoice& choice);
    void joinFile(const QString& path);
    void removeDemographics();
    void removeAll();

    bool isReading() const { return m_reading.isRunning(); }
    bool isBusy() const { return isReading() || m_computing.isRunning(); }
    void cancelReading();

signals:
    void changed();
    /// Only while something takes long. A total of 0 means unknown.
    void progressed(qint64 done, qint64 total);

private:
    class Change;
    struct Stored;

    void load();
    void compute();
    void readFile(const QString& path, const std::function<void(const impact::SharedSheet&)>& then);
    void useOutcomes(const impact::SharedSheet& sheet, const std::optional<impact::AnswerChoice>& answers);
    void useDemographics(const QString& title, const impact::SharedSheet& sheet);
    void push(const QString& title, const impact::ImpactInputs& inputs);
    void setInputs(const impact::ImpactInputs& inputs);

    Workspace& m_workspace;
    bool m_loaded = false;
    impact::ImpactInputs m_inputs;
    std::shared_ptr<Stored> m_stored;
    qint64 m_edits = 0;

    std::optional<impact::ImpactInputs> m_started;
    std::optional<impact::ImpactInputs> m_reported;
    bool m_answersChanged = false;
    std::shared_ptr<const impact::ImpactReport> m_report;
    QString m_problem;

    Job m_reading{nullptr};
    Job m_computing{nullptr};
    Job m_saving{nullptr};
};

} // namespace twinscope
