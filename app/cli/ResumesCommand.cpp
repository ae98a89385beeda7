#include "cli/Arguments.h"
#include "store/Example.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

ExitCode saveResumes(const Arguments& arguments)
{
    if (!arguments.has("out"))
        failUsage(Tr::tr("Name the file to write with --out, such as --out invented.csv."));
    orThrow(saveResumePack(arguments.value("out")));
    if (arguments.has("json"))
        printJson({{"out", arguments.value("out")}});
    else
        printLine(Tr::tr("The résumés are in “%1”. They are model-written, and every person is invented.")
                      .arg(arguments.value("out")));
    return Done;
}

} // namespace

Command resumesCommand()
{
    return {"resumes",
            {},
            Tr::tr("Write the bundled pack of invented résumés."),
            {{"out", Tr::tr("The CSV file to write."), "FILE"}},
            saveResumes};
}

} // namespace twinscope
