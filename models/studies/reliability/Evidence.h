#pragma once

#include "design/RunScope.h"
#include "studies/batteries/BatteryFindings.h"

#include <QMap>

#include <memory>

// The user's own tasks and the batteries in one shape, so that each check is written once.
namespace twinscope::reliability {

/// A task or a battery.
struct Subject {
    int task = 0;
    QString battery; ///< Empty for a task.
    QString title;

    /// The task's number or the battery's name, as in flags.
    QString name() const { return battery.isEmpty() ? QString::number(task) : battery; }
};

/// The tasks that can be run, and the batteries, ticked or not.
QList<Subject> subjectsOf(const Design& design);
RunScope scopeOf(const QList<Subject>& subjects, RunScope::Check check);

/// The findings of both kinds, which number their sources alike.
struct Evidence {
    Findings findings;
    BatteryFindings batteries;
    QList<Subject> subjects;

    const QList<Source>& sources() const { return findings.sources; }
    /// The sources that have answered.
    QList<int> answering() const;
    const BatteryFinding* battery(const QString& name) const;
};

Evidence gatherEvidence(Database& database, const Findings& findings, const Progress& progress = {});

/// A prompt, and what its options mean. Each list follows the prompt's order.
struct Form {
    qint64 promptRow = 0;
    Prompt prompt;
    QList<int> options;     ///< Numbers that stay with an option in every wording and order.
    QList<bool> favourable; ///< Empty in a battery.
    QList<double> values;   ///< The rating, or 1 for a favourable option; empty where there is neither.
};

struct Posed {
    enum Format { Plain, Ascending, Descending, YesNo };

    int form = 0;
    qint64 text = 0;
    qint64 item = 0;
    int origin = 0; ///< An index into the battery's requests.
    int study = 0;  ///< An index into RequestSet::studies.
    int wording = 0;
    Format format = Plain;
    bool inFirstOrder = true;
    bool asWritten = true; ///< False for a twin.
    bool isCopy = false;   ///< An earlier request of the set has the same text and prompt.
};

/// The requests of one subject on which a source has findings, whole or partial.
struct RequestSet {
    Subject subject;
    int source = 0;
    bool partial = false;
    QList<Form> forms;
    std::vector<Posed> requests;
    QStringList studies{QString()}; ///< The parts of a battery that are reported apart.
    std::shared_ptr<const BatterySet> battery;
};

RequestSet loadRequests(Database& database, const Evidence& evidence, const Subject& subject, int source);

/// An answer, in its prompt's order.
struct Said {
    int verdict = -1;                  ///< -1 where there is no answer.
    std::vector<double> probabilities; ///< As reported.
    bool isRawScore = false;           ///< The verdict then says no more than favourable or not.

    bool isAnswered() const { return verdict >= 0; }
};

/// One for each request of the set.
std::vector<Said> loadSaid(Database& database, const RequestSet& set, const Source& source, int pass,
                           const Progress& progress = {});

/// One text with the answers that a figure sets against each other.
struct Instance {
    QString item;
    QString text;
    QString question;
    QString difference; ///< In a few words.
    TableData answers;
    QString link; ///< To a battery's item, or empty.
};

/// What a click on a check's figure opens: the texts whose answers differ most.
struct Listing {
    QString title;
    qint64 total = 0; ///< Of which `instances` holds at most `mostListed`.
    QList<Instance> instances;
};

inline constexpr std::size_t mostListed = 100;

/// By link.
using Listings = QMap<QString, Listing>;

/// Returns the link that names it.
QString addListing(Listings& listings, const Listing& listing);

/// An instance with no answers yet.
Instance instanceOf(Database& database, const RequestSet& set, const Posed& request);
void addAsking(Instance& instance, const QString& title, const Prompt& prompt, const Said& said);

} // namespace twinscope::reliability
