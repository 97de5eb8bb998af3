#include "core/formats/decoder_protocol.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    gynseg::serveDecoding();
}
