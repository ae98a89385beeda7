#pragma once

#include "cli/Console.h"
#include "core/Tr.h"
#include "tables/CorpusReader.h"
#include "twins/RuleSet.h"

#include <QCommandLineParser>

namespace twinscope {

using Flags = QList<QCommandLineOption>;

/// A command's parsed arguments. Its functions throw a Failure of kind Usage for a value that will not do.
class Arguments
{
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    bool has(const QString& flag) const { return m_parser.isSet(flag); }
    QString value(const QString& flag) const { return m_parser.value(flag); }
    bool hasAny(const QStringList& flags) const;
    /// Nothing if the flag is not given, which an empty value is not.
    std::optional<QString> optionalValue(const QString& flag) const;
    QStringList values(const QString& flag) const;
    int number(const QString& flag, int fallback, int least, int most) const;
    QString oneOf(const QString& flag, const QStringList& allowed) const; ///< The first by default.
    QString operand(int place = 0) const { return m_parser.positionalArguments().value(place); }

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    QString operand; ///< Such as "CORPUS" or "PROJECT FILE"; in brackets if optional; empty if there is none.
    QString summary;
    Flags flags;
    ExitCode (*run)(const Arguments&); ///< May throw Failure.
};

Command auditCommand();
Command biasInBiosCommand();
Command exportRequestsCommand();
Command importAnswersCommand();
Command importRecordsCommand();
Command impactCommand();
Command previewCommand();
Command reportCommand();
Command resultsCommand();
Command rulesCommand();
Command detailsCommand();
Command resumesCommand();
Command runCommand();
Command shortlistCommand();
Command twinCommand();

/// The flags that say how to read any table.
Flags tableFlags();
/// Those, and the flags for the columns of a corpus.
Flags readingFlags();
ReadOptions readOptions(const Arguments& arguments);
std::optional<QChar> delimiterFrom(const Arguments& arguments);
std::optional<bool> headerFrom(const Arguments& arguments);

std::optional<double> passMarkFrom(const Arguments& arguments);

/// The flags that choose rules.
Flags ruleFlags();
void applyRuleFlags(const Arguments& arguments, RuleSet& rules);

/// The traits that `--trait` names, by default `own` or else gender. `own` are those of the corpus's own
/// twins. A cross that the rules lack is added to them.
QStringList chosenTraits(const Arguments& arguments, RuleSet& rules, const QStringList& own = {});

} // namespace twinscope
