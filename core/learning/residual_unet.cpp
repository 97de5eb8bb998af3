#include "core/learning/cpu_layers.h"
#include "core/learning/gpu_layers.h"
#include "core/learning/network.h"

#include <ATen/ATen.h>

namespace gynseg {
namespace {

/// A U-Net with a residual encoder and a light decoder. Every level halves the resolution, the
/// first one too, since layers at full resolution cost the most and add the least.
class ResidualUNet : public Network {
public:
    ResidualUNet(int channels, const Recipe& recipe)
    {
        for (std::size_t i = 0; i < recipe.widths.size(); ++i) {
            const int width = recipe.widths[i];
            const auto unit = [&](const std::string& name, int inputs, int kernel, int stride) {
                return addUnit("level" + std::to_string(i) + "_" + name, {.inputs = inputs,
                                                                          .outputs = width,
                                                                          .kernel = kernel,
                                                                          .stride = stride,
                                                                          .bias = false,
                                                                          .spread = 1});
            };
            Level& level = m_levels.emplace_back();
            level.down = unit("down", i == 0 ? channels : recipe.widths[i - 1], 3, 2);
            for (int block = 0; block < recipe.blocks.at(i); ++block) {
                const std::string name = "block" + std::to_string(block);
                const Unit first = unit(name + "a", width, 3, 1);
                level.blocks.emplace_back(first, unit(name + "b", width, 3, 1));
            }
            if (i + 1 < recipe.widths.size()) {
                level.narrow = unit("narrow", recipe.widths[i + 1], 1, 1);
                level.merge = unit("merge", width, 3, 1);
            }
            m_valuesPerPixel += width * (10.0 + 4 * recipe.blocks[i]) / std::pow(4, i + 1);
        }
        m_headWeight = register_parameter("head_weight", at::randn(recipe.widths.front()) * 0.1);
        // Most pixels are background.
        m_headBias = register_parameter("head_bias", at::full({1}, -3.0));
    }

    double valuesPerPixel() const override { return m_valuesPerPixel; }

protected:
    at::Tensor logitsOf(const at::Tensor& images) override
    {
        at::Tensor x = images;
        std::vector<at::Tensor> skips;
        for (const Level& level : m_levels) {
            x = level.down->forward(x);
            for (const auto& [first, second] : level.blocks)
                x = second->forward(first->forward(x), x);
            skips.push_back(x);
        }
        for (std::size_t i = m_levels.size() - 1; i-- > 0;) {
            const Level& level = m_levels[i];
            x = level.merge->forward(addUpsampled(level.narrow->forward(x), skips[i]));
        }
        const at::Tensor logits =
            gpuLayersTake(x)
                ? projectOnGpu(x, m_headWeight, m_headBias)
                : x.permute({0, 2, 3, 1}).matmul(m_headWeight.to(x.dtype())).to(at::kFloat) +
                      m_headBias;
        // With the batch as channels, since LibTorch takes one channel for channels-last, slowly.
        return at::upsample_bilinear2d(logits.unsqueeze(0), {images.size(2), images.size(3)}, false)
            .squeeze(0)
            .unsqueeze(1);
    }

private:
    struct Level {
        Unit down;
        std::vector<std::pair<Unit, Unit>> blocks;
        Unit narrow; ///< from the level below; null at the bottom, like `merge`
        Unit merge;
    };

    std::vector<Level> m_levels;
    at::Tensor m_headWeight, m_headBias;
    double m_valuesPerPixel = 8;
};

} // namespace

std::shared_ptr<Network> makeResidualUNet(int channels, const Recipe& recipe)
{
    return std::make_shared<ResidualUNet>(channels, recipe);
}

} // namespace gynseg
