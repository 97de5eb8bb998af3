#pragma once

#include <QString>

namespace gynseg {

/// A worker has no Qt, and writes English. Its own messages come back in the user's language, and
/// those of its libraries as they are.
QString workerMessage(const std::string& message);

} // namespace gynseg
