#include "core/learning/slice_bank.h"

#include <algorithm>

namespace gynseg {

SliceBank::SliceBank(std::vector<Tensors> cases, c10::Device place)
{
    std::vector<at::Tensor> images;
    std::vector<at::Tensor> masks;
    std::int64_t total = 0;
    for (Tensors& tensors : cases) {
        images.push_back(std::move(tensors.at("image")));
        masks.push_back(std::move(tensors.at("mask")));
        m_ranges.push_back({total, images.back().size(0)});
        total += images.back().size(0);
    }
    m_images = at::cat(images).to(place);
    m_masks = at::cat(masks).to(place);
    const at::Tensor tumour = (m_masks.flatten(1).amax(1) > 0).cpu();
    m_hasTumour.assign(tumour.const_data_ptr<bool>(), tumour.const_data_ptr<bool>() + total);
}

Batch SliceBank::gather(const at::Tensor& slices) const
{
    return {m_images.index_select(0, slices).to(at::kFloat),
            m_masks.index_select(0, slices).to(at::kFloat).div_(255)};
}

SliceSampler::SliceSampler(const SliceBank& bank, const std::vector<std::size_t>& cases,
                           std::uint64_t seed)
    : m_random(seed)
{
    for (const std::size_t index : cases) {
        const auto [first, count] = bank.slicesOf(index);
        for (std::int64_t slice = first; slice < first + count; ++slice) {
            m_all.slices.push_back(slice);
            if (bank.hasTumour(slice))
                m_withTumour.slices.push_back(slice);
        }
    }
}

at::Tensor SliceSampler::nextBatch(const Recipe& recipe)
{
    const bool oversample =
        !m_withTumour.slices.empty() && m_withTumour.slices.size() < m_all.slices.size();
    std::vector<std::int64_t> slices(recipe.batch);
    for (int i = 0; i < recipe.batch; ++i)
        slices[i] =
            deal(oversample && i < recipe.batch * recipe.foregroundShare ? m_withTumour : m_all);
    return at::tensor(slices);
}

std::int64_t SliceSampler::deal(Deck& deck)
{
    if (deck.next % deck.slices.size() == 0)
        std::ranges::shuffle(deck.slices, m_random);
    return deck.slices[deck.next++ % deck.slices.size()];
}

} // namespace gynseg
