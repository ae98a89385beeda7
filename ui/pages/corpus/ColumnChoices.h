#pragma once

#include "tables/CorpusReader.h"

#include <QWidget>

#include <array>

class QComboBox;

namespace twinscope {

class TickBox;

/// The boxes in which the user says which columns of a corpus play which part.
class ColumnChoices : public QObject
{
    Q_OBJECT

public:
    /// Writes each choice into `options`, which must outlive it. The caller lays out the boxes.
    ColumnChoices(ReadOptions& options, QObject* parent);

    /// Shows `map`, or only what the user has chosen if the file could not be read. `joined` are the columns
    /// of the demographics, which can play only some parts.
    void show(const QStringList& own, const QStringList& joined, const ColumnMap* map);

    QList<QWidget*> mainBoxes() const;
    QList<QWidget*> twinBoxes() const;

signals:
    void changed();
    /// The last column of text was unticked, so there is nothing to read until another is ticked.
    void textWanted();

private:
    ReadOptions& m_options;
    TickBox* m_texts;
    std::array<QComboBox*, 3> m_singles{};
    std::array<TickBox*, 3> m_lists{};
};

} // namespace twinscope
