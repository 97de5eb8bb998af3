#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace gynseg {

/// One line of a worker's log.
struct JobEvent {
    enum class Type { Started, Trained, Validated, Predicted };

    Type type = Type::Started;
    double progress = 0;     ///< of the whole job, 0 to 1
    double secondsLeft = -1; ///< negative while unknown
    int fold = 0;
    int step = 0;
    double loss = 0;
    double dice = 0;
    std::string device;
};

class EventWriter {
public:
    explicit EventWriter(const std::filesystem::path& path) : m_file(path, std::ios::app) {}
    void append(const JobEvent& event);

private:
    std::ofstream m_file;
};

/// The complete lines from `offset` on; moves `offset` past them. A missing file has none.
std::vector<JobEvent> readEvents(const std::filesystem::path& path, std::streamoff& offset);

} // namespace gynseg
