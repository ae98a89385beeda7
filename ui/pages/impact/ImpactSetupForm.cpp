#include "pages/impact/ImpactSetupForm.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "pages/impact/BandsDialog.h"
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
    QLayout* left = column({makeOutcomes(), makeStages(), Stretch()}, 12);
    QLayout* right = column({makeGroups(), makeDemographics(), makeTruth(), Stretch()}, 12);
    setLayout(column({scrolled(row({{left, 1}, {right, 1}}, 12))}));
}

QWidget* ImpactSetupForm::makeOutcomes()
{
    m_rowKind = comboBox(
        "rowKind", tr("What a row holds"),
        {{tr("One person"), static_cast<int>(RowKind::Person)},
         {tr("An outcome, and how many had it"), static_cast<int>(RowKind::Count)},
         {tr("Numbers of applicants and of selected"), static_cast<int>(RowKind::ApplicantsAndSelected)},
         {tr("Numbers of applicants and of rejected"), static_cast<int>(RowKind::ApplicantsAndRejected)},
         {tr("Numbers of rejected and of selected"), static_cast<int>(RowKind::RejectedAndSelected)}});
    m_count = columnBox("countColumn", tr("Column of counts"), &ImpactSetup::countColumn);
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
                          {tr("A row holds"), m_rowKind},
                          {tr("Count"), m_count},
                          {tr("Selected"), m_selection},
                          {tr("Column"), m_outcomeField = panel(row({{outcome, 1}, m_meanings}))},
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
    connect(m_meanings, &QPushButton::clicked, this,
            [this] { editMeanings(this, m_session, m_session.setup().outcomeColumn); });
    connect(m_rowKind, &QComboBox::activated, this, [this] {
        m_session.edit(tr("Change what a row holds"), [this](ImpactSetup& setup) {
            setup.rowKind = static_cast<RowKind>(m_rowKind->currentData().toInt());
            setup.countColumn = setup.rowKind == RowKind::Person ? QString() : setup.countColumn;
            setup.selection = countsOutcomes(setup.rowKind) ? Selection::Decision : setup.selection;
        });
    });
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
        m_session.edit(tr("Change which scores are better"), [on](ImpactSetup& setup) {
            setup.lowerIsBetter = on;
            setup.directionStated = true;
        });
    });
    connect(m_decimalMark, &QComboBox::activated, this, [this] {
        m_session.edit(tr("Change the decimal mark"), [this](ImpactSetup& setup) {
            const QString mark = m_decimalMark->currentData().toString();
            setup.decimalMark = mark.isEmpty() ? std::nullopt : std::optional(mark[0]);
        });
    });
    return card(column({tag(tr("Outcomes"), "heading"), m_outcomeForm, row({remove, Stretch()})}));
}

QWidget* ImpactSetupForm::makeStages()
{
    connect(m_addStage, &QComboBox::activated, this, [this] {
        if (const QString name = m_addStage->currentData().toString(); !name.isEmpty())
            m_session.edit(tr("Add a stage"), [&name](ImpactSetup& setup) { setup.stageColumns << name; });
    });
    return card(
        column({tag(tr("Earlier stages"), "heading"),
                label(tr("To see where a group is lost, add the decisions that come before the outcome, "
                         "in their order."),
                      "muted"),
                m_stages, m_addStage}));
}

QWidget* ImpactSetupForm::makeTruth()
{
    connect(m_truthMeanings, &QPushButton::clicked, this,
            [this] { editMeanings(this, m_session, m_session.setup().truthColumn); });
    QComboBox* truth = columnBox("truthColumn", tr("Column of true outcomes"), &ImpactSetup::truthColumn);
    return card(
        column({tag(tr("True outcome"), "heading"),
                label(tr("If a column says who deserved to be selected, you get each group's error rates."),
                      "muted"),
                row({{truth, 1}, m_truthMeanings})}));
}

QWidget* ImpactSetupForm::makeGroups()
{
    connect(m_addOther, &QComboBox::activated, this, [this] {
        if (const QString name = m_addOther->currentData().toString(); !name.isEmpty())
            m_session.edit(tr("Add a table"), [&name](ImpactSetup& setup) { setup.otherColumns << name; });
    });
    QFormLayout* fields =
        form({{tr("Sex"), groupField("sexColumn", tr("Column of sexes"), &ImpactSetup::sexColumn)},
              {tr("Race or ethnicity"),
               groupField("raceColumn", tr("Column of races or ethnicities"), &ImpactSetup::raceColumn)},
              {tr("Job"), groupField("jobColumn", tr("Column of jobs"), &ImpactSetup::jobColumn)},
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
            setup.*column = box->currentData().toString();
            setup.stageColumns.removeAll(setup.outcomeColumn);
            if (column == &ImpactSetup::outcomeColumn)
                setup.directionStated = false;
        });
    });
    return box;
}

