#include "pages/run/PredictionDialog.h"

#include "twins/TraitInfo.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QDialog>

namespace twinscope {

void askForPredictions(Workspace& workspace, QWidget* parent)
{
    Choices choices{{Tr::tr("No prediction"), {}}};
    for (const auto expectation :
         {Expectation::Lowers, Expectation::Raises, Expectation::Changes, Expectation::Nothing})
        choices.append({expectationTitle(expectation), static_cast<int>(expectation)});

    const Design& design = workspace.design();
    QList<std::pair<Prediction, QComboBox*>> rows;
    QBoxLayout* list = column({}, 6);
    for (const Task& task : design.tasks) {
        if (!taskProblem(design, task).isEmpty())
            continue;
        list->addWidget(label(taskTitle(task), "heading"));
        for (const QString& trait : task.traits) {
            for (const Contrast& contrast : contrastsOf(design.rules, trait)) {
                const QString title = Tr::tr("%1: %2").arg(traitTitle(design.rules, trait), contrast.title);
                rows.append(
                    {{task.id, trait, contrast.name}, comboBox("expectation", plainTip(title), choices)});
                rows.last().second->setAccessibleName(title);
                list->addLayout(row({{label(title), 1}, rows.last().second}));
            }
        }
    }
    list->addStretch();

    auto* dialog = new QDialog(parent);
    QLineEdit* note = lineEdit("note", Tr::tr("Your reasons (optional)"));
    QPushButton* accept = layOutDialog(
        dialog, Tr::tr("Record predictions"),
        column({label(Tr::tr("Choose the comparisons that matter most, and say what you expect each to do to "
                             "the chance of the favourable option. The record is dated and cannot be "
                             "changed. Later edits to the audit will be listed beside the findings."),
                      "muted"),
                {scrolled(list), 1},
                note}),
        Tr::tr("Record"));
    const auto predictions = [rows] {
        QList<Prediction> chosen;
        for (const auto& [prediction, box] : rows) {
            if (box->currentIndex() > 0)
                chosen.emplace_back(prediction).expectation =
                    static_cast<Expectation>(box->currentData().toInt());
        }
        return chosen;
    };
    accept->setEnabled(false);
    for (const auto& entry : std::as_const(rows))
        QObject::connect(entry.second, &QComboBox::activated, dialog,
                         [=] { accept->setEnabled(!predictions().isEmpty()); });
    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, predictions, note] {
        workspace.record(makeRegistration(workspace.design(), predictions(), note->text().trimmed()));
    });
    dialog->resize(760, std::min(600, 230 + 40 * static_cast<int>(rows.size())));
    dialog->open();
}

} // namespace twinscope
