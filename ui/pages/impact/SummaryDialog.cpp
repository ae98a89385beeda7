#include "pages/impact/SummaryDialog.h"

#include "pages/impact/ImpactSession.h"
#include "present/report/PublishedSummary.h"
#include "report/ReportFile.h"
#include "widgets/DateField.h"
#include "widgets/Dialogs.h"
#include "widgets/Exporting.h"
#include "widgets/Parts.h"

#include <QDialog>

namespace twinscope {

using namespace impact;

namespace {

void save(QWidget* parent, const std::shared_ptr<const ImpactReport>& tables, const SummaryFacts& facts,
          const QString& suffix)
{
    const auto write = [tables, facts, suffix](const QString& path, const Progress& progress) {
        ImpactReport report = *tables;
        report.inputs.setup.summary = facts;
        const Result<ReportFormat> named = reportFormatOf(path);
        writeReport(publishedSummary(report), path, named ? *named : *reportFormatOf("summary." + suffix),
                    progress);
    };
    saveExport(parent, Tr::tr("Summary of bias audit results"), suffix.toUpper(), suffix, write);
}

} // namespace

void offerSummary(QWidget* parent, ImpactSession& session)
{
    const std::shared_ptr<const ImpactReport> tables = session.report();
    if (const QString reason = whyNoSummary(*tables); !reason.isEmpty())
        return showInformation(parent, reason);
    const SummaryFacts& kept = session.setup().summary;
    QLineEdit* tool = lineEdit("tool", Tr::tr("Optional"), Tr::tr("Tool"));
    QLineEdit* auditor = lineEdit("auditor", Tr::tr("Optional"), Tr::tr("Independent auditor"));
    auto* audited = new DateField("auditDate", Tr::tr("Date of the audit"));
    auto* inUse = new DateField("inUseSince", Tr::tr("Tool in use since"));
    QPlainTextEdit* source = textEdit("dataSource", Tr::tr("Source of the data"));
    QLineEdit* reason = lineEdit("exclusionReason", {}, Tr::tr("Why groups under 2% are excluded"));
    QComboBox* format = comboBox("summaryFormat", Tr::tr("Format"), {{"PDF", "pdf"}, {"HTML", "html"}});
    source->setPlaceholderText(Tr::tr("Whose records these are, and of which period. For test data, say why "
                                      "past decisions were not used, and how the data was made."));
    tool->setText(kept.tool);
    auditor->setText(kept.auditor);
    audited->setDate(kept.auditDate);
    inUse->setDate(kept.inUseSince);
    source->setPlainText(kept.dataSource);
    reason->setText(kept.exclusionReason);

    QFormLayout* fields = form({});
    for (QWidget* field : QWidgetList{tool, auditor, audited, inUse, source, reason, format})
        fields->addRow(field->accessibleName(), field);
    const auto facts = [=] {
        return SummaryFacts{
            tool->text().trimmed(), auditor->text().trimmed(),       audited->date(),
            inUse->date(),          source->toPlainText().trimmed(), reason->text().trimmed()};
    };
    QLabel* missing = label({}, "muted", "missingFacts");
    QLabel* about =
        label(Tr::tr("New York City has employers publish this summary. It holds what you write here, "
                     "the numbers of unknown category, and the three tables."),
              "muted");
    QPushButton* accept = openDialog(
        parent, Tr::tr("Local Law 144 summary"), column({about, {fields, 1}, missing}), Tr::tr("Save…"),
        {620, 480}, [=] { save(parent, tables, facts(), format->currentData().toString()); });
    fields->setRowVisible(reason, session.setup().excludeSmall);
    // What she has typed is kept even if she leaves to look something up.
    QObject::connect(qobject_cast<QDialog*>(accept->window()), &QDialog::finished, &session,
                     [facts, &session] {
                         session.edit(Tr::tr("Change the summary"),
                                      [&facts](ImpactSetup& setup) { setup.summary = facts(); });
                     });
    const auto check = [=] {
        ImpactSetup setup = tables->inputs.setup;
        setup.summary = facts();
        missing->setText(missingFacts(setup));
        accept->setEnabled(missing->text().isEmpty());
    };
    for (QLineEdit* field : QList<QLineEdit*>{audited, inUse, reason})
        QObject::connect(field, &QLineEdit::textChanged, accept, check);
    QObject::connect(source, &QPlainTextEdit::textChanged, accept, check);
    check();
}

} // namespace twinscope
