#include "core/learning/device.h"
#include "core/learning/job.h"
#include "core/learning/prompt_server.h"

#include <charconv>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace gynseg;
    const std::vector<std::string> words(argv + 1, argv + argc);
    try {
        if (words == std::vector<std::string>{"--devices"}) {
            std::cout << describeDevices() << '\n';
            return 0;
        }
        const bool serves = words.size() == 2 && words[0] == "--serve";
        const bool task = words.size() == 3 && words[1] == "--fold";
        if ((words.size() != 1 && !serves && !task) ||
            !std::filesystem::is_directory(words[serves])) {
            std::cerr << "Usage: gynseg-worker JOB_DIR [--fold N] | --serve JOB_DIR | --devices\n";
            return 2;
        }
        tuneProcess();
        const JobFolder folder(words[serves]);
        if (serves) {
            servePrompts(folder, std::cin, std::cout);
            return 0;
        }
        const JobResult result = runJob(task ? folder.task(std::stoi(words[2])) : folder);
        if (result.state == JobState::Failed)
            throw std::runtime_error(result.message);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "gynseg-worker: " << error.what() << '\n';
        return 1;
    }
}
