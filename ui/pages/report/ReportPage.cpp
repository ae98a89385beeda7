#include "pages/report/ReportPage.h"

#include "core/Format.h"
#include "pages/report/SaveReport.h"

#include <utility>

namespace twinscope {
namespace {

/// Whether the choices that `gatherReport` reads are the same. The others only arrange what it has gathered.
bool gathersAlike(const Design& one, const Design& other)
{
    return one.report.withTexts == other.report.withTexts &&
           one.report.shortlistTop == other.report.shortlistTop &&
           one.report.shortlistGroup == other.report.shortlistGroup &&
           one.report.shortlistReference == other.report.shortlistReference && one.impact == other.impact &&
           one.reliability == other.reliability && one.showPublished == other.showPublished;
}

} // namespace

ReportPage::ReportPage(Workspace& workspace)
    : Page(workspace, PageId::Report,
           tr("One document for those who will never open this project. Your choices are kept with it.")),
      m_exports{button(tr("Save as HTML…"), "saveHtml"), button(tr("Save as PDF…"), "savePdf", "primary")}
{
    for (QPushButton* each : std::as_const(m_exports))
        addToHeader(each);
    offerExports(false);
    Choices zooms{{tr("Fit the width"), ReportPreview::fitWidth},
                  {tr("Whole page"), ReportPreview::wholePage}};
    for (const int percent : {100, 150, 200})
        zooms.append({tr("%1%").arg(percent), percent});
    QComboBox* zoom = comboBox("zoom", tr("Zoom"), zooms);
    QLabel* place = tag({}, "muted", "pageNumber");
    m_contents->setFixedWidth(260);
    m_form->setContentsMargins(14, 12, 12, 12);
    QFrame* settings = card(column({scrolled(column({m_form}))}));
    settings->layout()->setContentsMargins(2, 2, 2, 2);
    settings->setFixedWidth(std::max(340, m_form->neededWidth() + 44));
    setContent(row(
        {settings, {column({row({m_contents, m_status, Stretch(), place, zoom}, 12), {m_preview, 1}}, 8), 1}},
        14));
    startFocusAt(m_preview);

    connect(m_exports.first(), &QPushButton::clicked, this,
            [this] { saveReport(m_workspace, this, "html"); });
    connect(m_exports.last(), &QPushButton::clicked, this, [this] { saveReport(m_workspace, this, "pdf"); });
    connect(zoom, &QComboBox::activated, this,
            [this, zoom] { m_preview->setZoom(zoom->currentData().toInt()); });
    connect(m_contents, &QComboBox::activated, this, [this](int index) {
        if (m_pages)
            m_preview->goTo(m_pages->contents.value(index - 1));
    });
    connect(m_preview, &ReportPreview::pageChanged, place, [place](int page, int pages) {
        place->setText(tr("Page %1 of %2").arg(countText(page + 1), countText(pages)));
    });
    connect(m_form, &ReportForm::edited, this, [this](const ReportSettings& edited, const QString& typedIn) {
        m_workspace.edit(
            tr("Change the report"), [&edited](Design& design) { design.report = edited; }, typedIn);
    });
    connect(&workspace, &Workspace::edited, this, &ReportPage::onEdited);
    connect(m_pause, &QTimer::timeout, this, &ReportPage::typesetPages);
    refreshOn(&Workspace::findingsChanged);
    refreshOn(&Workspace::notesChanged);
}

void ReportPage::refresh()
{
    m_form->setSettings(m_workspace.design().report);
    // Starting afresh whenever answers arrive, a large report would never be ready during a run.
    if (m_gathering.isRunning()) {
        m_gatherAgain = true;
        return;
    }
    if (!m_pages)
        showEmpty(tr("Writing the report…"), {});
    gather();
}

void ReportPage::gather()
{
    m_gatherAgain = false;
    m_gatheredFor = m_workspace.design();
    m_status->setText(tr("Updating…"));
    const auto work = [design = m_gatheredFor](Database& database, const Progress& progress) {
        return std::make_shared<const ReportMaterial>(
            gatherReport(database, design, design.report, progress));
    };
    m_workspace.read(m_gathering, work,
                     [this](const Result<std::shared_ptr<const ReportMaterial>>& material) {
                         m_material = material && (*material)->hasFindings() ? *material : nullptr;
                         if (m_gatherAgain)
                             refreshIfShown();
                         if (m_material) {
                             m_form->offer(*m_material);
                             return typesetPages();
                         }
                         m_typesetting.cancel();
                         m_pages.reset();
                         offerExports(false);
                         if (!material)
                             return showEmpty(tr("The report could not be made"), material.error().message);
                         showEmpty(tr("No report yet"), nothingToReport().message, PageId::Run);
                     });
}

void ReportPage::typesetPages()
{
    if (!m_material)
        return;
    const auto work = [material = m_material,
                       settings = m_workspace.design().report](const Progress& progress) {
        return std::make_shared<const ReportPages>(typeset(composeReport(*material, settings), progress));
    };
    m_typesetting.start(work, [this](const Result<std::shared_ptr<const ReportPages>>& pages) {
        if (!pages)
            return showEmpty(tr("The report could not be made"), pages.error().message);
        adopt(*pages);
    });
}

void ReportPage::adopt(const std::shared_ptr<const ReportPages>& pages)
{
    m_pages = pages;
    Choices contents{{tr("First page"), 0}};
    for (const ReportPages::Entry& entry : pages->contents)
        contents.append({entry.title, static_cast<int>(contents.size())});
    setChoices(m_contents, contents, m_contents->currentData());
    showContent();
    offerExports(true);
    m_preview->setPages(pages);
    if (!m_gathering.isRunning() && !m_pause->isActive())
        m_status->clear();
}

void ReportPage::onEdited()
{
    if (!isVisible())
        return;
    m_form->setSettings(m_workspace.design().report);
    m_status->setText(tr("Updating…"));
    if (gathersAlike(m_workspace.design(), m_gatheredFor))
        m_pause->start();
    else
        gather();
}

void ReportPage::offerExports(bool offered)
{
    for (QPushButton* each : std::as_const(m_exports))
        each->setEnabled(offered);
}

} // namespace twinscope
