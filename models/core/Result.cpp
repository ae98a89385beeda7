#include "core/Result.h"

#include "core/Tr.h"

#include <QException>

#include <exception>
#include <new>

namespace twinscope {

Error caughtError()
{
    QString detail = QStringLiteral("?");
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.error;
    } catch (const std::bad_alloc&) {
        return {ErrorKind::Limit, Tr::tr("There is not enough memory for this. Close other programs and try "
                                         "again, or use a smaller file or sample.")};
    } catch (const QUnhandledException& wrapper) {
        // QtConcurrent wraps what its workers throw.
        if (wrapper.exception())
            return attempt([&wrapper] { std::rethrow_exception(wrapper.exception()); }).error();
    } catch (const std::exception& exception) {
        detail = QString::fromUtf8(exception.what()).simplified();
    } catch (...) { // NOLINT(bugprone-empty-catch): it has no text to show.
    }
    return {ErrorKind::Internal,
            Tr::tr("Twinscope met an unexpected error (%1). What was saved before is safe. If it happens "
                   "again, please report it.")
                .arg(detail)};
}

} // namespace twinscope
