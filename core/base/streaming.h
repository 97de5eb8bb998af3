#pragma once

#include <QDataStream>
#include <QIODevice>
#include <array>
#include <optional>
#include <tuple>

/// Inside a struct, lets QDataStream write and read the listed members.
#define GYNSEG_STREAMED(Type, ...)                                                                 \
    auto members() const                                                                           \
    {                                                                                              \
        return std::tie(__VA_ARGS__);                                                              \
    }                                                                                              \
    auto members()                                                                                 \
    {                                                                                              \
        return std::tie(__VA_ARGS__);                                                              \
    }                                                                                              \
    friend QDataStream& operator<<(QDataStream& stream, const Type& value)                         \
    {                                                                                              \
        std::apply([&](const auto&... member) { (stream << ... << member); }, value.members());    \
        return stream;                                                                             \
    }                                                                                              \
    friend QDataStream& operator>>(QDataStream& stream, Type& value)                               \
    {                                                                                              \
        std::apply([&](auto&... member) { (stream >> ... >> member); }, value.members());          \
        return stream;                                                                             \
    }

namespace gynseg {

template <typename T>
QDataStream& operator<<(QDataStream& stream, const std::optional<T>& value)
{
    stream << value.has_value();
    return value ? stream << *value : stream;
}

template <typename T>
QDataStream& operator>>(QDataStream& stream, std::optional<T>& value)
{
    bool present = false;
    stream >> present;
    value.reset();
    return present ? stream >> value.emplace() : stream;
}

template <typename T, std::size_t size>
QDataStream& operator<<(QDataStream& stream, const std::array<T, size>& values)
{
    for (const T& value : values)
        stream << value;
    return stream;
}

template <typename T, std::size_t size>
QDataStream& operator>>(QDataStream& stream, std::array<T, size>& values)
{
    for (T& value : values)
        stream >> value;
    return stream;
}

/// Fixed, because studies store these bytes.
inline void useStoredForm(QDataStream& stream)
{
    stream.setVersion(QDataStream::Qt_6_8);
    stream.setByteOrder(QDataStream::LittleEndian);
}

template <typename... Values>
QByteArray pack(const Values&... values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    useStoredForm(stream);
    (stream << ... << values);
    return bytes;
}

/// False if the bytes end early or are corrupt.
template <typename... Values>
[[nodiscard]] bool unpack(const QByteArray& bytes, Values&... values)
{
    QDataStream stream(bytes);
    useStoredForm(stream);
    (stream >> ... >> values);
    return stream.status() == QDataStream::Ok;
}

} // namespace gynseg
