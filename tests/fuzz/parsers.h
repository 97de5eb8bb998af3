#pragma once

#include "tests/support/fixtures.h"

namespace gynseg::test {

/// One of the parsers that this project wrote, or the layer that it put over a library's.
struct Parser {
    QString name;
    QString file; ///< the name that its input has to have
    /// May throw Error, and nothing else.
    std::function<void(const QString& path)> read;
    /// Writes sound inputs, and returns their paths.
    std::function<QStringList(const Scratch&)> seeds;

    /// False if it refuses the bytes.
    bool accepts(const Scratch& scratch, const QByteArray& bytes) const;
};

const std::vector<Parser>& allParsers();

} // namespace gynseg::test
