#pragma once

#include <QDate>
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

/// What one spelling in a column of decisions stands for. As a true outcome, it is the decision deserved.
enum class Meaning { Selected, NotSelected, LeftOut };

/// What a row stands for. In the last three, the column of counts and the column of outcomes both hold
/// numbers of people, in the order named.
enum class RowKind {
    Unstated, ///< It is worked out if that is safe, and else asked.
    Person,
    Count, ///< As many people as the column of counts says, who all have the row's outcome.
    ApplicantsAndSelected,
    ApplicantsAndRejected,
    RejectedAndSelected,
};

/// As stored.
inline const QStringList rowKindNames{
    "", "person", "count", "applicants-selected", "applicants-rejected", "rejected-selected"};

/// Whether the column of outcomes holds numbers of people.
inline bool countsOutcomes(RowKind kind)
{
    return kind >= RowKind::ApplicantsAndSelected;
}

/// What Local Law 144's published summary states besides the tables.
struct SummaryFacts {
    QString tool;
    QString auditor;
    QDate auditDate;
    QDate inUseSince;
    QString dataSource;
    QString exclusionReason; ///< Why the categories under 2% have no ratio, if they have none.

    bool operator==(const SummaryFacts&) const = default;
};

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

    RowKind rowKind = RowKind::Unstated;
    QString countColumn;
    bool emptyIsZero = false; ///< In the columns that hold numbers of people.

    Selection selection = Selection::Decision;
    QString outcomeColumn;
    QStringList stageColumns; ///< The decisions that come before the outcome, in their order.
    QString truthColumn;      ///< Says who deserved to be selected.
    /// By column and `spellingKey`. They outrank what is guessed.
    QMap<QString, QMap<QString, Meaning>> meanings;
    std::optional<QChar> decimalMark;
    bool lowerIsBetter = false;
    bool directionStated = false; ///< `lowerIsBetter` is the user's word, even if it is false.
    qint64 top = 10;
    double passMark = 0.5;

    QString sexColumn;
    QString raceColumn;
    QStringList otherColumns;
    QString jobColumn;
    /// The user's category for a spelling, by column and `groupKey`. An empty category is "unknown".
    QMap<QString, QMap<QString, QString>> categories;
    /// By column, where each band after the first starts. An empty list keeps even ages as they are.
    QMap<QString, QList<double>> bands;
    /// The day on which birth dates become ages: a column, or an ISO date. If it is empty, it is the column
    /// that is named for the application's date, or else today.
    QString ageOn;
    std::optional<bool> dayFirst; ///< How 01/02/2024 is read, where no other date shows it.
    /// The category that the user chose as a table's reference, by `Grouping::key`.
    QMap<QString, QString> references;

    int threshold = 8'000;     ///< Four-fifths, in `thresholdUnits`.
    bool excludeSmall = false; ///< Give no ratio for a category under 2% of a table.
    SummaryFacts summary;

    /// The columns that have been given a part, other than the ids.
    QStringList usedColumns() const;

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
