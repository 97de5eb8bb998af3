#include "core/base/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"

#include <QApplication>
#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QGuiApplication>
#include <QScreen>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(GYNSEG_VERSION);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("STUDY", "The folder of a study; the last one by default",
                                 "[STUDY]");
    const QCommandLineOption reader("reader",
                                    "Who reads and reviews; the system account by default", "NAME");
    parser.addOption(reader);
    parser.process(application);

    gynseg::useLanguage();
    QGuiApplication::setDesktopFileName("gynseg");
    gynseg::applyTheme();
    gynseg::MainWindow window(parser.value(reader));
    if (parser.positionalArguments().isEmpty())
        window.reopenLastStudy();
    else
        window.openStudy(parser.positionalArguments().front());
    window.resize(window.screen()->availableSize());
    window.showMaximized();
    return QApplication::exec();
}
