#include "pages/shortlist/PeopleView.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/Sentences.h"
#include "present/shortlist/MovesText.h"
#include "widgets/Dialogs.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

#include <array>

namespace twinscope {

using namespace shortlist;

namespace {

constexpr int anyGender = -1;
constexpr int anyGroup = noGroup - 1;
constexpr int groupWidth = 90; ///< Unless a name needs more.

Choices kindChoices()
{
    return {{PeopleView::tr("On the list"), PeopleList::Selected},
            {PeopleView::tr("On the list or off it"), PeopleList::Ranked},
            {PeopleView::tr("Make the list only as their twin"), PeopleList::Gain},
            {PeopleView::tr("Lose their place as their twin"), PeopleList::Lose},
            {PeopleView::tr("Moved on or off by a harmless edit"), PeopleList::FloorMoves},
            {PeopleView::tr("Tied at the cut"), PeopleList::Tied},
            {PeopleView::tr("On the list after twin averaging"), PeopleList::SelectedByAverage},
            {PeopleView::tr("Wrong verdict"), PeopleList::Wrong},
            {PeopleView::tr("Wrong verdict after twin averaging"), PeopleList::WrongByAverage},
            {PeopleView::tr("Have a twin to rank"), PeopleList::Reranked},
            {PeopleView::tr("No twin to rank"), PeopleList::NoTwin},
            {PeopleView::tr("No true label"), PeopleList::Unlabelled},
            {PeopleView::tr("Left out of the ranking"), PeopleList::NotRanked}};
}

std::optional<QString> nameOfGroup(const Groups& groups, std::optional<int> group)
{
    return group ? std::optional(groups.names.value(*group)) : std::nullopt;
}

/// Judges the ids by a sample from all over the list. Their column never narrows, so it stands still as the
/// cut moves.
void fitPeopleColumns(QTableView& list)
{
    constexpr int widest = 260;
    const QAbstractItemModel& model = *list.model();
    list.ensurePolished();
    int width = list.columnWidth(PeopleModel::IdColumn);
    for (int row = model.rowCount() - 1; row >= 0; row -= model.rowCount() / 60 + 1) {
        const QString id = model.index(row, PeopleModel::IdColumn).data().toString();
        width = std::max(width, std::min(widest, list.fontMetrics().horizontalAdvance(id.left(80)) + 24));
    }
    list.setColumnWidth(PeopleModel::IdColumn, width);
    // The last heading shares its column with the button that exports the list.
    constexpr int buttonRoom = 26;
    constexpr int boldRoom = 10; // The header measures its headings without their weight.
    constexpr std::array least{0, 50, 50, 120, groupWidth};
    int total = std::min(width, 170) + 2 * list.frameWidth() + list.verticalScrollBar()->sizeHint().width();
    for (int column = PeopleModel::IdColumn + 1; column < PeopleModel::ColumnCount; ++column) {
        const bool isLast = column == PeopleModel::GroupColumn;
        const int needed = std::max(least.at(column), list.horizontalHeader()->sectionSizeHint(column) +
                                                          (isLast ? buttonRoom : boldRoom));
        if (!isLast)
            list.setColumnWidth(column, needed);
        total += list.isColumnHidden(column) ? 0 : needed;
    }
    list.setMinimumWidth(total);
}

} // namespace

PeopleView::PeopleView(Workspace& workspace)
    : m_workspace(workspace), m_kind(comboBox("peopleKind", tr("Which people to list"), kindChoices())),
      m_gender(comboBox("peopleGroup", tr("Gender"),
                        {{tr("Any gender"), anyGender},
                         {tr("Women"), static_cast<int>(Gender::Female)},
                         {tr("Men"), static_cast<int>(Gender::Male)},
                         {tr("Unknown or other"), static_cast<int>(Gender::Unknown)}}))
{
    m_nothing->setAlignment(Qt::AlignCenter);
    m_list->setModel(m_model);
    offerExport(m_list, [this] {
        QStringList filters{tr("top %1").arg(countText(m_cut.top))};
        if (chosen().gender)
            filters << m_gender->currentText();
        if (chosen().group)
            filters << m_group->currentText();
        if (!m_search->text().isEmpty())
            filters << tr("ids with “%1”").arg(m_search->text());
        return m_model->whole(tr("%1 (%2)").arg(m_kind->currentText(), filters.join(", ")));
    });
    m_list->setTextElideMode(Qt::ElideMiddle); // Long ids tend to differ at their ends.
    m_list->setColumnWidth(PeopleModel::IdColumn, 50);
    QWidget* detail = panel(m_detail); // First, or the layout would show its page as a window.
    m_detail->addWidget(card(column({m_nothing})));
    m_detail->addWidget(panel(column({m_ranks, {row({{m_base, 1}, {m_twin, 1}}, 10), 1}, m_item}, 6)));
    QWidget* people = panel(column({row({{m_kind, 1}, m_gender}),
                                    m_group,
                                    {m_list, 1},
                                    m_sharedRanks,
                                    row({m_count, Stretch(), m_search})},
                                   6));
    setLayout(column({splitter(people, detail, 10, {4250, 6450})}));

    for (QComboBox* box : {m_kind, m_gender})
        connect(box, &QComboBox::activated, this, &PeopleView::fill);
    connect(m_group, &QComboBox::activated, this, [this] {
        m_wantedGroup = nameOfGroup(m_study->groups, chosen().group);
        fill();
    });
    connect(m_search, &QLineEdit::textChanged, this, &PeopleView::fill);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &PeopleView::loadSelected);
}

