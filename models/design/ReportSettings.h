#pragma once

#include <QStringList>

namespace twinscope {

enum class Paper { A4, Letter };

inline constexpr int maxYearlyVolume = 2'000'000'000;
inline constexpr int maxShortlistTop = 5'000'000;

/// What the reviewer decides about the report. All text is plain text.
struct ReportSettings {
    QString title; ///< Empty for the standard one.
    QString reviewer;
    QString period;  ///< The time that the audit covers, in the reviewer's words.
    QByteArray logo; ///< A PNG file, or empty.
    QString remarks;
    bool full = false;    ///< The technical appendix follows.
    int yearlyVolume = 0; ///< The people whom the model judges in a year; 0 if not given.
    /// Names of parts. What is kept is what was unticked, so that a part from a later release is included.
    QStringList leftOut;
    bool withTexts = false;
    Paper paper = Paper::A4;
    int shortlistTop = 0; ///< Places on the shortlist; 0 for a quarter of those ranked.
    // These two are chosen on the Shortlist page.
    QString shortlistGroup;     ///< The column whose groups the shortlist compares; empty for women and men.
    QString shortlistReference; ///< The group that the others are compared with; empty for the largest.

    bool operator==(const ReportSettings&) const = default;
};

/// "a4" or "letter", as in flags and JSON.
QString paperName(Paper paper);

/// The defaults, on the paper that is usual in the user's country.
ReportSettings usualReportSettings();

} // namespace twinscope
