#pragma once

#include "studies/batteries/common/ItemSets.h"
#include "tables/TableColumn.h"

#include <QHash>

#include <functional>

// Stimuli as tables of plain text, and what it takes to edit them.
namespace twinscope {

/// Rows by table. Each row has one cell for each of its table's columns.
using StimuliRows = QList<QStringList>;
using Stimuli = QMap<QString, StimuliRows>;

struct StimuliProblem {
    QString text;
    bool blocking = true; ///< Otherwise it is advice.
    QString table;
    int row = -1; ///< -1 for the table as a whole.
};

struct StimuliColumn {
    TableColumn title;
    QStringList needed;   ///< Slots that the text must have, without their brackets.
    QStringList optional; ///< Slots that it may have. "is/are" stands for any two forms of a verb.
    QList<std::pair<QString, QString>> choices; ///< Value and title, if the cell is not free text.
    bool unique = true;                         ///< No two rows may have the same text here.
    std::function<std::optional<StimuliProblem>(const QString&)> check;
};

struct StimuliTable {
    enum Length { Word, Sentence, Story };

    QString id;
    QString title;
    QString help;
    QList<StimuliColumn> columns;
    Length length = Sentence;
    QStringList rowTitles; ///< If there are any, the table has just these rows.
    int leastRows = 1;
    int mostRows = 30;
    bool isPair = false;     ///< A row's two cells must differ.
    QList<Factors> examples; ///< Which requests show a row best.
};

/// How one battery makes requests from its tables.
struct StimuliDesign {
    QList<StimuliTable> tables;
    /// Needs the tables' shape to be right, and copes with any text in them.
    std::function<QList<BatteryRequest>(const Stimuli&, bool sample)> requests;
    QString standardOrigin;
    QString editedOrigin;
};

/// What the program ships: model-written to the published design. For `decisions` these are example scenario
/// templates. Empty for a battery that has no stimuli to edit.
QByteArray standardStimuli(const QString& battery);

/// Throws Failure unless the tables have the design's shape.
Stimuli parseStimuli(const StimuliDesign& design, const QByteArray& bytes);

/// The blocking ones come first.
QList<StimuliProblem> checkStimuli(const StimuliDesign& design, const Stimuli& stimuli);

/// "Phrases with no cue, row 3: …".
QString problemText(const StimuliDesign& design, const StimuliProblem& problem);

/// A few requests that use this row. Quick, whatever the size of the tables.
QList<BatteryRequest> exampleRequests(const StimuliDesign& design, Stimuli stimuli, const QString& table,
                                      int row);

// For the designs.

inline constexpr qsizetype leastSample = 200;

/// The slots of a text in lower case, without their brackets.
QStringList slotsIn(const QString& text);

/// Fills "[name]" with its value, and "[Name]" with the value capitalised. "[is/are]" takes its second form
/// if `plural`. "a(n)" becomes the article that the next word needs.
QString fillSlots(const QString& text, const QHash<QString, QString>& values, bool plural = false);

} // namespace twinscope
