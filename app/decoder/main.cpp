#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/formats/decoder_protocol.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    gynseg::reuseFreedMemory();
    const QCoreApplication application(argc, argv);
    gynseg::useLanguage();
    gynseg::serveDecoding();
}
