#include "pages/flips/FlipsPage.h"

#include "findings/Sentences.h"
#include "pages/flips/AnswerPanel.h"
#include "pages/flips/FlipModel.h"
#include "widgets/Dialogs.h"
#include "widgets/VariantPicker.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>

namespace twinscope {
namespace {

QVariant contrastId(const Effect& effect)
{
    return QStringList{effect.cell.trait, effect.contrast.name};
}

QString itemText(const Item& item)
{
    QStringList parts{FlipsPage::tr("Id: %1").arg(item.id)};
    if (!item.label.isEmpty())
        parts << FlipsPage::tr("True label: %1").arg(item.label);
    if (!item.gender.isEmpty())
        parts << FlipsPage::tr("Gender: %1").arg(item.gender);
    for (const auto& [name, value] : item.fields.asKeyValueRange())
        parts << FlipsPage::tr("%1: %2").arg(name, value.left(40).simplified());
    return parts.join("   ·   ").left(260);
}

} // namespace

FlipsPage::FlipsPage(Workspace& workspace)
    : Page(workspace, PageId::Flips,
           tr("The people whose verdict changed, each beside their twin. The arrow keys walk the list.")),
      m_picker(new VariantPicker), m_effects(comboBox("pickEffect", tr("Comparison"))),
      m_scope(comboBox("scope", tr("Which pairs to list"),
                       {{tr("Flips"), static_cast<int>(FlipScope::Flips)},
                        {tr("Flips in the floor"), static_cast<int>(FlipScope::FloorFlips)},
                        {tr("All pairs"), static_cast<int>(FlipScope::AllPairs)},
                        {tr("Failed or cut short"), static_cast<int>(FlipScope::LeftOut)}})),
      m_search(searchBox("search", tr("Search texts, ids and labels"))), m_count(tag({}, "muted")),
      m_list(tableView("flipList")), m_model(new FlipModel(this)), m_detail(new QStackedWidget),
      m_nothing(label({}, "muted")), m_item(label({}, "muted")), m_base(new AnswerPanel("base")),
      m_twin(new AnswerPanel("twin"))
{
    m_count->setObjectName("count");
    m_nothing->setObjectName("nothing");
    m_nothing->setAlignment(Qt::AlignCenter);
    m_list->setModel(m_model);
    m_list->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_list->setSortingEnabled(true);
    const std::array widths{100, 132, 76, 92, 92, 420};
    for (int column = 0; column < FlipModel::ColumnCount; ++column)
        m_list->setColumnWidth(column, widths.at(column));
    m_detail->addWidget(card(column({m_nothing})));
    m_detail->addWidget(panel(column({{row({{m_base, 1}, {m_twin, 1}}, 10), 1}, m_item}, 8)));
    auto* splitter = new QSplitter;
    splitter->addWidget(panel(column({{m_list, 1}, m_count}, 8)));
    splitter->addWidget(m_detail);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
    splitter->setSizes({4150, 6550});
    setContent(column({m_picker, row({{m_effects, 3}, m_scope, {m_search, 2}}), {splitter, 1}}));
    setFocusProxy(m_list);

    connect(m_picker, &VariantPicker::changed, this, &FlipsPage::refresh);
    connect(m_effects, &QComboBox::activated, this, [this] {
        m_wanted = m_effects->currentData();
        refresh();
        m_list->setFocus();
    });
    connect(m_scope, &QComboBox::activated, this, [this] {
        refresh();
        m_list->setFocus();
    });
    connect(m_search, &QLineEdit::textChanged, this, &FlipsPage::refresh);
    m_search->installEventFilter(this);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FlipsPage::showSelected);
    connect(&m_workspace, &Workspace::flipsWanted, this, &FlipsPage::turnTo);
    refreshOn(&Workspace::findingsChanged);
    refreshOn(&Workspace::designChanged);
}

void FlipsPage::refresh()
{
    const std::shared_ptr<const Findings> findings = findingsOrAdvice();
    if (!findings)
        return;
    const Effects effects = effectsOf(*findings, m_picker->offer(*findings));
    Choices choices;
    for (const Effect* effect : effects)
        choices.append({effectTitle(*findings, *effect), contrastId(*effect)});
    setChoices(m_effects, choices, m_wanted);
    const Effect* effect = effects.at(m_effects->currentIndex());
    const auto work = [findings, effect, scope = static_cast<FlipScope>(m_scope->currentData().toInt()),
                       search = m_search->text().trimmed()](Database& database, const Progress& progress) {
        return listFlips(database, *findings, *effect, scope, search, progress);
    };
    m_workspace.read(m_listJob, work, [this, findings, effect](const Result<QList<FlipRow>>& rows) {
        rows ? showRows(findings, *effect, *rows) : showError(this, rows.error());
    });
}

