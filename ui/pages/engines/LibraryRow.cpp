#include "pages/engines/LibraryRow.h"

#include "widgets/Dialogs.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, bytes < 1'000'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

/// To one significant digit, which is all that an estimate has.
int roughly(double value)
{
    const double unit = std::pow(10, std::floor(std::log10(std::clamp(value, 1.0, 1e8))));
    return static_cast<int>(std::clamp(std::round(value / unit), 1.0, 10.0) * unit);
}

QString factsText(const LibraryModel& model, double speed)
{
    QStringList facts{sizeText(model.bytes), model.licence.isEmpty()
                                                 ? LibraryRow::tr("No licence stated")
                                                 : LibraryRow::tr("%1 licence").arg(model.licence)};
    if (model.memoryBytes > 0)
        facts << LibraryRow::tr("Needs %1 of memory").arg(sizeText(model.memoryBytes));
    if (speed > 0 && model.workPerAnswer > 0) {
        facts << LibraryRow::tr("About %1 short texts a minute on this computer")
                     .arg(QLocale().toString(roughly(60 * speed / model.workPerAnswer)));
    }
    return facts.join(" · ");
}

} // namespace

LibraryRow::LibraryRow()
{
    setRole(this, "tile");
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->hide();
    QBoxLayout* heading = row({{m_title, 1}, m_state, m_remove, m_action});
    heading->setAlignment(m_state, Qt::AlignVCenter);
    setLayout(column({heading, m_goodFor, m_facts, m_progress, m_problem}, 3));
    layout()->setContentsMargins(12, 8, 12, 10);
    connect(m_action, &QPushButton::clicked, this, &LibraryRow::act);
    connect(m_remove, &QPushButton::clicked, this, &LibraryRow::askToRemove);
    connect(&m_download, &Job::progressed, this, &LibraryRow::showProgress);
}

void LibraryRow::showModel(const LibraryModel& model, bool isInProject, double speed)
{
    m_model = model;
    m_isInProject = isInProject;
    m_title->setText(model.title);
    m_goodFor->setText(model.goodFor);
    m_facts->setText(factsText(model, speed));
    m_progress->setAccessibleName(tr("Download of %1").arg(model.title));
    m_remove->setAccessibleName(tr("Remove %1").arg(model.title));
    refresh();
}

void LibraryRow::refresh()
{
    m_action->setText(actionText());
    m_action->setAccessibleName(tr("%1: %2").arg(m_model.title, actionText()));
    m_action->setVisible(m_download.isRunning() || !m_model.isComplete || !m_isInProject);
    m_action->setEnabled(!m_removal.isRunning());
    m_remove->setVisible(!isBusy() && m_model.savedBytes > 0);
    m_progress->setVisible(m_download.isRunning());
    if (!m_download.isRunning())
        setNote(m_state, stateText());
}

QString LibraryRow::actionText() const
{
    if (m_download.isRunning())
        return tr("Pause");
    if (m_model.isComplete)
        return tr("Add to the project");
    if (!m_isInProject)
        return tr("Download and add");
    return stateText().isEmpty() ? tr("Download") : tr("Resume");
}

QString LibraryRow::stateText() const
{
    if (m_model.isComplete)
        return tr("Downloaded");
    // Looking a model up fetches its small files, which is no download to speak of.
    return m_model.savedBytes < m_model.bytes / 50
               ? QString()
               : tr("%1 of %2").arg(sizeText(m_model.savedBytes), sizeText(m_model.bytes));
}

void LibraryRow::act()
{
    if (m_download.isRunning())
        return m_download.interrupt();
    m_problem->hide();
    if (!m_model.isComplete) {
        m_download.start(
            [model = m_model](const Progress& progress) { return installModel(model, progress); },
            [this](const Result<>& result) { finish(result); });
        showProgress(0, 0);
        refresh();
    }
    if (!m_isInProject)
        emit engineWanted(m_model.engine);
}

void LibraryRow::showProgress(qint64 done, qint64 total)
{
    setProgress(m_progress, done, total);
    setNote(m_state, total > 0 ? tr("%1 of %2").arg(sizeText(done), sizeText(total)) : tr("Checking…"));
}

void LibraryRow::askToRemove()
{
    const QString question = tr("Remove “%1” from this computer? This frees %2. Its answers stay in your "
                                "projects, and it is downloaded again when it is next needed.")
                                 .arg(m_model.title, sizeText(m_model.savedBytes));
    confirm(this, question, tr("Remove"), [this] {
        m_removal.start([model = m_model](const Progress&) { return removeModel(model); },
                        [this](const Result<>& result) { finish(result); });
        refresh();
    });
}

void LibraryRow::finish(const Result<>& result)
{
    setNote(m_problem,
            result || result.error().kind == ErrorKind::Cancelled ? QString() : result.error().message);
    refresh();
    emit downloadsChanged();
}

} // namespace twinscope
