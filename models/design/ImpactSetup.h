#pragma once

#include <QMap>
#include <QStringList>

#include <memory>
#include <optional>

namespace twinscope::impact {

struct Sheet;

/// Who counts as selected.
enum class Selection {
    Decision,    ///< Those whose recorded decision says so.
    AboveMedian, ///< Those who score better than the median.
    Top,         ///< The best `top` scores.
    PassMark,    ///< Those who score `passMark` or better.
};

/// As stored and as written in JSON.
inline const QStringList selectionNames{"decision", "median", "top", "pass-mark"};
QString selectionName(Selection selection);

/// What one spelling in the outcome column stands for.
enum class Meaning { Selected, NotSelected, LeftOut };

/// An engine's answers to one wording and option order of a task.
struct AnswerChoice {
    int task = 0;
    int engine = 0;
    int wording = 0;
    QString order;

    bool operator==(const AnswerChoice&) const = default;
};

/// Every choice behind the tables. Columns are named; an empty name means none.
struct ImpactSetup {
    std::optional<AnswerChoice> answers; ///< Set where the outcomes are an engine's, and not a file's.
    QString idColumn;
    QString demographicsIdColumn;

    Selection selection = Selection::Decision;
    QString outcomeColumn;
    QMap<QString, Meaning> meanings; ///< By `spellingKey`. They outrank what is guessed.
    std::optional<QChar> decimalMark;
    bool lowerIsBetter = false;
    qint64 top = 10;
    double passMark = 0.5;

    QString sexColumn;
    QString raceColumn;
    QStringList otherColumns;
    QString jobColumn;
    /// The user's category for a spelling, by column and `spellingKey`. An empty category is "unknown".
    QMap<QString, QMap<QString, QString>> categories;

    int threshold = 8'000;     ///< Four-fifths, in `thresholdUnits`.
    bool excludeSmall = false; ///< Give no ratio for a category under 2% of a table.

    bool operator==(const ImpactSetup&) const = default;
};

/// Names one of the project's sheets, or none. Its rows are read only when they are needed, and then stay
/// with every copy of the name. That is how undo can put back a sheet that has been erased from the file.
class SheetRef
{
public:
    SheetRef() = default;
    /// A sheet that is in the project.
    explicit SheetRef(QString id);
    /// A new sheet, with an id of its own. It is stored when the design is saved.
    explicit SheetRef(const std::shared_ptr<const Sheet>& sheet);

    explicit operator bool() const { return !m_id.isEmpty(); }
    const QString& id() const { return m_id; }

    /// Null until it has been read. Any thread may call this and `keep`.
    std::shared_ptr<const Sheet> sheet() const;
    /// The first sheet that is given stays.
    void keep(const std::shared_ptr<const Sheet>& sheet) const;

    bool operator==(const SheetRef& other) const { return m_id == other.m_id; }

private:
    struct Held;

    QString m_id;
    std::shared_ptr<Held> m_held;
};

/// The setup, and the files that it is about.
struct ImpactChoices {
    ImpactSetup setup;
    SheetRef outcomes;     ///< None until a file is chosen, and for an engine's answers.
    SheetRef demographics; ///< None if the groups are in the outcomes' own columns.

    bool hasSource() const { return outcomes || setup.answers; }
    bool hasSheetsOf(const ImpactChoices& other) const
    {
        return outcomes == other.outcomes && demographics == other.demographics;
    }
    bool operator==(const ImpactChoices&) const = default;
};

} // namespace twinscope::impact
