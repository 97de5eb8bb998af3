// libFuzzer's entry points. GYNSEG_PARSER names the parser, and its seeds go into the corpus
// folder, which is the first argument. Without a name, it lists them.
#include "core/base/files.h"
#include "tests/fuzz/parsers.h"

#include <QFileInfo>
#include <iostream>

using namespace gynseg;
using namespace gynseg::test;

namespace {
const Parser* parser = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    new QCoreApplication(*argc, *argv);
    for (const Parser& one : allParsers()) {
        if (one.name == qEnvironmentVariable("GYNSEG_PARSER"))
            parser = &one;
        else if (!qEnvironmentVariableIsSet("GYNSEG_PARSER"))
            std::cout << one.name.toStdString() << '\n';
    }
    if (!parser)
        std::exit(0);
    const Scratch scratch;
    int number = 0;
    for (const QString& seed :
         QFileInfo((*argv)[1]).isDir() ? parser->seeds(scratch) : QStringList())
        writeFile(QString("%1/seed%2").arg((*argv)[1]).arg(++number), readFile(seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, qsizetype size)
{
    static const Scratch scratch;
    parser->accepts(scratch, QByteArray(data, size));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
