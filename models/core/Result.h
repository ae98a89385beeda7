#pragma once

#include <QString>

#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace twinscope {

/// What went wrong, so that retries and exit codes never have to read a message.
enum class ErrorKind {
    Usage,          ///< A wrong flag or setting.
    Input,          ///< A file that cannot be read as asked.
    Limit,          ///< Beyond one of the limits in the manual.
    Storage,        ///< The project or another file could not be read or written.
    Unreachable,    ///< No connection, or no answer in time.
    Authentication, ///< A wrong or missing key.
    Refused,        ///< The engine will refuse every request: no credit, unknown model, wrong path.
    Transient,      ///< The engine is busy or failing, and may recover.
    Rejected,       ///< The engine will never answer this one request.
    BadReply,       ///< A reply that is not a valid answer.
    Model,          ///< A model could not be downloaded, loaded or run.
    Cancelled,
    Internal, ///< An exception that nothing expected.
};

struct Error {
    ErrorKind kind = ErrorKind::Input;
    QString message; ///< Translated plain text that names the cause and the remedy.
};

/// A value, or the reason why there is none. Stands in for C++23's std::expected.
template <class T = void>
class [[nodiscard]] Result
{
public:
    template <class U = T>
    requires std::is_constructible_v<T, U&&>
    Result(U&& value) // NOLINT(bugprone-forwarding-reference-overload)
        : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

/// Unwinds work that has many steps which can fail, such as a transaction or a parser. Functions that
/// throw it say so, and `attempt` turns it back into a Result before it can reach an event loop.
struct Failure {
    Error error;
};

/// Throws the Failure of a file that cannot be read as asked.
[[noreturn]] inline void failInput(const QString& message)
{
    throw Failure{{ErrorKind::Input, message}};
}

/// Throws the Failure of a wrong flag or setting.
[[noreturn]] inline void failUsage(const QString& message)
{
    throw Failure{{ErrorKind::Usage, message}};
}

/// What the exception that is being handled means for the user. Call it only inside a `catch`.
Error caughtError();

/// The value of `work()`, or the error for whatever it throws. No exception gets past it.
template <class Work>
auto attempt(Work&& work) -> Result<std::invoke_result_t<Work>>
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (...) {
        return caughtError();
    }
}

/// The value of `result`. Throws Failure if there is none.
template <class T>
T orThrow(Result<T> result) // NOLINT(performance-unnecessary-value-param): moved from, unless void.
{
    if (!result)
        throw Failure{result.error()};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace twinscope
