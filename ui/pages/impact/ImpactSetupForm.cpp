#include "pages/impact/ImpactSetupForm.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "pages/impact/SpellingDialogs.h"
#include "present/impact/ImpactText.h"
#include "studies/impact/AnswerSheet.h"
#include "studies/impact/Scores.h"
#include "widgets/Dialogs.h"
#include "widgets/TableChoice.h"
#include "workspace/Workspace.h"

namespace twinscope {

using namespace impact;

namespace {

constexpr int fileSource = -1;

} // namespace

ImpactSetupForm::ImpactSetupForm(const Workspace& workspace, ImpactSession& session)
    : m_workspace(workspace), m_session(session)
{
    QLayout* left = column({makeOutcomes(), Stretch()}, 12);
    QLayout* right = column({makeGroups(), makeDemographics(), Stretch()}, 12);
    setLayout(column({scrolled(row({{left, 1}, {right, 1}}, 12))}));
}

QWidget* ImpactSetupForm::makeOutcomes()
{
    m_selection =
        comboBox("selection", tr("Who counts as selected"),
                 {{tr("Those with a favourable decision"), static_cast<int>(Selection::Decision)},
                  {tr("Those who score better than the median"), static_cast<int>(Selection::AboveMedian)},
                  {tr("Those with the best scores"), static_cast<int>(Selection::Top)},
                  {tr("Those who reach a pass mark"), static_cast<int>(Selection::PassMark)}});
    m_decimalMark = comboBox("decimalMark", tr("Decimal mark"),
                             {{tr("As the scores show"), QString()},
                              {tr("Point: 1.234 is a little over one"), "."},
                              {tr("Comma: 1,234 is a little over one"), ","}});
    QComboBox* outcome = columnBox("outcomeColumn", tr("Column of outcomes"), &ImpactSetup::outcomeColumn);
    QPushButton* another = button(tr("Read a file…"), "anotherFile");
    QPushButton* remove =
        button(tr("Remove the tables and their files from the project"), "removeTables", "link");
    m_outcomeForm = form({{tr("From"), row({{m_source, 1}, another})},
                          {tr("Selected"), m_selection},
                          {tr("Column"), row({{outcome, 1}, m_meanings})},
                          {tr("Places"), m_top},
                          {tr("Pass mark"), m_passMark},
                          {QString(), m_lowerIsBetter},
                          {tr("Decimal mark"), m_decimalMark},
                          {tr("Id"), columnBox("idColumn", tr("Column of ids"), &ImpactSetup::idColumn)}});

    connect(another, &QPushButton::clicked, this, &ImpactSetupForm::chooseOutcomes);
    connect(remove, &QPushButton::clicked, &m_session, &ImpactSession::removeAll);
    connect(m_source, &QComboBox::activated, this, [this] {
        if (const int source = m_source->currentData().toInt(); source != fileSource)
            m_session.useAnswers(m_answerChoices.at(source));
    });
    connect(m_selection, &QComboBox::activated, this,
            [this] { setSelection(static_cast<Selection>(m_selection->currentData().toInt())); });
    connect(m_meanings, &QPushButton::clicked, this, [this] { editMeanings(this, m_session); });
    connect(m_top, &QSpinBox::valueChanged, this, [this](int top) {
        m_session.edit(tr("Change the number of places"), [top](ImpactSetup& setup) { setup.top = top; });
    });
    connect(m_passMark, &QLineEdit::editingFinished, this, [this] {
        const auto mark = scoreIn(m_passMark->text().trimmed(), QLocale().decimalPoint().at(0));
        m_passMark->setModified(false);
        m_session.edit(tr("Change the pass mark"),
                       [&mark](ImpactSetup& setup) { setup.passMark = mark.value_or(setup.passMark); });
        showOutcomes();
    });
    connect(m_lowerIsBetter, &QCheckBox::clicked, this, [this](bool on) {
        m_session.edit(tr("Change which scores are better"),
                       [on](ImpactSetup& setup) { setup.lowerIsBetter = on; });
    });
    connect(m_decimalMark, &QComboBox::activated, this, [this] {
        m_session.edit(tr("Change the decimal mark"), [this](ImpactSetup& setup) {
            const QString mark = m_decimalMark->currentData().toString();
            setup.decimalMark = mark.isEmpty() ? std::nullopt : std::optional(mark[0]);
        });
    });
    return card(
        column({tag(tr("Outcomes"), "heading"),
                label(tr("One row for each applicant, all at the same stage of the process."), "muted"),
                m_outcomeForm, row({remove, Stretch()})}));
}

QWidget* ImpactSetupForm::makeGroups()
{
    connect(m_addOther, &QComboBox::activated, this, [this] {
        if (const QString name = m_addOther->currentData().toString(); !name.isEmpty())
            m_session.edit(tr("Add a table"), [&name](ImpactSetup& setup) { setup.otherColumns << name; });
    });
    QFormLayout* fields =
        form({{tr("Sex"), groupField("sexColumn", tr("Column of sexes"), &ImpactSetup::sexColumn, Role::Sex)},
              {tr("Race or ethnicity"), groupField("raceColumn", tr("Column of races or ethnicities"),
                                                   &ImpactSetup::raceColumn, Role::Race)},
              {tr("Job"), groupField("jobColumn", tr("Column of jobs"), &ImpactSetup::jobColumn, Role::Job)},
              {tr("Other tables"), column({m_others, m_addOther}, 8)}});
    return card(column(
        {tag(tr("Groups"), "heading"),
         label(tr("Groups are read from these columns alone, and never inferred from a name."), "muted"),
         fields}));
}

QWidget* ImpactSetupForm::makeDemographics()
{
    m_joinFields = panel(form({{tr("Its column of ids"), columnBox("demographicsId", tr("Its column of ids"),
                                                                   &ImpactSetup::demographicsIdColumn)}}));
    connect(m_join, &QPushButton::clicked, this, &ImpactSetupForm::chooseDemographics);
    connect(m_unjoin, &QPushButton::clicked, &m_session, &ImpactSession::removeDemographics);
    return card(column({tag(tr("Demographics sheet"), "heading"), m_aboutJoin, m_joinFields,
                        row({m_join, m_unjoin, Stretch()})}));
}

QComboBox* ImpactSetupForm::columnBox(const char* name, const QString& title, QString ImpactSetup::*column,
                                      QPushButton* spellings)
{
    QComboBox* box = comboBox(name, title);
    m_fields.append({column, box, spellings});
    connect(box, &QComboBox::activated, this, [this, box, column] {
        m_session.edit(tr("Choose a column"), [box, column](ImpactSetup& setup) {
            const QString chosen = box->currentData().toString();
            if (std::exchange(setup.*column, chosen) != chosen && column == &ImpactSetup::outcomeColumn)
                setup.meanings.clear();
        });
    });
    return box;
}

QLayout* ImpactSetupForm::groupField(const char* name, const QString& title, QString ImpactSetup::*column,
                                     Role role)
{
    QPushButton* spellings = button(tr("Spellings…"), QByteArray(name).append("Spellings").constData());
    connect(spellings, &QPushButton::clicked, this,
            [this, column, role] { editCategories(this, m_session, m_session.setup().*column, role); });
    return row({{columnBox(name, title, column, spellings), 1}, spellings});
}

void ImpactSetupForm::chooseOutcomes()
{
    chooseTable(this, tr("Read a table of decisions or scores"),
                [this](const QString& path) { m_session.useFile(path); });
}

void ImpactSetupForm::chooseDemographics()
{
    chooseTable(this, tr("Join a demographics sheet"),
                [this](const QString& path) { m_session.joinFile(path); });
}

void ImpactSetupForm::setSelection(Selection selection)
{
    const auto& report = m_session.report();
    const SharedSheet outcomes = report ? report->inputs.outcomes : std::make_shared<const Sheet>();
    m_session.edit(tr("Change who counts as selected"),
                   [&](ImpactSetup& setup) { setup = withSelection(setup, selection, *outcomes); });
}

void ImpactSetupForm::refresh()
{
    const ImpactInputs inputs = m_session.inputs();
    const auto& report = m_session.report();
    const QStringList own = report ? report->inputs.outcomes->columnNames() : QStringList();
    const QStringList joined = report ? report->applicants.sheet->columnNames() : QStringList();
    const QStringList theirs = inputs.demographics ? inputs.demographics->columnNames() : QStringList();
    for (const ColumnField& field : std::as_const(m_fields)) {
        const QString& chosen = inputs.setup.*field.column;
        QStringList columns = field.column == &ImpactSetup::demographicsIdColumn ? theirs
                              : field.spellings                                  ? joined
                                                                                 : own;
        if (!chosen.isEmpty() && !columns.contains(chosen))
            columns << chosen;
        setChoices(field.box, nameChoices({{tr("(none)"), QString()}}, columns), chosen);
        if (field.spellings)
            field.spellings->setEnabled(hasSpellings(chosen));
    }
    showOutcomes();
    showOtherColumns(joined);

    m_joinFields->setVisible(inputs.demographics != nullptr);
    m_unjoin->setVisible(inputs.demographics != nullptr);
    m_join->setText(inputs.demographics ? tr("Join another instead…") : tr("Join a sheet…"));
    m_aboutJoin->setText(
        inputs.demographics
            ? tr("“%1” is joined to the outcomes by id. The Rows tab accounts for its %2 rows.", nullptr,
                 pluralOf(inputs.demographics->rows()))
                  .arg(inputs.demographics->name, countText(inputs.demographics->rows()))
            : tr("If the groups are kept in a separate file, join it by the applicants' ids."));
}

void ImpactSetupForm::showOutcomes()
{
    const ImpactInputs inputs = m_session.inputs();
    const ImpactSetup& setup = inputs.setup;
    Choices sources;
    m_answerChoices.clear();
    for (const auto& [title, choice] : answerChoices(m_workspace.design())) {
        sources.append({title, m_answerChoices.size()});
        m_answerChoices << choice;
    }
    const qsizetype source = setup.answers ? m_answerChoices.indexOf(*setup.answers) : fileSource;
    if (source == fileSource)
        sources.prepend({inputs.outcomes ? inputs.outcomes->name : tr("(removed)"), source});
    setChoices(m_source, sources, source);

    const bool byScore = setup.selection != Selection::Decision;
    m_selection->setCurrentIndex(m_selection->findData(static_cast<int>(setup.selection)));
    m_meanings->setEnabled(m_session.isCurrent() && m_session.report() &&
                           !m_session.report()->applicants.outcomeSpellings.isEmpty());
    const QSignalBlocker blocker(m_top);
    if (m_top->value() != setup.top)
        m_top->setValue(static_cast<int>(setup.top));
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    if (!m_passMark->isModified())
        setText(m_passMark, plain.toString(setup.passMark, 'f', QLocale::FloatingPointShortest));
    m_lowerIsBetter->setChecked(setup.lowerIsBetter);
    m_decimalMark->setCurrentIndex(setup.decimalMark ? m_decimalMark->findData(QString(*setup.decimalMark))
                                                     : 0);
    m_outcomeForm->setRowVisible(m_top, setup.selection == Selection::Top);
    m_outcomeForm->setRowVisible(m_passMark, setup.selection == Selection::PassMark);
    m_outcomeForm->setRowVisible(m_lowerIsBetter, byScore);
    m_outcomeForm->setRowVisible(m_decimalMark, byScore);
}

void ImpactSetupForm::showOtherColumns(const QStringList& columns)
{
    const QStringList& chosen = m_session.setup().otherColumns;
    clearLayout(m_others);
    for (const QString& name : chosen) {
        QPushButton* spellings = button(tr("Spellings…"), "otherSpellings");
        QToolButton* remove = iconButton("remove", tr("Remove this table"), "removeColumn");
        spellings->setEnabled(hasSpellings(name));
        connect(spellings, &QPushButton::clicked, this,
                [this, name] { editCategories(this, m_session, name, std::nullopt); });
        connect(remove, &QToolButton::clicked, this, [this, name] {
            m_session.edit(tr("Remove a table"),
                           [&name](ImpactSetup& setup) { setup.otherColumns.removeAll(name); });
        });
        m_others->addWidget(panel(row({{label(name), 1}, remove, spellings})));
    }
    QStringList free = columns;
    free.removeIf([&chosen](const QString& name) { return chosen.contains(name); });
    setChoices(m_addOther, nameChoices({{tr("Add a column…"), QString()}}, free), QString());
}

bool ImpactSetupForm::hasSpellings(const QString& column) const
{
    return m_session.isCurrent() && m_session.report() &&
           m_session.report()->applicants.groupSpellings.contains(column);
}

} // namespace twinscope
