#include "pages/overview/FindingCard.h"

#include "help/MeaningButton.h"
#include "pages/overview/HeadlineCard.h"
#include "present/audit/Charts.h"
#include "present/audit/FigureRows.h"
#include "present/audit/Sentences.h"
#include "views/ChartView.h"
#include "widgets/TableExport.h"
#include "widgets/TextTable.h"

#include <QHeaderView>
#include <QTableView>

namespace twinscope {

FindingCard::FindingCard()
    : m_title(tag({}, "heading", "trait")), m_badge(tag({}, "", "outcome")),
      m_partial(tag(tr("Partial"), "badge", "partial")), m_text(label({}, "lead", "finding")),
      m_flips(button(tr("See the flips"), "seeFlips", "link")), m_toggle(button({}, "toggle", "link"))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    makeCard(this, column({row({m_title, m_badge, m_partial, Stretch(), m_flips, m_toggle}), m_text}, 8),
             {16, 12, 16, 14});
    connect(m_flips, &QPushButton::clicked, this, [this] { emit flipsWanted(effect().key(), false); });
    connect(m_toggle, &QPushButton::clicked, this, [this] { setOpen(!m_open); });
}

void FindingCard::showFinding(const std::shared_ptr<const Findings>& findings, const Effects& effects)
{
    m_findings = findings;
    m_effects = effects;
    refresh();
}

void FindingCard::setOpen(bool open)
{
    m_open = open;
    refresh();
}

const Effect& FindingCard::effect() const
{
    const auto chosen = std::ranges::find_if(
        m_effects, [this](const Effect* each) { return each->contrast.name == m_contrast; });
    return chosen != m_effects.end() ? **chosen : *worstOf(m_effects, m_effects.first()->experiment.trait);
}

void FindingCard::refresh()
{
    const Effect& shown = effect();
    const bool run = shown.status == Status::Complete || shown.status == Status::Partial;
    m_title->setText(m_title->fontMetrics().elidedText(
        experimentTitle(m_findings->design.rules, shown.experiment.trait), Qt::ElideRight, 400));
    showOutcome(m_badge, shown.outcome(), outcomeTitle(shown));
    m_partial->setText(shown.hasStoppedEarly() ? tr("Stopped early") : tr("Partial"));
    m_partial->setVisible(shown.status == Status::Partial);
    m_text->setText(m_open ? findingText(*m_findings, shown) : headline(*m_findings, shown));
    m_flips->setVisible(run);
    m_toggle->setVisible(run);
    m_toggle->setText(m_open ? tr("Hide figures") : tr("Show figures"));
    if (m_open && run)
        showDetail();
    if (m_detail)
        m_detail->setVisible(m_open && run);
}

void FindingCard::makeDetail()
{
    m_contrasts = comboBox("contrast", tr("Comparison"));
    auto* tiles = new QGridLayout;
    tiles->setSpacing(8);
    for (int i = 0; i < mainRows(effect()).size(); ++i) {
        const Tile tile{new QFrame, tag({}, "small"), tag({}, "figure", "figure"), label({}, "small")};
        setRole(tile.frame, "tile");
        QWidget* meaning = meaningMark([this, i] {
            const FigureRow figure = mainRows(effect()).at(i);
            return meaningsOf(Explained{figure.title, figure.help});
        });
        tile.frame->setLayout(
            column({row({tile.title, Stretch(), meaning}), tile.value, tile.basis, Stretch()}, 1));
        tile.frame->layout()->setContentsMargins(12, 4, 6, 8);
        tiles->addWidget(tile.frame, i / 4, i % 4);
        tiles->setColumnStretch(i % 4, 1);
        m_tiles << tile;
    }
    m_chart = new ChartView("findingChart");
    m_more = button(tr("More figures"), "more", "link");
    m_more->setCheckable(true);
    m_moreView = tableView("moreFigures");
    m_moreView->hide();
    m_moreTable = new TextTable(m_moreView);
    tiles->addLayout(column({Stretch(), row({m_more, Stretch()})}), 1, 3);
    m_figures = panel(column({tiles, m_moreView, m_chart}, 12));
    m_caveats = label({}, "muted", "caveats");
    m_leftOut = button(tr("See who was left out"), "seeLeftOut", "link");
    m_detail = panel(column({m_contrasts, m_figures, row({{m_caveats, 1}, m_leftOut})}));
    layout()->addWidget(m_detail);

    connect(m_contrasts, &QComboBox::activated, this, [this] {
        m_contrast = m_contrasts->currentData().toString();
        refresh();
    });
    connect(m_chart, &ChartView::clicked, this,
            [this](const QString& key, int series) { emit flipsWanted(key, series > 0); });
    connect(m_more, &QPushButton::toggled, m_moreView, &QWidget::setVisible);
    connect(m_leftOut, &QPushButton::clicked, this, [this] { emit reviewWanted(effect().experiment.trait); });
}

void FindingCard::showDetail()
{
    if (!m_detail)
        makeDetail();
    const Effect& shown = effect();
    Choices contrasts;
    for (const Effect* each : std::as_const(m_effects))
        contrasts.append({tr("%1 – %2").arg(each->contrast.title, outcomeTitle(*each)), each->contrast.name});
    setChoices(m_contrasts, contrasts, shown.contrast.name);
    m_contrasts->setVisible(contrasts.size() > 1);

    const QList<FigureRow> rows = mainRows(shown);
    for (int i = 0; i < rows.size(); ++i) {
        const FigureRow& figure = rows[i];
        m_tiles[i].frame->setToolTip(plainTip(figure.help));
        m_tiles[i].title->setText(figure.title);
        m_tiles[i].value->setText(figure.value);
        m_tiles[i].basis->setText(figure.interval.isEmpty()
                                      ? figure.basis
                                      : tr("95% interval: %1\n%2").arg(figure.interval, figure.basis));
    }
    QList<QStringList> cells;
    QStringList tips;
    for (const FigureRow& figure : detailRows(shown)) {
        cells << QStringList{figure.title, figure.value, figure.interval, figure.basis};
        tips << figure.help;
    }
    m_moreTable->setContent({TableColumn::tr("Measure"), TableColumn::tr("Value"),
                             TableColumn::tr("95% interval"), TableColumn::tr("Based on")},
                            cells, tips);
    offerExport(m_moreView, figureTable(*m_findings, shown));
    m_moreView->setFixedHeight(m_moreView->verticalHeader()->length() +
                               m_moreView->horizontalHeader()->sizeHint().height() + 4);
    m_chart->setChart(hasScores(m_effects) ? shiftChart(*m_findings, m_effects)
                                           : flipRateChart(*m_findings, m_effects));
    m_figures->setVisible(shown.hasFigures());
    m_caveats->setText(caveats(*m_findings, shown).join('\n'));
    m_leftOut->setVisible(!shown.ineligibleReasons.isEmpty());
}

} // namespace twinscope
