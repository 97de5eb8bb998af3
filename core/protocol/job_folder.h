#pragma once

#include "core/protocol/recipe.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gynseg {

enum class JobKind { Train, Predict };
enum class JobState { Queued, Running, Done, Failed, Cancelled };

struct JobSpec {
    static constexpr int currentFormat = 1;
    static constexpr int alwaysTrained = -1;

    int format = currentFormat;
    JobKind kind = JobKind::Train;
    Recipe recipe;
    int channels = 1;
    int folds = 1;
    /// One entry a case: the fold that validates on it, or alwaysTrained.
    std::vector<int> caseFolds;
    std::uint64_t seed = 0;
    /// Wall time for all folds together; 0 runs the recipe's steps instead.
    double seconds = 0;
    std::string device = "auto";
};

struct FoldResult {
    int steps = 0;
    double loss = 0; ///< on the fold's validation cases
    double dice = 0; ///< mean over those cases, at the network's resolution
};

struct JobResult {
    JobState state = JobState::Failed;
    std::string message;
    std::string device;
    std::vector<FoldResult> folds;
};

/// The files through which a study and a worker talk. Cases are numbered, never named.
class JobFolder {
public:
    explicit JobFolder(std::filesystem::path root) : m_root(std::move(root)) {}

    const std::filesystem::path& root() const { return m_root; }
    /// Holds every bulky file, and can go once the result is taken in.
    std::filesystem::path tensors() const { return m_root / "tensors"; }
    /// "image": F16 [slices, channels, height, width]; for training also "mask": U8 [slices, 1,
    /// height, width], the share of each pixel that is tumour, out of 255.
    std::filesystem::path caseFile(std::size_t index) const;
    /// "probability": U8 [slices, height, width], out of 255.
    std::filesystem::path predictionFile(std::size_t index) const;
    std::filesystem::path weightsFile(int fold) const;
    /// Attempts count from 1.
    std::filesystem::path eventFile(int attempt) const;
    int attempts() const;

    void writeSpec(const JobSpec& spec) const;
    /// Throws std::runtime_error if there is none, or one from a newer gynseg.
    JobSpec readSpec() const;
    void writeResult(const JobResult& result) const;
    /// Empty until the worker has finished.
    std::optional<JobResult> readResult() const;
    void removeResult() const;

    void requestCancel() const;
    bool cancelRequested() const;

private:
    std::filesystem::path m_root;
};

} // namespace gynseg
