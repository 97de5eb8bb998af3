#pragma once

#include <QList>
#include <QSettings>
#include <QString>

namespace gynseg {

/// Each language's code, and its name in itself.
QList<std::pair<QString, QString>> languages();

/// From here on, messages are in the language that GYNSEG_LANGUAGE names, or else the user's
/// settings, or else the system. English stands in for any other. Call it once, with an
/// application.
void useLanguage();

/// The code of the language in use.
QString currentLanguage();

/// This user's settings on this computer.
QSettings userSettings();
inline constexpr auto languageSetting = "language";

/// A stored or typed word, such as a set's or a state's name, in the user's language. Any other
/// text comes back as it is.
QString term(const QString& word);

} // namespace gynseg
