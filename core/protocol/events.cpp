#include "core/protocol/events.h"

#include <nlohmann/json.hpp>

namespace gynseg {

NLOHMANN_JSON_SERIALIZE_ENUM(JobEvent::Type, {{JobEvent::Type::Started, "started"},
                                              {JobEvent::Type::Trained, "trained"},
                                              {JobEvent::Type::Validated, "validated"},
                                              {JobEvent::Type::Predicted, "predicted"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JobEvent, type, progress, secondsLeft, fold, step, loss, dice,
                                   device)

void EventWriter::append(const JobEvent& event)
{
    m_file << nlohmann::json(event).dump() << '\n' << std::flush;
}

std::vector<JobEvent> readEvents(const std::filesystem::path& path, std::streamoff& offset)
{
    std::ifstream file(path, std::ios::binary);
    file.seekg(offset);
    std::vector<JobEvent> events;
    // A line that ends with the file is still being written.
    for (std::string line; std::getline(file, line) && !file.eof();) {
        offset += std::ssize(line) + 1;
        if (const auto json = nlohmann::json::parse(line, nullptr, false); json.is_object())
            events.push_back(json);
    }
    return events;
}

} // namespace gynseg
