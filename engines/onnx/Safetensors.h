#pragma once

#include <QFile>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <cstdint>
#include <mutex>
#include <vector>

namespace twinscope {

using Shape = std::vector<std::int64_t>;

/// ONNX's numbers for the types that we use.
enum class ElementType { Float = 1, Int64 = 7, Bool = 9, Half = 10, Bfloat = 16 };

/// A tensor's bytes, row by row and little-endian.
struct StoredTensor {
    ElementType type = ElementType::Float;
    Shape shape;
    QByteArray bytes;
};

/// Reads a file of weights one tensor at a time, so that it is never in memory as a whole. Many threads may
/// read at once. Everything here throws Failure of kind Model, and a tensor that is missing or has another
/// shape is such a failure.
class Safetensors
{
public:
    explicit Safetensors(const QString& path);

    bool contains(const QString& name) const { return m_entries.contains(name); }
    /// How many numbers the file holds.
    qint64 count() const;

    StoredTensor stored(const QString& name, const Shape& shape);
    /// In single precision. `parts` cuts it into equal runs of rows, of which only `part` is read.
    std::vector<float> floats(const QString& name, const Shape& shape, int part = 0, int parts = 1);

    /// Fails if a tensor has not been read, unless its name starts with one of these. Such a file holds a
    /// larger network than the one that was built.
    void requireAllRead(const QStringList& exceptions) const;

private:
    struct Entry {
        QString type;
        Shape shape;
        qint64 start = 0;
        qint64 count = 0;
        qint64 bytes = 0;
    };

    void readHeader();
    /// Checks the tensor, and counts it as read.
    std::pair<Entry, ElementType> find(const QString& name, const Shape& shape);
    void read(qint64 start, void* bytes, qint64 count);
    [[noreturn]] void throwDamaged() const;

    QMap<QString, Entry> m_entries;
    std::mutex m_mutex; ///< For the two below.
    QFile m_file;
    QSet<QString> m_read;
};

} // namespace twinscope
