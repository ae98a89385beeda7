#include "pages/impact/ImpactSession.h"

#include "store/SheetStore.h"
#include "studies/impact/AnswerSheet.h"
#include "workspace/Workspace.h"

#include <QFileInfo>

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

ImpactSession::ImpactSession(Workspace& workspace) : m_workspace(workspace)
{
    for (const Job* job : {&m_reading, &m_computing})
        connect(job, &Job::progressed, this, &ImpactSession::progressed);
    connect(&workspace, &Workspace::edited, this, &ImpactSession::onEdited);
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        m_answersChanged = true;
        emit changed();
    });
}

const ImpactChoices& ImpactSession::choices() const
{
    return m_workspace.design().impact;
}

ImpactInputs ImpactSession::inputs() const
{
    return {setup(), choices().outcomes.sheet(), choices().demographics.sheet()};
}

void ImpactSession::onEdited()
{
    if (!m_loaded)
        return;
    if (!inputs().hasSource()) {
        m_computing.cancel();
        m_report.reset();
        m_started.reset();
        m_reported.reset();
    }
    emit changed();
}

void ImpactSession::update()
{
    if (!m_loaded)
        return load();
    // New answers wait for the tables that are under way, or a run would keep them from ever finishing.
    const bool answersAreDue = setup().answers && m_answersChanged && !m_computing.isRunning();
    if (inputs().hasSource() && (m_started != choices() || answersAreDue))
        compute();
}

void ImpactSession::load()
{
    if (m_computing.isRunning())
        return;
    // The page offers no edit before this is done, so a sheet is always at hand before it can be erased.
    const auto work = [wanted = choices()](Database& database, const Progress& progress) {
        loadSheets(database, wanted, progress);
    };
    m_workspace.read(m_computing, work, [this](const Result<>& loaded) {
        m_loaded = true;
        emit changed();
        if (!loaded)
            emit m_workspace.failed(loaded.error());
    });
}

void ImpactSession::compute()
{
    ImpactInputs known = inputs();
    if (known.setup.answers && m_report && m_report->inputs.setup.answers == known.setup.answers &&
        !m_answersChanged && !m_computing.isRunning())
        known.outcomes = m_report->inputs.outcomes;
    m_started = choices();
    m_answersChanged = false;
    // The project is opened only for answers, so that tables of a file need not wait for it to be saved.
    const auto work = [known, path = m_workspace.path(),
                       design = m_workspace.design()](const Progress& progress) {
        const auto withAnswers = [&](Database& database) {
            return loadImpactInputs(database, design, progress);
        };
        return std::make_shared<const ImpactReport>(
            computeImpact(known.outcomes ? known : orThrow(readProject(path, withAnswers)), progress));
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
    m_workspace.edit(title, [&change](Design& design) { change(design.impact.setup); });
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
    m_reading.start([path](const Progress& progress) { return readAssumingHeader(path, progress); },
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
    const SharedSheet demographics = choices().demographics.sheet();
    choose(tr("Choose the outcomes"),
           {fitted(next, *sheet, demographics.get()), answers ? SheetRef() : SheetRef(sheet),
            demographics ? choices().demographics : SheetRef()});
}

void ImpactSession::useDemographics(const QString& title, const SharedSheet& sheet)
{
    ImpactChoices next = choices();
    next.demographics = sheet ? SheetRef(sheet) : SheetRef();
    if (const SharedSheet outcomes =
            next.outcomes || !m_report ? next.outcomes.sheet() : m_report->inputs.outcomes) {
        // The sheet was joined for its groups, so they take the place of the outcomes' own.
        if (sheet && !columnFor(Role::Sex, sheet->columnNames()).isEmpty())
            next.setup.sexColumn.clear();
        if (sheet && !columnFor(Role::Race, sheet->columnNames()).isEmpty())
            next.setup.raceColumn.clear();
        next.setup = fitted(next.setup, *outcomes, sheet.get());
    }
    choose(title, next);
}

void ImpactSession::choose(const QString& title, const ImpactChoices& next)
{
    m_workspace.edit(title, [&next](Design& design) { design.impact = next; });
}

} // namespace twinscope
