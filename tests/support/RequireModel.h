#pragma once

#include "core/Result.h"

#include <QTest>

namespace twinscope::test {

/// A developer may be offline. CI may not, or a broken downloader would skip the tests that could show it.
inline bool mayGoWithoutModel(const Error& error)
{
    return error.kind == ErrorKind::Unreachable && qEnvironmentVariableIsEmpty("CI");
}

} // namespace twinscope::test

/// Ends the test unless this Result of downloading or starting a model is a success. The test fails, except
/// that it is skipped where the hub cannot be reached and the variable CI is not set.
#define REQUIRE_MODEL(expression)                                                                            \
    do {                                                                                                     \
        const auto& obtained = (expression);                                                                 \
        if (!obtained && twinscope::test::mayGoWithoutModel(obtained.error()))                               \
            QSKIP(qPrintable(obtained.error().message));                                                     \
        QVERIFY2(obtained, obtained ? "" : qPrintable(obtained.error().message));                            \
    } while (false)
