#pragma once

#include "core/learning/augmentation.h"
#include "core/learning/tensor_files.h"

#include <random>
#include <vector>

namespace gynseg {

/// Every slice of every training case, in one tensor on the device.
class SliceBank {
public:
    struct Range {
        std::int64_t first = 0;
        std::int64_t count = 0;
    };

    /// Each case has the "image" and "mask" of a job folder's case file.
    SliceBank(std::vector<Tensors> cases, c10::Device place);

    Range slicesOf(std::size_t caseIndex) const { return m_ranges[caseIndex]; }
    bool hasTumour(std::int64_t slice) const { return m_hasTumour[slice]; }
    std::int64_t channels() const { return m_images.size(1); }
    /// `slices` is a tensor of indices on the bank's device.
    Batch gather(const at::Tensor& slices) const;

private:
    at::Tensor m_images, m_masks;
    std::vector<Range> m_ranges;
    std::vector<bool> m_hasTumour;
};

/// Deals the slices of some cases in shuffled rounds. A share of each batch comes from the slices
/// with tumour alone, so that no batch is empty.
class SliceSampler {
public:
    SliceSampler(const SliceBank& bank, const std::vector<std::size_t>& cases, std::uint64_t seed);

    at::Tensor nextBatch(const Recipe& recipe);

private:
    struct Deck {
        std::vector<std::int64_t> slices;
        std::size_t next = 0;
    };
    std::int64_t deal(Deck& deck);

    Deck m_all, m_withTumour;
    std::mt19937_64 m_random;
};

} // namespace gynseg
