#include "core/protocol/job_folder.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace gynseg {

NLOHMANN_JSON_SERIALIZE_ENUM(JobKind, {{JobKind::Train, "train"},
                                       {JobKind::Predict, "predict"},
                                       {JobKind::Estimate, "estimate"}})
NLOHMANN_JSON_SERIALIZE_ENUM(JobState, {{JobState::Failed, "failed"},
                                        {JobState::Done, "done"},
                                        {JobState::Cancelled, "cancelled"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClippingBox, width, height, margin)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(JobSpec, format, kind, recipe, channels, folds,
                                                caseFolds, seed, seconds, device, box, pretrained,
                                                continues, checkpointSeconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FoldResult, steps, loss, dice, boxDice,
                                                trainingLoss)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(JobResult, state, message, device, folds,
                                                stepSeconds, peakMegabytes, processorSeconds)

namespace {

namespace fs = std::filesystem;

/// Readers see the whole file or none.
void replaceFile(const fs::path& path, const nlohmann::json& json)
{
    const fs::path partial = fs::path(path) += ".partial";
    std::ofstream file(partial);
    file << json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    file.close();
    if (!file)
        throw std::runtime_error("cannot write '" + path.string() +
                                 "'. Check the free disk space.");
    fs::rename(partial, path);
}

nlohmann::json readJson(const fs::path& path)
{
    return nlohmann::json::parse(std::ifstream(path), nullptr, false);
}

} // namespace

fs::path JobFolder::caseFile(std::size_t index) const
{
    return tensors() / ("case-" + std::to_string(index) + ".safetensors");
}

fs::path JobFolder::predictionFile(std::size_t index) const
{
    return tensors() / ("prediction-" + std::to_string(index) + ".safetensors");
}

fs::path JobFolder::weightsFile(int fold) const
{
    return tensors() / ("fold-" + std::to_string(fold) + ".safetensors");
}

fs::path JobFolder::startFile(int fold) const
{
    return tensors() / ("start-" + std::to_string(fold) + ".safetensors");
}

fs::path JobFolder::checkpointFile(int fold) const
{
    return tensors() / ("checkpoint-" + std::to_string(fold) + ".safetensors");
}

JobFolder JobFolder::task(int fold) const
{
    JobFolder part = *this;
    part.m_fold = fold;
    return part;
}

fs::path JobFolder::own() const
{
    return m_fold ? m_root / ("fold-" + std::to_string(*m_fold)) : m_root;
}

fs::path JobFolder::eventFile(int attempt) const
{
    return own() / ("events-" + std::to_string(attempt) + ".jsonl");
}

int JobFolder::attempts() const
{
    int count = 0;
    while (fs::exists(eventFile(count + 1)))
        ++count;
    return count;
}

void JobFolder::writeSpec(const JobSpec& spec) const
{
    replaceFile(m_root / "spec.json", spec);
}

JobSpec JobFolder::readSpec() const
{
    const nlohmann::json json = readJson(m_root / "spec.json");
    if (!json.is_object())
        throw std::runtime_error("'" + m_root.string() + "' has no spec.json. Give a job folder.");
    if (json.at("format") > JobSpec::currentFormat)
        throw std::runtime_error("this job was made by a newer gynseg. Upgrade to run it.");
    return json;
}

void JobFolder::writeResult(const JobResult& result) const
{
    replaceFile(own() / "result.json", result);
}

std::optional<JobResult> JobFolder::readResult() const
{
    const nlohmann::json json = readJson(own() / "result.json");
    return json.is_object() ? std::optional(json.get<JobResult>()) : std::nullopt;
}

void JobFolder::removeResult() const
{
    fs::remove(own() / "result.json");
}

void JobFolder::requestCancel() const
{
    replaceFile(m_root / "cancel", true);
}

bool JobFolder::cancelRequested() const
{
    return fs::exists(m_root / "cancel");
}

void JobFolder::requestPause(bool paused) const
{
    if (paused)
        replaceFile(m_root / "pause", true);
    else
        fs::remove(m_root / "pause");
}

bool JobFolder::pauseRequested() const
{
    return fs::exists(m_root / "pause");
}

} // namespace gynseg
