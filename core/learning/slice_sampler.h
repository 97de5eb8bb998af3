#pragma once

#include "core/learning/slice_bank.h"

#include <future>
#include <random>

namespace gynseg {

/// The `boxes` of a Batch: one around the tumour of each slice, at a random place.
at::Tensor drawBoxes(const SliceBank& bank, const std::vector<std::int64_t>& slices,
                     const JobSpec& spec, std::mt19937_64& random);

/// Deals the slices of some cases in shuffled rounds. The recipe's share of each batch comes from
/// the slices with tumour alone. From a bank that streams, the next batch is read while the last
/// one trains.
class SliceSampler {
public:
    /// The bank and the spec outlive the sampler. It begins after `skipped` batches.
    SliceSampler(const SliceBank& bank, const JobSpec& spec, const std::vector<std::size_t>& cases,
                 std::uint64_t seed, int skipped = 0);

    std::int64_t sliceCount() const { return std::ssize(m_all.slices); }
    /// In the form of the case files.
    Batch nextBatch();

private:
    struct Deck {
        std::vector<std::int64_t> slices;
        std::size_t next = 0;
    };
    std::int64_t deal(Deck& deck);
    std::pair<std::vector<std::int64_t>, at::Tensor> drawBatch();
    void orderBatch();

    const SliceBank& m_bank;
    const JobSpec& m_spec;
    Deck m_all, m_withTumour;
    std::mt19937_64 m_random;
    std::future<Batch> m_ordered;
};

} // namespace gynseg
