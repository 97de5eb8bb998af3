#include "core/learning/prompt_server.h"

#include "core/learning/ensemble.h"
#include "core/learning/prompts.h"
#include "core/learning/tensor_files.h"

#include <torch/torch.h>

#include <iostream>

namespace gynseg {

namespace {

class Answerer {
public:
    explicit Answerer(const JobFolder& folder)
        : m_spec(folder.readSpec()), m_device(chooseDevice(m_spec.device, m_spec.recipe)),
          m_networks(loadNetworks(folder, m_spec))
    {
        for (const auto& network : m_networks) {
            network->moveTo(m_device);
            network->freeze(m_device.precision);
        }
    }

    std::vector<std::uint8_t> answer(PromptRequest& request) const
    {
        const c10::InferenceMode inference;
        const auto [across, down] = seenAround(request.box);
        const at::Tensor image =
            at::from_blob(request.image.bytes.data(), request.image.shape, at::kHalf)
                .to(m_device.place)
                .to(at::kFloat);
        const at::Tensor area = at::tensor({across.start, across.length, down.start, down.length})
                                    .to(image.options())
                                    .view({1, 4});
        at::Tensor input = withCentredBox(
            clipped({image, image.narrow(1, 0, 1), area}, m_spec.recipe).images, request.carried);
        at::Tensor logits = logitsOf(input);
        for (Click& click : request.clicks)
            click = {(click.across - across.start) / across.length,
                     (click.down - down.start) / down.length, click.inside};
        if (!request.clicks.empty())
            logits = logitsOf(withClicks(input, logits, request.clicks));
        const at::Tensor bytes =
            (logits.sigmoid() * 255).round().to(at::kCPU, at::kByte).contiguous();
        return {bytes.const_data_ptr<std::uint8_t>(),
                bytes.const_data_ptr<std::uint8_t>() + bytes.numel()};
    }

private:
    at::Tensor logitsOf(const at::Tensor& input) const
    {
        const at::Tensor views =
            (m_spec.recipe.mirror ? at::cat({input, input.flip(3)}) : input).to(m_device.precision);
        std::vector<at::Tensor> all;
        for (const auto& network : m_networks) {
            const at::Tensor seen = network->forward(views);
            all.push_back(seen[0]);
            if (m_spec.recipe.mirror)
                all.push_back(seen[1].flip(2));
        }
        return at::stack(all).mean(0, true);
    }

    JobSpec m_spec;
    Device m_device;
    std::vector<std::shared_ptr<Network>> m_networks;
};

} // namespace

void servePrompts(const JobFolder& folder, std::istream& input, std::ostream& output)
{
    // One slice is little work, and threads that wait for each other stall on a busy machine.
    at::set_num_threads(1);
    const Answerer answerer(folder);
    const auto read = [&](std::size_t count) {
        std::string bytes(count, '\0');
        bytes.resize(input.read(bytes.data(), static_cast<std::streamsize>(count)).gcount());
        return bytes;
    };
    while (std::optional<PromptRequest> request = readRequest(read)) {
        PromptAnswer answer;
        try {
            answer.probabilities = answerer.answer(*request);
        } catch (const c10::Error& error) {
            answer.error = error.what_without_backtrace();
        }
        output << encodeMessage(answer) << std::flush;
    }
}

} // namespace gynseg
