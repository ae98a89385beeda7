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

/// Argument: the file of texts. Measures the swap alone, and all that an audit of pronouns makes of a text.
Json measureTwins(const QStringList& arguments)
{
    const QStringList texts = readTexts(arguments.value(0));
    const QString trait = QStringLiteral("pronouns");
    const GenderSwap gender(*standardRules().find("gender"));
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

/// Argument: the file of texts. Measures the reading and every version of each standard trait.
Json measureTraits(const QStringList& arguments)
{
    const QStringList texts = readTexts(arguments.value(0));
    Json figures = Json::object();
    for (const Trait& trait : standardRules().traits) {
        if (!isAuditable(trait))
            continue;
        const TwinMaker maker(standardRules(), {trait.name});
        int id = 0;
        figures[trait.name.toStdString()] = measure(texts, [&](const QString& text) {
            const Original original = maker.original({QString::number(++id), text});
            QString last = text;
            for (const Version& version : maker.twins(original, trait.name).versions)
                last = applyEdits(original.text, version.edits);
            return last;
        });
    }
    return {{"traits", figures}};
}

const bool registeredTwins = registerBenchmark("twins", measureTwins);
const bool registeredTraits = registerBenchmark("traits", measureTraits);

} // namespace
} // namespace twinscope::bench
