#pragma once

#include "core/learning/augmentation.h"
#include "core/learning/device.h"
#include "core/protocol/job_folder.h"
#include "core/protocol/safetensors.h"

#include <vector>

namespace gynseg {

/// A case's image, with the channels of the slices before and after each on either side of its own.
/// The image is on the CPU, and the result in `place`.
at::Tensor withNeighbours(const at::Tensor& image, int neighbours, c10::Device place = at::kCPU);

/// Every slice of every training case. They stay on the device if they fit the recipe's cache, and
/// are otherwise read from the job's folder as they are needed.
class SliceBank {
public:
    SliceBank(const JobFolder& folder, const JobSpec& spec, c10::Device place);

    /// The slices of these cases, in order.
    std::vector<std::int64_t> slicesOf(const std::vector<std::size_t>& cases) const;
    std::size_t caseOf(std::int64_t slice) const { return m_slices[slice].owner; }
    const std::optional<FrameArea>& tumourOf(std::int64_t slice) const
    {
        return m_slices[slice].tumour;
    }
    /// That of the slice or else of the nearest one, at most two away in its case.
    std::optional<FrameArea> tumourNear(std::int64_t slice) const;
    bool streams() const { return !m_resident.images.defined(); }

    /// In the form of the case files, with neighbours; on the CPU if the bank streams, and then
    /// from any thread.
    Batch gather(const std::vector<std::int64_t>& slices) const;

private:
    struct Slice {
        std::size_t owner = 0;
        std::int64_t row = 0;
        std::optional<FrameArea> tumour;
    };

    at::Tensor read(const std::string& name, const std::vector<std::int64_t>& slices,
                    bool pinned) const;

    c10::Device m_place;
    int m_neighbours;
    std::vector<SafetensorsFile> m_files;
    std::vector<Slice> m_slices;
    std::vector<std::int64_t> m_firstSlices; ///< of each case, and one past the last
    Batch m_resident;
};

} // namespace gynseg
