#pragma once

#include "core/Json.h"

#include <QStringList>

namespace twinscope::bench {

/// Gets the arguments after its name and returns its measurements, which are printed as one JSON object
/// together with the process's "peak_bytes". May throw Failure.
using Benchmark = Json (*)(const QStringList& arguments);

/// Call it to initialise a static variable in the benchmark's own file.
bool registerBenchmark(const char* name, Benchmark benchmark);

/// The texts in a file that `write_texts` in harness.py made. Throws Failure.
QStringList readTexts(const QString& path);

} // namespace twinscope::bench