QLayout* ImpactSetupForm::groupField(const char* name, const QString& title, QString ImpactSetup::*column)
{
    QPushButton* spellings = button(tr("Spellings…"), QByteArray(name).append("Spellings").constData());
    connect(spellings, &QPushButton::clicked, this,
            [this, column] { editCategories(this, m_session, m_session.setup().*column); });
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
        QStringList columns = field.column == &ImpactSetup::demographicsIdColumn             ? theirs
                              : field.spellings || field.column == &ImpactSetup::truthColumn ? joined
                                                                                             : own;
        if (!chosen.isEmpty() && !columns.contains(chosen))
            columns << chosen;
        setChoices(field.box, nameChoices({{tr("(none)"), QString()}}, columns), chosen);
        if (field.spellings)
            field.spellings->setEnabled(hasSpellings(chosen));
    }
    showOutcomes();
    showOtherColumns(joined);
    showStages(own);
    m_truthMeanings->setEnabled(hasMeanings(inputs.setup.truthColumn));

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
    m_meanings->setEnabled(hasMeanings(setup.outcomeColumn));
    RowKind kind = setup.rowKind;
    if (const auto& report = m_session.report(); kind == RowKind::Unstated) {
        const bool hasNumbers = report && countsOutcomes(report->applicants.rowKind);
        kind = setup.countColumn.isEmpty() ? RowKind::Person
               : hasNumbers                ? report->applicants.rowKind
                                           : RowKind::Count;
    }
    m_rowKind->setCurrentIndex(m_rowKind->findData(static_cast<int>(kind)));
    const auto setTitle = [this](QWidget* field, const QString& title) {
        qobject_cast<QLabel*>(m_outcomeForm->labelForField(field))->setText(title);
    };
    setTitle(m_count, kind == RowKind::RejectedAndSelected ? tr("Rejected")
                      : countsOutcomes(kind)               ? tr("Applicants")
                                                           : tr("Count"));
    setTitle(m_outcomeField, kind == RowKind::ApplicantsAndRejected ? tr("Rejected")
                             : countsOutcomes(kind)                 ? tr("Selected")
                                                                    : tr("Column"));
    m_outcomeForm->setRowVisible(m_rowKind, !setup.answers);
    m_outcomeForm->setRowVisible(m_count, kind != RowKind::Person);
    m_outcomeForm->setRowVisible(m_selection, !countsOutcomes(kind));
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
                [this, name] { editCategories(this, m_session, name); });
        QPushButton* bands = button(tr("Bands…"), "bands");
        bands->setEnabled(m_session.isCurrent() && m_session.report());
        connect(bands, &QPushButton::clicked, this, [this, name] { editBands(this, m_session, name); });
        connect(remove, &QToolButton::clicked, this, [this, name] {
            m_session.edit(tr("Remove a table"),
                           [&name](ImpactSetup& setup) { setup.otherColumns.removeAll(name); });
        });
        m_others->addWidget(panel(row({{label(name), 1}, remove, bands, spellings})));
    }
    QStringList free = columns;
    free.removeIf([&chosen](const QString& name) { return chosen.contains(name); });
    setChoices(m_addOther, nameChoices({{tr("Add a column…"), QString()}}, free), QString());
}

void ImpactSetupForm::showStages(const QStringList& columns)
{
    const ImpactSetup& setup = m_session.setup();
    clearLayout(m_stages);
    for (int number = 0; const QString& name : setup.stageColumns) {
        QPushButton* values = button(tr("Values…"), "stageMeanings");
        QToolButton* remove = iconButton("remove", tr("Remove this stage"), "removeStage");
        values->setEnabled(hasMeanings(name));
        connect(values, &QPushButton::clicked, this, [this, name] { editMeanings(this, m_session, name); });
        connect(remove, &QToolButton::clicked, this, [this, name] {
            m_session.edit(tr("Remove a stage"),
                           [&name](ImpactSetup& edited) { edited.stageColumns.removeAll(name); });
        });
        m_stages->addWidget(
            panel(row({tag(countText(++number) + '.', "muted"), {label(name), 1}, remove, values})));
    }
    QStringList free = columns;
    free.removeIf([used = setup.usedColumns()](const QString& name) { return used.contains(name); });
    setChoices(m_addStage, nameChoices({{tr("Add a stage…"), QString()}}, free), QString());
    m_addStage->setEnabled(setup.selection == Selection::Decision);
}

bool ImpactSetupForm::hasMeanings(const QString& column) const
{
    return m_session.isCurrent() && m_session.report() &&
           !m_session.report()->applicants.decisionSpellings.value(column).isEmpty();
}

bool ImpactSetupForm::hasSpellings(const QString& column) const
{
    const auto& report = m_session.report();
    const Grouping* grouping =
        m_session.isCurrent() && report ? report->applicants.groupingBy(column) : nullptr;
    return grouping && !grouping->spellings.isEmpty();
}

} // namespace twinscope
