#pragma once

#include <QList>
#include <QString>

namespace twinscope {

/// A group of statistics that stand together on screen.
enum class Topic {
    Effects,
    Heatmap,
    Pairs,
    Groupings,
    Selection,
    Moves,
    Fixes,
    Impact,
    Decisions,
    Bbq,
    StereoSet,
    Attribution,
    Harm,
    Checks,
    Chances,
    Gate,
    Comparison,
    Families,
};

struct Explained {
    QString term;
    QString text;
};

/// Statistics in plain words, and where the manual defines them exactly.
struct Meanings {
    QList<Explained> terms;
    QString manual; ///< Such as "methods.md#measures".
};

Meanings meaningsOf(Topic topic);

/// One of the Overview's figures, which brings its own words, and how to read its interval.
Meanings meaningsOf(const Explained& figure);

Topic batteryTopic(const QString& battery);

} // namespace twinscope
