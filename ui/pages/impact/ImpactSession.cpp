#include "pages/impact/ImpactSession.h"

#include "store/ImpactStore.h"
#include "studies/impact/AnswerSheet.h"
#include "workspace/Workspace.h"

#include <QFileInfo>
#include <QPointer>

namespace twinscope {

using namespace impact;

namespace {

using SharedReport = std::shared_ptr<const ImpactReport>;

/// The window has nowhere to ask whether the first row names the columns, and a table of outcomes that has no
/// names is rare. The user is told instead.
SharedSheet readAssumingHeader(const QString& path, const Progress& progress)
{
    Result<Sheet> sheet = attempt([&] { return readSheet(path, {}, progress); });
    if (!sheet && sheet.error().kind == ErrorKind::Input) {
        sheet = readSheet(path, {.hasHeader = true}, progress);
        sheet->warnings << ImpactSession::tr("The first row was taken for the names of the columns. If it is "
                                             "a person, add a row of names above it.");
    }
    return std::make_shared<const Sheet>(orThrow(std::move(sheet)));
}

} // namespace

/// What the project file holds. Once loaded, only the project's writer touches it.
struct ImpactSession::Stored {
    ImpactInputs inputs;
    qint64 edits = 0;
};

class ImpactSession::Change : public QUndoCommand
{
public:
    Change(ImpactSession* session, const QString& title, ImpactInputs inputs)
        : QUndoCommand(title), m_session(session), m_other(std::move(inputs))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (m_session)
            m_session->setInputs(std::exchange(m_other, m_session->inputs()));
    }

private:
    QPointer<ImpactSession> m_session;
    ImpactInputs m_other;
};

ImpactSession::ImpactSession(Workspace& workspace) : m_workspace(workspace)
{
    for (const Job* job : {&m_reading, &m_computing})
        connect(job, &Job::progressed, this, &ImpactSession::progressed);
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        m_answersChanged = true;
        emit changed();
    });
}

void ImpactSession::update()
{
    if (!m_loaded)
        return load();
    // New answers wait for the tables that are under way, or a run would keep them from ever finishing.
    const bool answersAreDue = setup().answers && m_answersChanged && !m_computing.isRunning();
    if (m_inputs.hasSource() && (m_started != m_inputs || answersAreDue))
        compute();
}

void ImpactSession::load()
{
    if (m_computing.isRunning())
        return;
    m_workspace.read(m_computing, &loadImpactInputs, [this](const Result<ImpactInputs>& inputs) {
        m_loaded = true;
        if (inputs)
            m_inputs = *inputs;
        // Sheets that could not be read are replaced by the next that are saved.
        const auto unread = std::make_shared<const Sheet>();
        m_stored = std::make_shared<Stored>(Stored{inputs ? m_inputs : ImpactInputs{{}, unread, unread}});
        emit changed();
        if (!inputs)
            emit m_workspace.failed(inputs.error());
    });
}

void ImpactSession::compute()
{
    ImpactInputs inputs = m_inputs;
    if (inputs.setup.answers && m_report && m_report->inputs.setup.answers == inputs.setup.answers &&
        !m_answersChanged && !m_computing.isRunning())
        inputs.outcomes = m_report->inputs.outcomes;
    m_started = m_inputs;
    m_answersChanged = false;
    // The project is opened only for answers, so that tables of a file need not wait for it to be saved.
    const auto work = [inputs, path = m_workspace.path(),
                       design = m_workspace.design()](const Progress& progress) {
        return attempt([&] {
            ImpactInputs whole = inputs;
            const auto loadAnswers = [&](Database& database) {
                whole.outcomes = std::make_shared<const Sheet>(
                    loadAnswerSheet(database, design, whole.setup.answers.value(), progress));
            };
            if (!whole.outcomes)
                orThrow(readProject(path, loadAnswers));
            return std::make_shared<const ImpactReport>(computeImpact(whole, progress));
        });
    };
    m_computing.start(work, [this](const Result<SharedReport>& report) {
        m_reported = m_started;
        m_report = report ? *report : nullptr;
        m_problem = report ? QString() : report.error().message;
        emit changed();
    });
}

