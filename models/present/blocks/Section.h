#pragma once

#include "present/blocks/Chart.h"
#include "tables/TableData.h"
#include "text/Span.h"

#include <variant>

// Findings as a run of blocks, which a page shows and the report prints. All text is plain text.
namespace twinscope {

struct Heading {
    QString text;
};

struct Paragraph {
    enum Look { Plain, Lead, Small, Warning, Strong };

    QString text;
    Look look = Plain;
    QString link; ///< As in ChartRow, or empty.
};

struct Bullets {
    QStringList lines;
};

/// Two texts side by side, with the words in which they differ marked.
struct TextPair {
    struct Side {
        QString title;
        QString text;
        QList<Span> changed;
    };

    Side left;
    Side right;
};

using Block = std::variant<Heading, Paragraph, Bullets, TableData, Chart, Heatmap, TextPair>;

struct Section {
    QString title;
    QList<Block> blocks;
};

} // namespace twinscope
