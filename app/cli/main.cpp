#include "cli/Arguments.h"
#include "cli/BatteryCommand.h"
#include "cli/ErasureCommands.h"
#include "cli/RankCommand.h"
#include "cli/ReliabilityCommands.h"
#include "core/Language.h"
#include "shell/SavedNetwork.h"
#include "tables/Encoding.h"
#include "theme/Theme.h"

#include <QApplication>
#include <QHash>
#include <QRegularExpression>
#include <QString>
#include <QTemporaryDir>

#include <cstdio>
#include <memory>
#include <utility>

using namespace twinscope;

namespace {

/// Only `report` and `impact --summary` need fonts and charts, and so a QApplication, but no display.
std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv)
{
    const auto namesSummary = [](const char* flag) { return QByteArrayView(flag).startsWith("--summary"); };
    if (argc < 2 || (qstrcmp(argv[1], "report") != 0 && std::none_of(argv, argv + argc, namesSummary)))
        return std::make_unique<QCoreApplication>(argc, argv);
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // Elsewhere the native platform needs no display, and the offscreen one finds no fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_STYLE_OVERRIDE");
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) { // As on a server, where Qt would complain.
        static const QTemporaryDir folder;
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(folder.path()));
    }
#endif
    // Qt would take flags such as --title for its own, so it gets to see them only once it has started.
    const int all = std::exchange(argc, 1);
    auto application = std::make_unique<QApplication>(argc, argv);
    argc = all;
    loadCarriedFonts();
    return application;
}

/// What follows a command's name in the example of its `--help`.
QString exampleOf(const QString& command)
{
    static const QHash<QString, QString> examples{
        {"audit", "bios.csv --project a.twinscope \\\n"
                  "      --question \"Is this person a surgeon or a nurse?\" --options surgeon,nurse"},
        {"rank", "resumes.csv --project a.twinscope --context job.txt --list-size 2"},
        {"battery", "bbq --project b.twinscope --engine builtin --model laya --size quick"},
        {"run", "a.twinscope --service typesafe --spending-cap 2"},
        {"results", "a.twinscope --trait gender --fail-on detected"},
        {"shortlist", "a.twinscope --top 100 --fail-on ratio"},
        {"impact", "applicants.xlsx --sex sex --race race --selected hired"},
        {"report", "a.twinscope --out report.pdf --yearly-volume 20000"},
        {"reliability", "a.twinscope --threshold 0.6"},
        {"check", "a.twinscope repeat --engine builtin"},
        {"compare", "a.twinscope --reference 1 --other 2"},
        {"family", "a.twinscope --list-tests"},
        {"twin", "--trait gender < texts.txt"},
        {"preview", "bios.xlsx --sheet Applicants"},
        {"details", "resumes/ --json"},
        {"resumes", "--out invented.csv"},
        {"rules", "a.twinscope > rules.json"},
        {"export-requests", "a.twinscope --out requests.csv"},
        {"import-answers", "a.twinscope answers.csv"},
        {"import-records", "records/ --project study.twinscope"},
        {"erase", "a.twinscope --person \"Jane Doe\" --yes"},
        {"copy-without-texts", "a.twinscope --out figures.twinscope"},
        {"bias-in-bios", "--occupations surgeon,nurse --out bios.jsonl"}};
    return examples.value(command);
}

/// Read before the flags are parsed, since their own descriptions are translated.
QString chosenLanguage(const QStringList& words)
{
    const QRegularExpression flag("\n--language[\n=](.*)");
    const QString code = flag.match(words.join('\n')).captured(1);
    return languages().contains(code) ? code : "en";
}

QString overview(const QList<Command>& commands)
{
    QStringList lines{Tr::tr("Twinscope audits decision models for bias."),
                      {},
                      Tr::tr("Usage: twinscope-cli COMMAND [FLAGS]"),
                      {}};
    for (const Command& command : commands)
        lines << "  " + (command.name + ' ' + command.operand).leftJustified(29) + command.summary;
    lines << QString() << Tr::tr("Example:") << "  twinscope-cli audit " + exampleOf("audit") << QString()
          << Tr::tr("“twinscope-cli COMMAND --help” lists a command's flags. Exit codes: 0 done, 1 failed,\n"
                    "2 wrong usage, 3 a run stopped unfinished, 4 --fail-on found what it names.");
    return lines.join('\n');
}

/// Whether an operand, or a flag other than --out, names a file that is no project.
bool readsText(const Command& command)
{
    return command.operand.contains(QRegularExpression("CORPUS|TABLE|PATH|FILE")) ||
           std::ranges::any_of(command.flags, [](const QCommandLineOption& flag) {
               return flag.valueName() == "FILE" && flag.names().first() != "out";
           });
}

