#include "core/learning/network.h"

#include "core/learning/prompts.h"

namespace gynseg {

at::Tensor Network::forward(const at::Tensor& images)
{
    return logitsOf(images.contiguous(at::MemoryFormat::ChannelsLast)).to(at::kFloat);
}

void Network::moveTo(const Device& device)
{
    to(device.place);
    for (const at::Tensor& parameter : parameters()) {
        // Unlike contiguous(), this also restrides a weight with one input channel, which is what
        // makes its convolution's output channels-last.
        if (parameter.dim() == 4)
            parameter.set_data(parameter.detach().clone(at::MemoryFormat::ChannelsLast));
    }
}

void Network::freeze(c10::ScalarType precision)
{
    eval();
    for (const Unit& unit : m_units)
        unit->freeze(precision);
}

void Network::holdStatistics(bool held)
{
    for (const Unit& unit : m_units)
        unit->holdStatistics(held);
}

std::int64_t Network::predictionBatch(const at::Tensor& images, const Device& device) const
{
    const double values = device.place.is_cuda() ? 8e8 : 2.5e7;
    const auto pixels = static_cast<double>(images.size(2) * images.size(3));
    // Small slices come in batches all the same, so that each weight is read once for several.
    const double fewest = 1.5e4 / pixels;
    return std::lround(std::max({1.0, fewest, values / valuesPerPixel() / pixels}));
}

Network::Unit Network::addUnit(const std::string& name, const ConvOptions& options)
{
    return m_units.emplace_back(register_module(name, std::make_shared<ConvUnit>(options)));
}

Network::Unit Network::addHead(int inputs, int kernel, const Recipe& recipe)
{
    Unit head = addUnit("head", {.inputs = inputs,
                                 .outputs = 1,
                                 .kernel = kernel,
                                 .norm = false,
                                 .activation = Activation::None});
    // Most pixels are background, though fewer in a box around the tumour.
    head->fillBias(recipe.box ? -1 : -3);
    return head;
}

std::shared_ptr<Network> makeNetwork(int sequences, const Recipe& recipe)
{
    const int channels = sequences * recipe.stackedSlices() + (recipe.prompts ? promptChannels : 0);
    const std::string& name = recipe.network;
    if (name == "residual-unet")
        return makeResidualUNet(channels, recipe);
    if (name == "unet" || name == "modified-unet" || name == "attention-unet")
        return makePlainUNet(channels, recipe);
    if (recipe.hasEncoder())
        return makeResNetUNet(channels, recipe);
    throw std::runtime_error("this worker has no network '" + name + "'. Upgrade it.");
}

} // namespace gynseg
