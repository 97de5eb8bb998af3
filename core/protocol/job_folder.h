#pragma once

#include "core/protocol/clipping.h"
#include "core/protocol/recipe.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gynseg {

/// An Estimate times a training step, on one case of the real size, and never joins a queue.
enum class JobKind { Train, Predict, Estimate };
enum class JobState { Queued, Running, Done, Failed, Cancelled, Paused };

struct JobSpec {
    static constexpr int currentFormat = 3;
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
    ClippingBox box;         ///< counts only if the recipe trains on boxes
    bool pretrained = false; ///< the folder has an encoder file
    bool continues = false;  ///< it has a start file for each fold
    double checkpointSeconds = 60;
};

struct FoldResult {
    int steps = 0;
    double loss = 0;    ///< on the fold's validation cases; in boxes if the recipe trains on them
    double dice = 0;    ///< mean over those cases' whole frames, at the network's resolution
    double boxDice = 0; ///< the same with boxes from the ground truth
    double trainingLoss = 0; ///< mean over the last tenth of the steps
};

struct JobResult {
    JobState state = JobState::Failed;
    std::string message;
    std::string device;
    std::vector<FoldResult> folds;
    double stepSeconds = 0;   ///< of an Estimate
    double peakMegabytes = 0; ///< of the worker's resident memory
    double processorSeconds = 0;
};

/// The files through which a study and a worker talk. Cases are numbered, never named.
class JobFolder {
public:
    explicit JobFolder(std::filesystem::path root) : m_root(std::move(root)) {}

    /// The part of a training that a worker of its own does. It has its own events, log and result.
    JobFolder task(int fold) const;
    /// Empty for a whole job.
    std::optional<int> fold() const { return m_fold; }

    const std::filesystem::path& root() const { return m_root; }
    /// Holds every bulky file, and can go once the result is taken in.
    std::filesystem::path tensors() const { return m_root / "tensors"; }
    /// "image": F16 [slices, channels, height, width]; for training also "mask": U8 [slices, 1,
    /// height, width], the share of each pixel that is tumour, out of 255.
    std::filesystem::path caseFile(std::size_t index) const;
    /// U8 [slices, height, width]. "probability": the folds' mean, out of 255. With several folds
    /// also "votes": how many say tumour; and if the recipe votes, "majority": the highest
    /// probability that most folds reach. Training writes the validating fold's prediction.
    std::filesystem::path predictionFile(std::size_t index) const;
    std::filesystem::path weightsFile(int fold) const;
    /// The weights that a fold of a fine-tuned model begins with.
    std::filesystem::path startFile(int fold) const;
    /// All that an unfinished fold goes on from.
    std::filesystem::path checkpointFile(int fold) const;
    /// What workers and runners print.
    std::filesystem::path logFile() const { return own() / "worker.log"; }
    /// ImageNet weights, as timm stores them.
    std::filesystem::path encoderFile() const { return tensors() / "encoder.safetensors"; }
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
    /// A worker that is asked to pause writes a checkpoint, and ends without a result.
    void requestPause(bool paused) const;
    bool pauseRequested() const;

private:
    std::filesystem::path own() const;

    std::filesystem::path m_root;
    std::optional<int> m_fold;
};

} // namespace gynseg