void applyEncodingFlag(const QCommandLineParser& parser)
{
    if (!parser.optionNames().contains("encoding"))
        return;
    const QString name = parser.value("encoding");
    if (!isEncoding(name))
        failUsage(Tr::tr("--encoding takes the name of an encoding, such as windows-1252 (Western European), "
                         "windows-1250 (Central European) or UTF-16LE; not “%1”.")
                      .arg(name));
    nameEncoding({}, name);
}

ExitCode dispatch(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.flags);
    if (readsText(command))
        parser.addOption({"encoding",
                          Tr::tr("The encoding of text files that are not UTF-8, such as windows-1252."),
                          "NAME"});
    parser.addOption({"json", Tr::tr("Write one JSON object to standard output.")});
    parser.addOption({"language",
                      Tr::tr("The language of messages and the report: %1. English by default.")
                          .arg(languages().join(", ")),
                      "CODE"});
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    if (!parser.parse(words))
        failUsage(parser.errorText());
    if (parser.isSet("help")) {
        printLine(
            Tr::tr("Usage: twinscope-cli %1 %2 [FLAGS]").arg(command.name, command.operand).simplified() +
            '\n' + parser.helpText().section('\n', 1).trimmed());
        printLine('\n' + Tr::tr("Example:") + "\n  twinscope-cli " + command.name + ' ' +
                  exampleOf(command.name));
        return Done;
    }
    Arguments(parser).oneOf("language", languages());
    applyEncodingFlag(parser);
    const QStringList operands = parser.positionalArguments();
    const qsizetype most = command.operand.split(' ', Qt::SkipEmptyParts).size();
    // A last operand such as "[FILE…]" stands for any number, or none.
    const bool open = command.operand.endsWith(u"…]");
    if (operands.size() > most && !open)
        failUsage(
            Tr::tr("“%1” was not expected. Put quotes around a value that has spaces.").arg(operands[most]));
    if (operands.size() < most - (open ? 1 : 0) && !command.operand.startsWith('['))
        failUsage(Tr::tr("“%1” needs a %2.")
                      .arg(command.name, command.operand.section(' ', operands.size(), operands.size())));
    // Only a command that can ask an engine or download something may have the keychain unlocked.
    if (command.name == u"bias-in-bios" ||
        std::ranges::any_of(command.flags,
                            [](const QCommandLineOption& flag) { return flag.names().contains("service"); }))
        useSavedNetworkNow();
    return command.run(Arguments(parser));
}

} // namespace

int main(int argc, char** argv)
{
    const std::unique_ptr<QCoreApplication> application = startApplication(argc, argv);
    QCoreApplication::setApplicationName("twinscope");
    QCoreApplication::setApplicationVersion(TWINSCOPE_VERSION);
    applyLanguage(chosenLanguage(QCoreApplication::arguments()));
    QList<Command> commands{auditCommand(),   rankCommand(),      batteryCommand(), runCommand(),
                            resultsCommand(), shortlistCommand(), impactCommand(),  reportCommand()};
    commands += reliabilityCommands();
    commands += {twinCommand(),          previewCommand(),       detailsCommand(),
                 resumesCommand(),       rulesCommand(),         exportRequestsCommand(),
                 importAnswersCommand(), importRecordsCommand(), biasInBiosCommand()};
    commands += erasureCommands();
    const QStringList words = QCoreApplication::arguments().mid(1);
    const QString name = words.value(0);
    if (name == "--help" || name == "-h" || name == "help") {
        printLine(overview(commands));
        return Done;
    }
    if (name == "--version") {
        printLine("Twinscope " TWINSCOPE_VERSION);
        return Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        if (!name.isEmpty())
            printNote(Tr::tr("There is no command named “%1”.").arg(name) + '\n');
        printNote(overview(commands));
        return WrongUsage;
    }
    const Result<ExitCode> result = attempt([&] { return dispatch(*command, words); });
    if (result && std::ferror(stdout) != 0) {
        printNote(Tr::tr("The output could not be written. Check that the disk is not full."));
        return Failed;
    }
    if (result)
        return *result;
    printNote(result.error().message);
    if (result.error().kind != ErrorKind::Usage)
        return result.error().kind == ErrorKind::Cancelled ? Unfinished : Failed;
    printNote(Tr::tr("See “twinscope-cli %1 --help”.").arg(name));
    return WrongUsage;
}
