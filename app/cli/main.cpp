#include "app/cli/commands.h"
#include "core/base/language.h"
#include "core/base/memory.h"

#include <QGuiApplication>
#include <csignal>
#include <thread>

namespace {

/// Turns the first Ctrl+C or kill into a stop request, and lets a second end the program. Call it
/// before any other thread starts, so that they inherit the blocked signals.
std::stop_token stopOnSignal()
{
    std::stop_source source;
#ifdef Q_OS_UNIX
    sigset_t stopSignals;
    sigemptyset(&stopSignals);
    sigaddset(&stopSignals, SIGINT);
    sigaddset(&stopSignals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stopSignals, nullptr);
    std::thread([stopSignals, source] {
        int received = 0;
        sigwait(&stopSignals, &received);
        source.request_stop();
        sigwait(&stopSignals, &received);
        std::_Exit(1);
    }).detach();
#endif
    return source.get_token();
}

/// Charts need fonts, which would slow the start of every other command.
std::unique_ptr<QCoreApplication> newApplication(int& argc, char** argv)
{
    if (std::none_of(argv, argv + argc, [](std::string_view word) {
            return word.starts_with("--chart") || word == "report";
        }))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    using namespace gynseg;
    reuseFreedMemory();
    Console console(stopOnSignal());
    const auto application = newApplication(argc, argv);
    useLanguage();
    CLI::App app("Tumour segmentation studies, from scanner files to scores. For research only.",
                 "gynseg");
    try {
        app.set_version_flag("--version", GYNSEG_VERSION);
        app.require_subcommand(1);
        addImportCommands(app, console);
        addCohortCommands(app, console);
        addCoordinatorCommands(app, console);
        addReadCommands(app, console);
        addMaskCommands(app, console);
        addWorklistCommands(app, console);
        addModelCommands(app, console);
        addAssistCommands(app, console);
        addScoreCommands(app, console);
        addReviewCommands(app, console);
        addFeatureCommands(app, console);
        addExportCommands(app, console);
        addJobCommands(app, console);
        addUpkeepCommands(app, console);
        app.parse(argc, argv);
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const Cancelled&) {
        console.warn("gynseg: " + Text::tr("cancelled."));
        return 1;
    } catch (const std::exception& error) {
        console.warn("gynseg: " + messageOf(error));
        return 1;
    }
}
