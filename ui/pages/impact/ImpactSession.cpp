#include "pages/impact/ImpactSession.h"

#include "store/SheetStore.h"
#include "studies/impact/AnswerSheet.h"
#include "tables/SheetJoin.h"
#include "workspace/Workspace.h"

#include <QFileInfo>

namespace twinscope {

using namespace impact;

namespace {

using SharedReport = std::shared_ptr<const ImpactReport>;

/// A sheet, and whether its first row should be asked about.
struct FirstReading {
    SharedSheet sheet;
    bool asksHeader = false;
};

FirstReading readFirst(const QString& path, std::optional<bool> hasHeader, const Progress& progress)
{
    Result<Sheet> sheet = attempt([&] { return readSheet(path, {.hasHeader = hasHeader}, progress); });
    // If being told about the header cures the file, that was what was unclear.
    if (!sheet && !hasHeader && sheet.error().kind == ErrorKind::Input)
        return {std::make_shared<const Sheet>(readSheet(path, {.hasHeader = false}, progress)), true};
    const auto read = std::make_shared<const Sheet>(orThrow(std::move(sheet)));
    return {read, !hasHeader && !read->hasNames};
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

void ImpactSession::removeAll()
{
    ImpactChoices rest;
    if (const QString& shared = m_workspace.design().report.shortlistGroup;
        setup().categories.contains(shared))
        rest.setup.categories[shared] = setup().categories[shared];
    choose(tr("Remove the impact tables"), rest);
}

void ImpactSession::cancelReading()
{
    m_reading.cancel();
    emit changed();
}

void ImpactSession::readFile(const QString& path, const std::function<void(const SharedSheet&)>& then,
                             std::optional<bool> hasHeader)
{
    if (QFileInfo(path) == QFileInfo(m_workspace.path())) {
        emit m_workspace.failed(
            {ErrorKind::Input, tr("That is the project itself. Choose a table of people.")});
        return;
    }
    const auto use = [this, path, then](const FirstReading& read) {
        if (!read.asksHeader)
            return then(read.sheet);
        QStringList firstRow;
        for (const SheetColumn& column : read.sheet->columns)
            firstRow << column.at(0);
        emit headerUnclear(firstRow,
                           [this, path, then](bool holdsNames) { readFile(path, then, holdsNames); });
    };
    m_reading.start(
        [path, hasHeader](const Progress& progress) { return readFirst(path, hasHeader, progress); },
        [this, use](const Result<FirstReading>& read) {
            if (read)
                use(*read);
            else
                emit m_workspace.failed(read.error());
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
    next.dayFirst.reset();
    next.ageOn.clear();
    // What was said of the rows of one file must not pass for the next.
    next.rowKind = RowKind::Unstated;
    next.countColumn.clear();
    next.emptyIsZero = false;
    const SharedSheet demographics = choices().demographics.sheet();
    choose(tr("Choose the outcomes"),
           {withAgeTable(fitted(next, *sheet, demographics.get()), sheet->columnNames()),
            answers ? SheetRef() : SheetRef(sheet), demographics ? choices().demographics : SheetRef()});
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
        QStringList joined;
        for (const QString& column : sheet ? sheet->columnNames() : QStringList())
            joined << joinedName(*outcomes, column);
        next.setup = withAgeTable(fitted(next.setup, *outcomes, sheet.get()), joined);
    }
    choose(title, next);
}

void ImpactSession::choose(const QString& title, const ImpactChoices& next)
{
    m_workspace.edit(title, [&next](Design& design) { design.impact = next; });
}

} // namespace twinscope
