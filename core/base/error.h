#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>

namespace gynseg {

/// The translation context of everything outside the window.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Text)
};

/// A failure that a user can act on. The message names the thing, the cause and the way out.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The user asked to stop. It is no Error, so code that skips over bad files lets it pass.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled."; }
};

inline QString messageOf(const std::exception& error)
{
    return QString::fromUtf8(error.what());
}

} // namespace gynseg
