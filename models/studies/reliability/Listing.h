#pragma once

#include "studies/reliability/SubjectRequests.h"

namespace twinscope::reliability {

/// One of the answers that a figure sets against each other.
struct ListedAnswer {
    QString title;
    Prompt prompt;
    int position = -1;                 ///< Of the top answer, in the prompt.
    std::vector<double> probabilities; ///< In the prompt's order.
    std::optional<double> score;       ///< Set where the engine gave nothing else.
};

/// One text with such answers.
struct ListedText {
    QString item;
    QString text;
    QString question;
    bool isTwin = false;
    QString link;         ///< To a battery's item, or empty.
    bool changed = false; ///< The top answers differ.
    double difference = 0;
    QList<ListedAnswer> answers;
};

/// What a click on a check's figure opens: the texts whose answers differ most.
struct Listing {
    QString title;
    qint64 total = 0; ///< `texts` holds at most `mostListed` of them.
    QList<ListedText> texts;
};

inline constexpr std::size_t mostListed = 100;

/// By link.
using Listings = QMap<QString, Listing>;

/// Returns the link that names it.
QString addListing(Listings& listings, const Listing& listing);

/// The row's text, with no answers yet.
ListedText listText(Database& database, const SubjectRequests& requests, std::size_t row);
ListedAnswer listAnswer(const QString& title, const RequestTable& table, const Readings& readings,
                        std::size_t row);

} // namespace twinscope::reliability
