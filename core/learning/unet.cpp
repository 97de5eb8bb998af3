#include "core/learning/unet.h"

#include <torch/torch.h>

namespace gynseg {
namespace {

constexpr double normEpsilon = 1e-5;
constexpr double normMomentum = 0.1;

} // namespace

ConvUnit::ConvUnit(int inputs, int outputs, int kernel, int stride)
    : m_stride(stride), m_padding(kernel / 2)
{
    const double spread = 1 / std::sqrt(inputs * kernel * kernel);
    m_weight =
        register_parameter("weight", torch::randn({outputs, inputs, kernel, kernel}) * spread);
    m_scale = register_parameter("scale", torch::ones(outputs));
    m_offset = register_parameter("offset", torch::zeros(outputs));
    m_mean = register_buffer("mean", torch::zeros(outputs));
    m_variance = register_buffer("variance", torch::ones(outputs));
}

at::Tensor ConvUnit::forward(const at::Tensor& input, const at::Tensor& shortcut)
{
    const bool frozen = m_frozenWeight.defined();
    at::Tensor output = frozen
                            ? at::conv2d(input, m_frozenWeight, m_frozenBias, m_stride, m_padding)
                            : at::conv2d(input, m_weight, {}, m_stride, m_padding);
    if (!frozen) {
        output = at::batch_norm(output, m_scale, m_offset, m_mean, m_variance, is_training(),
                                normMomentum, normEpsilon, true);
    }
    if (shortcut.defined())
        output.add_(shortcut);
    return output.relu_();
}

void ConvUnit::freeze(c10::ScalarType precision)
{
    const at::NoGradGuard noGradients;
    const at::Tensor gain = m_scale * (m_variance + normEpsilon).rsqrt();
    m_frozenWeight = (m_weight * gain.view({-1, 1, 1, 1})).to(precision);
    m_frozenBias = (m_offset - m_mean * gain).to(precision);
}

UNet::UNet(int channels, const Recipe& recipe)
{
    for (std::size_t i = 0; i < recipe.widths.size(); ++i) {
        const int width = recipe.widths[i];
        const auto unit = [&](const std::string& name, int inputs, int kernel, int stride) {
            return register_module("level" + std::to_string(i) + "_" + name,
                                   std::make_shared<ConvUnit>(inputs, width, kernel, stride));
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
    }
    m_headWeight = register_parameter("head_weight", torch::randn(recipe.widths.front()) * 0.1);
    // Most pixels are background.
    m_headBias = register_parameter("head_bias", torch::full({1}, -3.0));
}

at::Tensor UNet::forward(const at::Tensor& images)
{
    at::Tensor x = images.contiguous(at::MemoryFormat::ChannelsLast);
    std::vector<at::Tensor> skips;
    for (const Level& level : m_levels) {
        x = level.down->forward(x);
        for (const auto& [first, second] : level.blocks)
            x = second->forward(first->forward(x), x);
        skips.push_back(x);
    }
    for (std::size_t i = m_levels.size() - 1; i-- > 0;) {
        const Level& level = m_levels[i];
        const at::Tensor& skip = skips[i];
        x = at::upsample_nearest2d(level.narrow->forward(x), {skip.size(2), skip.size(3)});
        x = level.merge->forward(x.add_(skip));
    }
    const at::Tensor logits = x.permute({0, 2, 3, 1}).matmul(m_headWeight.to(x.dtype()));
    return at::upsample_bilinear2d(logits.unsqueeze(1).to(at::kFloat) + m_headBias,
                                   {images.size(2), images.size(3)}, false);
}

void UNet::moveTo(const Device& device)
{
    to(device.place);
    for (const at::Tensor& parameter : parameters()) {
        if (parameter.dim() == 4)
            parameter.set_data(parameter.detach().contiguous(at::MemoryFormat::ChannelsLast));
    }
}

void UNet::freeze(c10::ScalarType precision)
{
    eval();
    for (const auto& unit : children())
        unit->as<ConvUnit>()->freeze(precision);
}

} // namespace gynseg
