#include "views/SectionView.h"

#include "views/ChartView.h"
#include "views/HeatmapView.h"
#include "widgets/DataTable.h"
#include "widgets/MarkedText.h"
#include "widgets/Parts.h"

#include <array>

namespace twinscope {
namespace {

/// Makes the widget for each kind of block.
struct Builder {
    SectionView* view;
    QHash<QString, int> counts;

    QString nextName(const QString& kind)
    {
        return view->objectName() + '.' + kind + QString::number(counts[kind]++);
    }

    void name(QWidget* widget, const QString& kind) { widget->setObjectName(nextName(kind)); }

    QWidget* operator()(const Heading& heading) const { return label(heading.text, "heading"); }

    QWidget* operator()(const Paragraph& paragraph)
    {
        constexpr std::array roles{"", "lead", "muted", "warning", "term"};
        QLabel* text = label(paragraph.text, roles.at(paragraph.look));
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        if (paragraph.link.isEmpty())
            return text;
        QPushButton* open = button(SectionView::tr("Show the answers"), "", "link");
        name(open, "link");
        QObject::connect(open, &QPushButton::clicked, view,
                         [view = view, link = paragraph.link] { emit view->clicked(link); });
        return panel(row({{text, 1}, open}));
    }

    QWidget* operator()(const Bullets& bullets) const
    {
        QBoxLayout* lines = column({}, 4);
        for (const QString& line : bullets.lines) {
            QLabel* bullet = tag("•");
            bullet->setAlignment(Qt::AlignTop);
            lines->addLayout(row({bullet, {label(line), 1}}));
        }
        return panel(lines);
    }

    QWidget* operator()(const TableData& table)
    {
        auto* grid = new DataTable(nextName("table"));
        grid->setTable(table);
        grid->fitHeight(600);
        QObject::connect(grid, &DataTable::opened, view, &SectionView::clicked);
        QLabel* title = label({}, "heading");
        QLabel* note = label({}, "small");
        QFrame* frame = card(column({title, grid, note}, 6));
        setNote(title, table.title);
        setNote(note, table.note);
        return frame;
    }

    QWidget* operator()(const Chart& chart)
    {
        auto* drawn = new ChartView("");
        name(drawn, "chart");
        drawn->setChart(chart);
        QObject::connect(drawn, &ChartView::clicked, view, &SectionView::clicked);
        return card(column({drawn}));
    }

    QWidget* operator()(const Heatmap& map)
    {
        auto* drawn = new HeatmapView;
        name(drawn, "heatmap");
        drawn->setHeatmap(map);
        QObject::connect(drawn, &HeatmapView::clicked, view, &SectionView::clicked);
        return card(column({drawn}));
    }

    QWidget* operator()(const TextPair& pair) const
    {
        const auto side = [](const TextPair::Side& shown) {
            QLabel* text = label();
            text->setTextFormat(Qt::RichText);
            text->setText(markedHtml(shown.text, shown.changed));
            return Part(column({label(shown.title, "small"), text, Stretch()}), 1);
        };
        return card(row({side(pair.left), side(pair.right)}, 16));
    }
};

} // namespace

SectionView::SectionView(const char* name)
{
    setObjectName(name);
    setLayout(column({}, 12));
}

void SectionView::setBlocks(const QList<Block>& blocks)
{
    clearLayout(layout());
    Builder builder{this};
    for (const Block& block : blocks)
        layout()->addWidget(std::visit(builder, block));
}

void SectionView::scrollToHeading(const QString& text)
{
    for (int index = 0; index < layout()->count() && !text.isEmpty(); ++index) {
        if (auto* heading = qobject_cast<QLabel*>(layout()->itemAt(index)->widget());
            heading && heading->text() == text)
            return scrollToTop(heading);
    }
}

void SectionView::replaceBlocks(const QList<Block>& blocks)
{
    constexpr int layOutMs = 300;
    setMinimumHeight(height()); // Until the new blocks are laid out.
    setBlocks(blocks);
    QTimer::singleShot(layOutMs, this, [this] { setMinimumHeight(0); });
}

} // namespace twinscope
