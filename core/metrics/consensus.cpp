#include "core/metrics/consensus.h"

#include <algorithm>
#include <functional>
#include <map>

namespace gynseg {

namespace {

/// A voxel's fate depends only on which masks have it.
using Votes = std::vector<bool>;

class Tally {
public:
    explicit Tally(std::span<const Mask> masks) : m_masks(masks)
    {
        for (const Mask& mask : masks)
            m_box = m_box.united(mask.bounds());
        auto rest = static_cast<double>(masks.front().voxels.size());
        forEach([&](std::size_t, const Votes& votes) {
            ++counts[votes];
            --rest;
        });
        counts[Votes(masks.size())] += rest;
    }

    Mask where(const std::function<bool(const Votes&)>& inside) const
    {
        Mask mask(m_masks.front().geometry);
        forEach(
            [&](std::size_t offset, const Votes& votes) { mask.voxels[offset] = inside(votes); });
        return mask;
    }

    std::map<Votes, double> counts;

private:
    /// Of the voxels that any mask has.
    void forEach(const std::function<void(std::size_t, const Votes&)>& visit) const
    {
        Votes votes(m_masks.size());
        m_box.forEach([&](const Index3& index) {
            const std::size_t offset = m_masks.front().geometry.offsetOf(index);
            bool any = false;
            for (std::size_t i = 0; i < votes.size(); ++i)
                any |= votes[i] = m_masks[i].voxels[offset] != 0;
            if (any)
                visit(offset, votes);
        });
    }

    std::span<const Mask> m_masks;
    Box m_box;
};

double shareOf(const Votes& votes)
{
    return static_cast<double>(std::ranges::count(votes, true)) / static_cast<double>(votes.size());
}

} // namespace

Mask majorityOf(std::span<const Mask> masks)
{
    return Tally(masks).where([](const Votes& votes) { return shareOf(votes) > 0.5; });
}

Mask stapleOf(std::span<const Mask> masks)
{
    const Tally tally(masks);
    const auto voxels = static_cast<double>(masks.front().voxels.size());
    std::map<Votes, double> chances;
    double prior = 0;
    for (const auto& [votes, count] : tally.counts)
        prior += (chances[votes] = shareOf(votes)) * count / voxels;
    if (prior == 0 || prior == 1)
        return masks.front();
    for (int round = 0; round < 1000; ++round) {
        std::vector<double> hits(masks.size());
        std::vector<double> passes(masks.size());
        double inside = 0;
        for (const auto& [votes, count] : tally.counts) {
            inside += chances[votes] * count;
            for (std::size_t i = 0; i < votes.size(); ++i)
                (votes[i] ? hits : passes)[i] +=
                    (votes[i] ? chances[votes] : 1 - chances[votes]) * count;
        }
        for (auto& [votes, chance] : chances) {
            double yes = prior;
            double no = 1 - prior;
            for (std::size_t i = 0; i < votes.size(); ++i) {
                const double sensitivity = hits[i] / inside;
                const double specificity = passes[i] / (voxels - inside);
                yes *= votes[i] ? sensitivity : 1 - sensitivity;
                no *= votes[i] ? 1 - specificity : specificity;
            }
            chance = yes > 0 ? yes / (yes + no) : 0;
        }
    }
    return tally.where([&](const Votes& votes) { return chances.at(votes) > 0.5; });
}

} // namespace gynseg