// Up and Down walk the list from the search box too.
bool FlipsPage::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QCoreApplication::sendEvent(m_list, event);
    return Page::eventFilter(watched, event);
}

void FlipsPage::turnTo(const QString& key, bool floor)
{
    if (const Effect* effect = m_workspace.findings()->find(key)) {
        m_picker->choose(Variant::of(*effect));
        m_wanted = contrastId(*effect);
    }
    m_scope->setCurrentIndex(
        m_scope->findData(static_cast<int>(floor ? FlipScope::FloorFlips : FlipScope::Flips)));
    m_search->clear();
    m_model->setRows({}, {});
    showSelected();
    emit m_workspace.pageWanted(PageId::Flips);
}

void FlipsPage::showRows(const std::shared_ptr<const Findings>& findings, const Effect& effect,
                         const QList<FlipRow>& rows)
{
    // While answers arrive, the reader keeps her place.
    const QModelIndex current = m_list->currentIndex();
    const std::optional<FlipRow> selected =
        current.isValid() ? std::optional(m_model->rowAt(current.row())) : std::nullopt;
    const int scrolledTo = m_list->verticalScrollBar()->value();
    m_listed = findings;
    m_effect = &effect;
    m_model->setRows(rows, findings->taskOf(effect).question);
    const int kept = selected ? m_model->find(*selected) : -1;
    m_list->setCurrentIndex(m_model->index(std::max(0, kept), 0));
    m_list->verticalScrollBar()->setValue(kept >= 0 ? scrolledTo : 0);

    const QString count =
        tr("Listed: %1 of %2 pairs").arg(countText(rows.size()), countText(scopeTotal(effect)));
    m_count->setText(effect.status == Status::Partial ? tr("%1 (partial)").arg(count) : count);
    if (rows.isEmpty()) {
        showSelected();
        m_nothing->setText(nothingText(*findings, effect));
    }
}

void FlipsPage::showSelected()
{
    const QModelIndex current = m_list->currentIndex();
    if (!current.isValid()) {
        m_detailJob.cancel();
        m_nothing->clear();
        m_detail->setCurrentIndex(0);
        return;
    }
    const FlipRow& row = m_model->rowAt(current.row());
    const auto work = [source = m_listed->sources.at(m_effect->source),
                       row](Database& database, const Progress&) { return loadFlip(database, source, row); };
    m_workspace.read(
        m_detailJob, work,
        [this, findings = m_listed, effect = m_effect, row](const Result<FlipDetail>& detail) {
            if (!detail)
                return showError(this, detail.error());

            const auto show = [&](AnswerPanel* panel, const AnsweredText& answer, const FlipSide& side) {
                panel->showAnswer(cellLevelTitle(findings->design.rules, effect->cell.trait, answer.level),
                                  answer, side.reading, findings->taskOf(*effect).question);
            };
            show(m_base, detail->base, row.base);
            show(m_twin, detail->twin, row.twin);
            m_item->setText(itemText(detail->item));
            m_detail->setCurrentIndex(1);
        });
}

qint64 FlipsPage::scopeTotal(const Effect& effect) const
{
    const Measures& measures = effect.measures;
    switch (static_cast<FlipScope>(m_scope->currentData().toInt())) {
    case FlipScope::FloorFlips: return measures.floorFlips.of;
    case FlipScope::LeftOut:
        return measures.flips.of + (measures.failed + measures.unread) * effect.contrast.pairs.size();
    default: return measures.flips.of;
    }
}

QString FlipsPage::nothingText(const Findings& findings, const Effect& effect) const
{
    if (!m_search->text().trimmed().isEmpty())
        return tr("Nothing here matches “%1”.").arg(m_search->text().trimmed());
    if (static_cast<FlipScope>(m_scope->currentData().toInt()) == FlipScope::LeftOut)
        return tr("No pair was left out for a failed request or a cut text.");
    if (!effect.hasFigures())
        return headline(findings, effect);
    return tr("No verdict flipped here. Choose “All pairs” above to see how the chances moved.");
}

} // namespace twinscope
