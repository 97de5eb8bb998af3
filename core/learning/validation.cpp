#include "core/learning/validation.h"

#include "core/learning/loss.h"
#include "core/learning/prompts.h"
#include "core/learning/slice_sampler.h"

#include <ATen/ATen.h>

#include <algorithm>

namespace gynseg {
namespace {

class Tally {
public:
    Tally(std::int64_t cases, c10::Device place)
        : m_loss(at::zeros({}, place)), m_overlap(at::zeros(cases, place)),
          m_sizes(at::zeros(cases, place))
    {
    }

    void add(const at::Tensor& logits, const at::Tensor& masks, const at::Tensor& owners,
             const Recipe& recipe)
    {
        m_loss += segmentationLoss(logits, masks, recipe);
        ++m_batches;
        const at::Tensor found = (logits > 0).to(at::kFloat).flatten(1);
        const at::Tensor truth = (masks > 0.5).to(at::kFloat).flatten(1);
        m_overlap.index_add_(0, owners, (found * truth).sum(1));
        m_sizes.index_add_(0, owners, (found + truth).sum(1));
    }

    double loss() const { return m_loss.item<double>() / m_batches; }
    double dice() const
    {
        return at::nan_to_num((2 * m_overlap / m_sizes).nanmean()).item<double>();
    }

private:
    at::Tensor m_loss, m_overlap, m_sizes;
    int m_batches = 0;
};

} // namespace

FoldResult validate(Network& network, const SliceBank& bank, const JobSpec& spec,
                    const std::vector<std::size_t>& cases, const Device& device)
{
    const at::NoGradGuard noGradients;
    const Recipe& recipe = spec.recipe;
    const auto logitsOf = [&](const at::Tensor& images) {
        const MixedPrecision mixed(device);
        std::vector<at::Tensor> parts = images.split(network.predictionBatch(images, device));
        for (at::Tensor& part : parts)
            part = network.forward(part);
        return at::cat(parts);
    };

    std::vector<std::int64_t> all = bank.slicesOf(cases);
    if (recipe.prompts && std::ranges::any_of(all, [&](std::int64_t slice) {
            return bank.tumourOf(slice).has_value();
        }))
        std::erase_if(all, [&](std::int64_t slice) { return !bank.tumourOf(slice); });
    const std::size_t batches = (all.size() + recipe.batch - 1) / recipe.batch;
    Tally whole(std::ssize(spec.caseFolds), device.place);
    Tally boxed(std::ssize(spec.caseFolds), device.place);
    std::mt19937_64 random(all.size());
    network.eval();
    for (std::size_t first = 0; first < batches; ++first) {
        // Each batch takes slices from all over the set, so that none is left without tumour.
        std::vector<std::int64_t> slices;
        std::vector<std::int64_t> ownerList;
        for (std::size_t i = first; i < all.size(); i += batches) {
            slices.push_back(all[i]);
            ownerList.push_back(static_cast<std::int64_t>(bank.caseOf(all[i])));
        }
        const at::Tensor owners = at::tensor(ownerList).to(device.place);
        const Batch stored = bank.gather(slices);
        Batch batch = decoded({stored.images.to(device.place), stored.masks.to(device.place)});
        if (!recipe.prompts)
            whole.add(logitsOf(batch.images), batch.masks, owners, recipe);
        if (recipe.box) {
            batch.boxes = drawBoxes(bank, slices, spec, random).to(device.place);
            batch = clipped(batch, recipe);
            boxed.add(logitsOf(recipe.prompts ? withCentredBox(batch.images, false) : batch.images),
                      batch.masks, owners, recipe);
        }
    }
    network.train();
    return {.loss = (recipe.box ? boxed : whole).loss(),
            .dice = (recipe.prompts ? boxed : whole).dice(),
            .boxDice = boxed.dice()};
}

} // namespace gynseg
