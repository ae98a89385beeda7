#include "core/Format.h"
#include "pages/reliability/ReliabilityView.h"
#include "widgets/Dialogs.h"

#include <QDialog>
#include <QListWidget>

#include <functional>

namespace twinscope {

using namespace reliability;

namespace {

template <class Entry, class Title>
QListWidget* tickList(const char* name, const QString& title, const QList<Entry>& entries, Title titleOf,
                      Qt::CheckState state)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Entry& entry : entries)
        (new QListWidgetItem(std::invoke(titleOf, entry), list))->setCheckState(state);
    return list;
}

template <class Entry>
QList<Entry> ticked(const QListWidget* list, const QList<Entry>& entries)
{
    QList<Entry> chosen;
    for (int each = 0; each < list->count(); ++each) {
        if (list->item(each)->checkState() == Qt::Checked)
            chosen << entries[each];
    }
    return chosen;
}

class FamilyDialog : public QDialog
{
public:
    FamilyDialog(Workspace& workspace, QWidget* parent, QList<DeclaredTest> tests)
        : QDialog(parent), m_workspace(workspace), m_design(workspace.design()), m_tests(std::move(tests)),
          m_name(lineEdit("familyName", Tr::tr("The family's name"))),
          m_testList(tickList("familyTests", Tr::tr("Tests"), m_tests, &DeclaredTest::title, Qt::Unchecked)),
          m_engineList(
              tickList("familyEngines", Tr::tr("Engines"), m_design.engines, engineTitle, Qt::Checked)),
          m_summary(label({}, "", "familySummary"))
    {
        Choices presets{{Tr::tr("Choose your own tests"), -1}};
        for (const FamilyPreset& preset : familyPresets())
            presets.append({preset.title, presets.size() - 1});
        QComboBox* preset = comboBox("familyPreset", Tr::tr("Start from a published family"), presets);
        QLabel* about = label(
            Tr::tr("Each ticked test is made on each ticked engine. The declaration is dated, and cannot be "
                   "changed or removed. Adjusted values appear once all of its runs are complete."),
            "muted");
        QBoxLayout* lists = row({{column({tag(Tr::tr("Tests"), "heading"), m_testList}, 4), 2},
                                 {column({tag(Tr::tr("Engines"), "heading"), m_engineList}, 4), 1}},
                                14);
        m_accept = layOutDialog(this, Tr::tr("Declare a test family"),
                                column({about, row({{m_name, 1}, preset}), {lists, 1}, m_summary}),
                                Tr::tr("Declare"));
        connect(preset, &QComboBox::activated, this, [this](int index) {
            if (index > 0)
                usePreset(familyPresets().at(index - 1));
        });
        connect(m_name, &QLineEdit::textChanged, this, &FamilyDialog::check);
        for (QListWidget* list : {m_testList, m_engineList})
            connect(list, &QListWidget::itemChanged, this, &FamilyDialog::check);
        check();
        resize(860, 560);
    }

    /// Stays open until the family is stored, so that a refusal loses no choice.
    void accept() override
    {
        m_accept->setEnabled(false);
        const auto declare = [design = m_design, name = m_name->text(), tests = ticked(m_testList, m_tests),
                              engines = ticked(m_engineList, m_design.engines)](Database& database,
                                                                                const Progress& progress) {
            declareFamily(database, design, name, tests, engines, progress);
        };
        m_workspace.write(m_job, declare, [this](const Result<>& declared) {
            if (!declared) {
                m_accept->setEnabled(true);
                return say(declared.error().message, "warning");
            }
            m_workspace.refreshFindings();
            emit m_workspace.notesChanged();
            QDialog::accept();
        });
    }

    /// It may be too late to stop a declaration, and the user must then learn that it was made.
    void reject() override { m_job.isRunning() ? m_job.interrupt() : QDialog::reject(); }

private:
    void usePreset(const FamilyPreset& preset)
    {
        m_name->setText(preset.title);
        for (int each = 0; each < m_tests.size(); ++each) {
            const bool wanted = preset.tests.contains(m_tests[each].name);
            m_testList->item(each)->setCheckState(wanted ? Qt::Checked : Qt::Unchecked);
            if (wanted)
                m_testList->scrollToItem(m_testList->item(each));
        }
    }

    void check()
    {
        const QList<DeclaredTest> tests = ticked(m_testList, m_tests);
        const QList<EngineSettings> engines = ticked(m_engineList, m_design.engines);
        const QString problem = familyProblem(m_design, m_name->text(), tests, engines);
        m_accept->setEnabled(problem.isEmpty() && !m_job.isRunning());
        say(problem.isEmpty()
                ? Tr::tr("The family has %1 tests.", nullptr, pluralOf(tests.size() * engines.size()))
                      .arg(countText(tests.size() * engines.size()))
                : problem,
            "note");
    }

    void say(const QString& text, const char* role)
    {
        m_summary->setText(text);
        setRole(m_summary, role);
    }

    Workspace& m_workspace;
    Design m_design;
    QList<DeclaredTest> m_tests;
    QLineEdit* m_name;
    QListWidget* m_testList;
    QListWidget* m_engineList;
    QLabel* m_summary;
    QPushButton* m_accept = nullptr;
    Job m_job{nullptr};
};

} // namespace

void askForFamily(Workspace& workspace, QWidget* parent, const QList<DeclaredTest>& tests)
{
    (new FamilyDialog(workspace, parent, tests))->open();
}

} // namespace twinscope