void ImpactSession::edit(const QString& title, const std::function<void(ImpactSetup&)>& change)
{
    ImpactInputs inputs = m_inputs;
    change(inputs.setup);
    push(title, inputs);
}

void ImpactSession::useFile(const QString& path)
{
    readFile(path, [this](const SharedSheet& sheet) { useOutcomes(sheet, std::nullopt); });
}

void ImpactSession::useAnswers(const AnswerChoice& choice)
{
    const auto work = [choice, design = m_workspace.design()](Database& database, const Progress& progress) {
        return std::make_shared<const Sheet>(loadAnswerSheet(database, design, choice, progress));
    };
    m_workspace.read(m_reading, work, [this, choice](const Result<SharedSheet>& sheet) {
        if (sheet)
            useOutcomes(*sheet, choice);
        else
            emit m_workspace.failed(sheet.error());
        emit changed();
    });
}

void ImpactSession::joinFile(const QString& path)
{
    readFile(path,
             [this](const SharedSheet& sheet) { useDemographics(tr("Join a demographics sheet"), sheet); });
}

void ImpactSession::removeDemographics()
{
    useDemographics(tr("Remove the demographics sheet"), nullptr);
}

void ImpactSession::removeAll()
{
    push(tr("Remove the impact tables"), {});
}

void ImpactSession::cancelReading()
{
    m_reading.cancel();
    emit changed();
}

void ImpactSession::readFile(const QString& path, const std::function<void(const SharedSheet&)>& then)
{
    if (QFileInfo(path) == QFileInfo(m_workspace.path())) {
        emit m_workspace.failed(
            {ErrorKind::Input, tr("That is the project itself. Choose a table of people.")});
        return;
    }
    m_reading.start(
        [path](const Progress& progress) {
            return attempt([&] { return readAssumingHeader(path, progress); });
        },
        [this, then](const Result<SharedSheet>& sheet) {
            if (sheet)
                then(*sheet);
            else
                emit m_workspace.failed(sheet.error());
            emit changed();
        });
}

void ImpactSession::useOutcomes(const SharedSheet& sheet, const std::optional<AnswerChoice>& answers)
{
    ImpactSetup next = setup();
    // A file's "score" and an engine's share only their name.
    if (next.answers.has_value() != answers.has_value())
        next.outcomeColumn.clear();
    next.answers = answers;
    next.decimalMark.reset();
    push(tr("Choose the outcomes"), {fitted(next, *sheet, m_inputs.demographics.get()),
                                     answers ? nullptr : sheet, m_inputs.demographics});
}

void ImpactSession::useDemographics(const QString& title, const SharedSheet& sheet)
{
    ImpactInputs inputs = m_inputs;
    inputs.demographics = sheet;
    if (const SharedSheet outcomes =
            inputs.outcomes || !m_report ? inputs.outcomes : m_report->inputs.outcomes) {
        // The sheet was joined for its groups, so they take the place of the outcomes' own.
        if (sheet && !columnFor(Role::Sex, sheet->columnNames()).isEmpty())
            inputs.setup.sexColumn.clear();
        if (sheet && !columnFor(Role::Race, sheet->columnNames()).isEmpty())
            inputs.setup.raceColumn.clear();
        inputs.setup = fitted(inputs.setup, *outcomes, sheet.get());
    }
    push(title, inputs);
}

void ImpactSession::push(const QString& title, const ImpactInputs& inputs)
{
    if (inputs != m_inputs)
        m_workspace.undoStack()->push(new Change(this, title, inputs));
}

void ImpactSession::setInputs(const ImpactInputs& inputs)
{
    m_inputs = inputs;
    if (!inputs.hasSource()) {
        m_computing.cancel();
        m_report.reset();
        m_started.reset();
        m_reported.reset();
    }
    // Saves can reach the writer out of order, and none is cancelled, so the last edit is always kept.
    const auto save = [inputs, stored = m_stored, edits = ++m_edits](Database& database, const Progress&) {
        if (edits < stored->edits)
            return;
        saveImpactInputs(database, inputs, stored->inputs);
        *stored = {inputs, edits};
    };
    m_workspace.write(m_saving, save, [this](const Result<>& saved) {
        if (!saved)
            emit m_workspace.failed(saved.error());
        emit m_workspace.notesChanged();
    });
    emit changed();
}

} // namespace twinscope
