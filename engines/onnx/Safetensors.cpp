#include "onnx/Safetensors.h"

#include "core/Json.h"
#include "core/Tr.h"
#include "engine/Failures.h"

#include <QDir>
#include <QFloat16>
#include <QtEndian>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace twinscope {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr qint64 lengthBytes = 8;
constexpr quint64 maxHeaderBytes = 4 << 20;
/// Half-precision numbers are widened in pieces that stay in the processor's cache.
constexpr qint64 numbersInAPiece = 1 << 16;

[[noreturn]] void throwMismatch(const QString& name)
{
    failModel(Tr::tr("The model's weights do not fit its settings, first at “%1”. Check "
                     "that all files in its folder come from the same model.")
                  .arg(name.left(100)));
}

} // namespace

Safetensors::Safetensors(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly))
        failModel(Tr::tr("“%1” could not be opened (%2). Copy the model's folder again.")
                      .arg(QDir::toNativeSeparators(path), m_file.errorString()));
    try {
        readHeader();
    } catch (const Json::exception&) {
        throwDamaged();
    }
}

qint64 Safetensors::count() const
{
    qint64 total = 0;
    for (const Entry& entry : m_entries)
        total += entry.count;
    return total;
}

StoredTensor Safetensors::stored(const QString& name, const Shape& shape)
{
    const auto [entry, type] = find(name, shape);
    StoredTensor tensor{type, shape, QByteArray(entry.bytes, Qt::Uninitialized)};
    read(entry.start, tensor.bytes.data(), entry.bytes);
    return tensor;
}

std::vector<float> Safetensors::floats(const QString& name, const Shape& shape, int part, int parts)
{
    const auto [entry, type] = find(name, shape);
    const qint64 start = entry.start + part * (entry.bytes / parts);
    const qint64 count = entry.count / parts;
    std::vector<float> values(count);
    if (type == ElementType::Float) {
        read(start, values.data(), entry.bytes / parts);
        return values;
    }
    std::vector<qfloat16> piece(std::min(count, numbersInAPiece));
    for (qint64 done = 0; done < count; done += numbersInAPiece) {
        const qint64 size = std::min(count - done, numbersInAPiece);
        read(start + 2 * done, piece.data(), 2 * size);
        if (type == ElementType::Half) {
            qFloatFromFloat16(&values[done], piece.data(), size);
        } else {
            for (qint64 i = 0; i < size; ++i)
                values[done + i] = std::bit_cast<float>(quint32{qFromUnaligned<quint16>(&piece[i])} << 16);
        }
    }
    return values;
}

void Safetensors::requireAllRead(const QStringList& exceptions) const
{
    for (const QString& name : m_entries.keys()) {
        const auto excuses = [&name](const QString& start) { return name.startsWith(start); };
        if (!m_read.contains(name) && std::ranges::none_of(exceptions, excuses))
            throwMismatch(name);
    }
}

/// The header's length, the header as JSON, and then the tensors with no gap or overlap.
void Safetensors::readHeader()
{
    const QByteArray length = m_file.read(lengthBytes);
    if (length.size() < lengthBytes || qFromLittleEndian<quint64>(length.constData()) > maxHeaderBytes)
        throwDamaged();
    const Result<Json> header = parseJson(m_file.read(qFromLittleEndian<qint64>(length.constData())));
    if (!header || !header->is_object())
        throwDamaged();

    const qint64 dataStart = m_file.pos();
    const qint64 dataBytes = m_file.size() - dataStart;
    const auto size = [&](const Json& number) {
        if (!number.is_number_unsigned() || number.get<quint64>() > static_cast<quint64>(dataBytes))
            throwDamaged();
        return number.get<qint64>();
    };
    std::vector<std::pair<qint64, qint64>> spans;
    for (const auto& item : header->items()) {
        if (item.key() == "__metadata__")
            continue;
        const Json& offsets = item.value().at("data_offsets");
        const auto [from, to] = spans.emplace_back(size(offsets.at(0)), size(offsets.at(1)));
        Entry entry{item.value().at("dtype").get<QString>(), {}, dataStart + from, 1, to - from};
        for (const Json& side : item.value().at("shape")) {
            if (qMulOverflow(entry.count, qint64{entry.shape.emplace_back(size(side))}, &entry.count))
                throwDamaged();
        }
        if (entry.count > entry.bytes)
            throwDamaged();
        m_entries.insert(QString::fromStdString(item.key()), entry);
    }
    std::ranges::sort(spans);
    qint64 end = 0;
    for (const auto& [from, to] : spans) {
        if (from != std::exchange(end, to))
            throwDamaged();
    }
    if (end != dataBytes)
        throwDamaged();
}

std::pair<Safetensors::Entry, ElementType> Safetensors::find(const QString& name, const Shape& shape)
{
    static const QMap<QString, ElementType> types{
        {"F32", ElementType::Float}, {"F16", ElementType::Half}, {"BF16", ElementType::Bfloat}};
    const auto entry = m_entries.constFind(name);
    if (entry == m_entries.cend() || entry->shape != shape)
        throwMismatch(name);
    if (!types.contains(entry->type))
        failModel(Tr::tr("The model's weights are of the type %1, which Twinscope "
                         "cannot read. Use a copy in F32, F16 or BF16.")
                      .arg(entry->type.left(20)));
    const ElementType type = types[entry->type];
    if (entry->bytes != entry->count * (type == ElementType::Float ? 4 : 2))
        throwDamaged();
    const std::lock_guard lock(m_mutex);
    m_read.insert(name);
    return {*entry, type};
}

void Safetensors::read(qint64 start, void* bytes, qint64 count)
{
    const std::lock_guard lock(m_mutex);
    if (!m_file.seek(start) || m_file.read(static_cast<char*>(bytes), count) != count)
        throwDamaged();
}

void Safetensors::throwDamaged() const
{
    failModel(Tr::tr("“%1” is cut off or damaged, or holds no weights at all. Copy or "
                     "download it again.")
                  .arg(QDir::toNativeSeparators(m_file.fileName())));
}

} // namespace twinscope