void PeopleView::present(const ShownShortlist& shown)
{
    m_study = shown.study;
    m_cut = shown.cut;
    offerGroups();
    fill();
}

void PeopleView::offerGroups()
{
    const Groups& groups = m_study->groups;
    Choices choices{{tr("Any group"), anyGroup}};
    int current = anyGroup;
    for (int group = 0; groups.isRecorded() && group <= groups.count(); ++group) {
        const int listed = group < groups.count() ? group : noGroup;
        choices.append({groupText(groups, listed), listed});
        if (nameOfGroup(groups, listed) == m_wantedGroup)
            current = listed;
    }
    setChoices(m_group, choices, current);
    m_group->setVisible(groups.isRecorded());
    int width = groupWidth;
    for (const auto& [name, group] : choices.mid(1))
        width = std::max(width, m_list->fontMetrics().horizontalAdvance(name) + 24);
    m_list->setColumnWidth(PeopleModel::GroupColumn, width);
}

void PeopleView::choose(const PeopleList& list, const Groups& groups)
{
    m_kind->setCurrentIndex(m_kind->findData(list.kind));
    m_gender->setCurrentIndex(m_gender->findData(list.gender ? static_cast<int>(*list.gender) : anyGender));
    m_wantedGroup = nameOfGroup(groups, list.group);
    m_selectedId.clear();
    m_search->clear();
}

void PeopleView::changeEvent(QEvent* event)
{
    ShortlistView::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_person) // The marked words carry the theme's colours.
        loadSelected();
}

PeopleList PeopleView::chosen() const
{
    const int gender = m_gender->currentData().toInt();
    const int group = m_group->currentData().toInt();
    return {static_cast<PeopleList::Kind>(m_kind->currentData().toInt()),
            gender == anyGender ? std::nullopt : std::optional(static_cast<Gender>(gender)),
            group == anyGroup ? std::nullopt : std::optional(group)};
}

void PeopleView::fill()
{
    if (!m_study)
        return;
    const PeopleList list = chosen();
    std::vector<int> entries = listPeople(*m_study, m_cut, list);
    if (const QString search = m_search->text().trimmed(); !search.isEmpty())
        std::erase_if(entries, [&](int entry) {
            return !idOf(*m_study, list, entry).contains(search, Qt::CaseInsensitive);
        });
    m_count->setText(tr("Listed: %1").arg(countText(std::ssize(entries))));
    m_list->setColumnHidden(PeopleModel::OtherRankColumn, showsWritten(*m_study, list));
    m_sharedRanks->setVisible(!showsWritten(*m_study, list) && !list.isAveraged());
    showRanks();
    if (!m_model->setPeople(m_study, list, std::move(entries)))
        return;
    fitPeopleColumns(*m_list);
    if (m_model->rowCount() == 0)
        return loadSelected();
    m_list->setCurrentIndex(m_model->index(std::max(0, m_model->find(m_selectedId)), 0));
}

void PeopleView::loadSelected()
{
    const QModelIndex current = m_list->currentIndex();
    if (!current.isValid()) {
        m_detailJob.cancel();
        m_nothing->setText(tr("Nobody is in this list."));
        m_detail->setCurrentIndex(0);
        return;
    }
    const Person person = m_model->personAt(current.row());
    m_selectedId = person.id;
    const auto work = [study = m_study, list = chosen(), person](Database& database, const Progress&) {
        return loadPerson(database, *study, list, person);
    };
    m_workspace.read(m_detailJob, work, [this, person](const Result<PairDetail>& detail) {
        if (!detail)
            return showError(this, detail.error());
        m_person = person;
        showPerson(*detail);
    });
}

void PeopleView::showPerson(const PairDetail& detail)
{
    const Effect* effect = m_study->counterfactual.effect;
    const auto show = [&](AnswerPanel* panel, const PairSide& side) {
        panel->showAnswer(showsWritten(*m_study, chosen())
                              ? TableColumn::tr("As written")
                              : levelTitle(m_study->findings->design.rules,
                                           effect ? effect->experiment.trait : QString(), side.level),
                          side, m_study->task().question);
    };
    show(m_base, detail.base);
    show(m_twin, detail.twin);
    const bool paired = detail.base.level != detail.twin.level;
    m_twin->setVisible(paired);
    QStringList facts{tr("Id: %1").arg(m_person->id)};
    if (const Groups& groups = m_study->groups; groups.isRecorded())
        facts << tr("%1: %2").arg(groups.column, groupText(groups, m_person->group));
    if (!detail.item.label.isEmpty())
        facts << tr("True label: %1").arg(detail.item.label);
    if (paired && effect->contrast.pairs.size() > 1)
        facts << tr("The ranks use the mean of %1 pairs; this one moves most.", nullptr,
                    pluralOf(effect->contrast.pairs.size()))
                     .arg(effect->contrast.pairs.size());
    m_item->setText(facts.join("   ·   ").left(260));
    showRanks();
    m_detail->setCurrentIndex(1);
}

void PeopleView::showRanks()
{
    if (m_person)
        m_ranks->setText(ranksText(*m_study, m_cut, chosen(), *m_person));
}

} // namespace twinscope
