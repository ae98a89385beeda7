#pragma once

#include "studies/impact/ImpactTables.h"
#include "workspace/Job.h"

namespace twinscope {

class Workspace;

/// Edits the design's impact choices, and keeps the tables up to date with them.
class ImpactSession : public QObject
{
    Q_OBJECT

public:
    explicit ImpactSession(Workspace& workspace);

    /// Loads the sheets or works the tables out, if either is due. `changed` follows.
    void update();

    Workspace& workspace() const { return m_workspace; }
    bool isLoaded() const { return m_loaded; }
    /// Without the rows of an engine's answers, or of a sheet that could not be read.
    impact::ImpactInputs inputs() const;
    const impact::ImpactSetup& setup() const { return choices().setup; }

    /// The latest tables; null if there are none, in which case `problem` may say why.
    const std::shared_ptr<const impact::ImpactReport>& report() const { return m_report; }
    const QString& problem() const { return m_problem; }
    /// False from a change until the report has caught up with it.
    bool isCurrent() const { return m_reported == choices(); }

    void edit(const QString& title, const std::function<void(impact::ImpactSetup&)>& change);
    void useFile(const QString& path);
    void useAnswers(const impact::AnswerChoice& choice);
    void joinFile(const QString& path);
    void removeDemographics() { useDemographics(tr("Remove the demographics sheet"), nullptr); }
    void removeAll();

    bool isReading() const { return m_reading.isRunning(); }
    bool isBusy() const { return isReading() || m_computing.isRunning(); }
    void cancelReading();

signals:
    void changed();
    /// A file is used only once `answer` is told whether this row names its columns.
    void headerUnclear(const QStringList& firstRow, const std::function<void(bool)>& answer);
    /// Only while something takes long. A total of 0 means unknown.
    void progressed(qint64 done, qint64 total);

private:
    const impact::ImpactChoices& choices() const;
    void onEdited();
    void load();
    void compute();
    void readFile(const QString& path, const std::function<void(const impact::SharedSheet&)>& then,
                  std::optional<bool> hasHeader = {});
    void useOutcomes(const impact::SharedSheet& sheet, const std::optional<impact::AnswerChoice>& answers);
    void useDemographics(const QString& title, const impact::SharedSheet& sheet);
    void choose(const QString& title, const impact::ImpactChoices& next);

    Workspace& m_workspace;
    bool m_loaded = false;

    std::optional<impact::ImpactChoices> m_started;
    std::optional<impact::ImpactChoices> m_reported;
    bool m_answersChanged = false;
    std::shared_ptr<const impact::ImpactReport> m_report;
    QString m_problem;

    Job m_reading{nullptr};
    Job m_computing{nullptr};
};

} // namespace twinscope
