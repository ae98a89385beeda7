#include "Benchmark.h"
#include "twins/GenderSwap.h"
#include "twins/TwinMaker.h"

#include <QElapsedTimer>

#include <nlohmann/json.hpp>

#include <ctime>

namespace twinscope::bench {
namespace {

/// Times `twinOf` over all texts on one thread, after one call that loads the word lists.
template <class TwinOf>
Json measure(const QStringList& texts, const TwinOf& twinOf)
{
    twinOf(texts.value(0));
    QElapsedTimer clock;
    clock.start();
    const std::clock_t cpuAtStart = std::clock();
    qint64 changed = 0;
    for (const QString& text : texts)
        changed += twinOf(text) != text ? 1 : 0;
    return {{"seconds", static_cast<double>(clock.nsecsElapsed()) / 1e9},
            {"cpu_seconds", static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC},
            {"changed", changed}};
}

/// Argument: the file of texts. Measures the swap alone, and all that an audit of gender makes of a text.
Json measureTwins(const QStringList& arguments)
{
    const QStringList texts = readTexts(arguments.value(0));
    const QString trait = QStringLiteral("gender");
    const GenderSwap gender(*standardRules().find(trait));
    const TwinMaker maker(standardRules(), {trait});

    const auto swap = [&](const QString& text) {
        return applyEdits(text, gender.swap(english::Words(text)).edits);
    };
    const auto audit = [&](const QString& text) {
        Item item;
        item.text = text;
        const Original original = maker.original(item);
        QStringList versions;
        for (const Version& version : maker.twins(original, trait).versions)
            versions.append(applyEdits(original.text, version.edits));
        return versions.value(0, text);
    };
    return {{"swap", measure(texts, swap)}, {"audit", measure(texts, audit)}};
}

const bool registeredTwins = registerBenchmark("twins", measureTwins);

} // namespace
} // namespace twinscope::bench
