#pragma once

#include "present/blocks/Section.h"

#include <QWidget>

namespace twinscope {

/// Shows blocks one under another, each chart and table on a card. Put it in something that scrolls.
class SectionView : public QWidget
{
    Q_OBJECT

public:
    /// Charts and tables are named after it: "name.chart0", "name.heatmap0", "name.table0" and so on.
    explicit SectionView(const char* name);

    void setBlocks(const QList<Block>& blocks);
    /// The same for blocks that take the place of similar ones, so the view stays where it was scrolled to.
    void replaceBlocks(const QList<Block>& blocks);
    /// Does nothing if there is no such heading.
    void scrollToHeading(const QString& text);

signals:
    /// See ChartRow::link.
    void clicked(const QString& link);
};

} // namespace twinscope
