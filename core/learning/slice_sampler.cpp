#include "core/learning/slice_sampler.h"

#include "core/protocol/prompting.h"

#include <ATen/ATen.h>

#include <algorithm>

namespace gynseg {

at::Tensor drawBoxes(const SliceBank& bank, const std::vector<std::int64_t>& slices,
                     const JobSpec& spec, std::mt19937_64& random)
{
    std::uniform_real_distribution<double> position;
    std::vector<double> numbers;
    for (const std::int64_t slice : slices) {
        const double sideways = position(random);
        const auto [across, down] =
            spec.recipe.prompts ? seenAround(loosened(bank.tumourNear(slice).value_or(FrameArea()),
                                                      0.15, [&] { return position(random); }))
                                : spec.box.around(bank.tumourOf(slice), sideways, position(random));
        numbers.insert(numbers.end(), {across.start, across.length, down.start, down.length});
    }
    return at::tensor(numbers).to(at::kFloat).view({-1, 4});
}

SliceSampler::SliceSampler(const SliceBank& bank, const JobSpec& spec,
                           const std::vector<std::size_t>& cases, std::uint64_t seed, int skipped)
    : m_bank(bank), m_spec(spec), m_all{bank.slicesOf(cases)}, m_random(seed)
{
    std::ranges::copy_if(m_all.slices, std::back_inserter(m_withTumour.slices),
                         [&](std::int64_t slice) { return bank.tumourOf(slice).has_value(); });
    // An outline is carried only a few slices past the tumour's end.
    if (spec.recipe.prompts && !m_withTumour.slices.empty())
        std::erase_if(m_all.slices, [&](std::int64_t slice) { return !bank.tumourNear(slice); });
    for (int i = 0; i < skipped; ++i)
        drawBatch();
    orderBatch();
}

Batch SliceSampler::nextBatch()
{
    Batch batch = m_ordered.get();
    orderBatch();
    return batch;
}

std::pair<std::vector<std::int64_t>, at::Tensor> SliceSampler::drawBatch()
{
    const Recipe& recipe = m_spec.recipe;
    const bool oversample =
        !m_withTumour.slices.empty() && m_withTumour.slices.size() < m_all.slices.size();
    std::vector<std::int64_t> slices(recipe.batch);
    for (int i = 0; i < recipe.batch; ++i)
        slices[i] =
            deal(oversample && i < recipe.batch * recipe.foregroundShare ? m_withTumour : m_all);
    return {slices, recipe.box ? drawBoxes(m_bank, slices, m_spec, m_random) : at::Tensor()};
}

void SliceSampler::orderBatch()
{
    const auto [slices, boxes] = drawBatch();
    m_ordered = std::async(m_bank.streams() ? std::launch::async : std::launch::deferred,
                           [&bank = m_bank, slices, boxes] {
                               Batch batch = bank.gather(slices);
                               batch.boxes = boxes;
                               return batch;
                           });
}

std::int64_t SliceSampler::deal(Deck& deck)
{
    if (deck.next % deck.slices.size() == 0)
        std::ranges::shuffle(deck.slices, m_random);
    return deck.slices[deck.next++ % deck.slices.size()];
}

} // namespace gynseg
