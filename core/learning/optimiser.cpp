#include "core/learning/optimiser.h"

#include "core/learning/gpu_streams.h"
#include "core/learning/kernel_calls.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

#include <algorithm>
#include <atomic>
#include <map>

namespace gynseg {
namespace {

/// A view, because the weights are channels-last.
at::Tensor asMatrix(const at::Tensor& weight)
{
    return weight.permute({0, 2, 3, 1}).flatten(1);
}

/// Of [count, rows, columns]. On AMD's processors, MKL takes three times as long as the kernel.
at::Tensor times(const at::Tensor& left, const at::Tensor& right)
{
    if (!kernelsTake(left) || left.size(0) != 1 || right.size(2) % panelWidth != 0)
        return left.bmm(right);
    at::Tensor product = at::empty({1, left.size(1), right.size(2)}, at::kFloat);
    kernels().patches.multiply(floatsOf(left.contiguous()), floatsOf(right.contiguous()),
                               int(left.size(1)), int(left.size(2)), int(right.size(2)),
                               floatsOf(product));
    return product;
}

} // namespace

at::Tensor orthogonalise(const at::Tensor& matrices)
{
    if (matrices.size(1) > matrices.size(2))
        return orthogonalise(matrices.mT()).mT();
    // Newton-Schulz iteration with the coefficients of Jordan et al., "Muon", 2024.
    at::Tensor x = matrices / (at::linalg_vector_norm(matrices, 2, {{1, 2}}, true) + 1e-7);
    const auto factorOf = [](const at::Tensor& gram) {
        at::Tensor factor = times(gram, gram).mul_(2.0315).add_(gram, -4.775);
        factor.diagonal(0, 1, 2).add_(3.4445);
        return factor;
    };
    constexpr int rounds = 5;
    if (x.scalar_type() != at::kFloat || x.size(2) < 2 * x.size(1)) {
        for (int i = 0; i < rounds; ++i) {
            const at::Tensor gram = x.bmm(x.mT());
            x = at::baddbmm(x, at::baddbmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
        }
        return x;
    }
    // Each round multiplies by a polynomial of the Gram matrix, so the rounds can run on that small
    // matrix alone. In half precision its rounding errors would grow.
    at::Tensor gram = times(x, x.mT());
    at::Tensor factor = factorOf(gram);
    at::Tensor product = factor;
    for (int i = 1; i < rounds; ++i) {
        gram = times(times(factor, gram), factor);
        factor = factorOf(gram);
        product = times(factor, product);
    }
    return times(product, x);
}

Optimiser::Optimiser(const std::vector<at::Tensor>& parameters, const Recipe& recipe,
                     c10::ScalarType precision)
    : m_recipe(recipe), m_precision(precision == at::kBFloat16 ? precision : at::kFloat),
      m_parameters(parameters), m_steps(at::zeros({}, parameters.front().options()))
{
    // The first parameter is the convolution that reads the image.
    const auto isMatrix = [&](const at::Tensor& parameter) {
        return recipe.optimiser == "muon" && parameter.dim() == 4 && parameter.size(0) > 1 &&
               !parameter.is_same(parameters.front());
    };
    std::erase_if(m_parameters,
                  [](const at::Tensor& parameter) { return !parameter.requires_grad(); });
    std::ranges::stable_partition(m_parameters, isMatrix);
    for (const at::Tensor& parameter : m_parameters) {
        if (isMatrix(parameter)) {
            m_momenta.push_back(at::zeros_like(parameter));
        } else {
            m_means.push_back(at::zeros_like(parameter));
            m_squares.push_back(at::zeros_like(parameter));
        }
    }
}

void Optimiser::step(const std::vector<at::Tensor>& gradients, const at::Tensor& schedule)
{
    const at::NoGradGuard noGradients;
    if (!m_momenta.empty())
        stepMatrices(at::TensorList(gradients).slice(0, m_momenta.size()), schedule);
    stepOthers(at::TensorList(gradients).slice(m_momenta.size()), schedule);
}

void Optimiser::stepMatrices(at::TensorList gradients, const at::Tensor& schedule)
{
    const at::Tensor rate = schedule * m_recipe.matrixLearningRate;
    const at::Tensor kept = 1 - rate * m_recipe.weightDecay;
    const auto stepGroup = [&](const std::vector<std::size_t>& members) {
        constexpr double momentum = 0.9;
        const at::NoGradGuard noGradients; // for this thread
        std::vector<at::Tensor> weights, arriving, momenta;
        for (const std::size_t i : members) {
            weights.push_back(asMatrix(m_parameters[i]));
            arriving.push_back(asMatrix(gradients[i]));
            momenta.push_back(asMatrix(m_momenta[i]));
        }
        at::_foreach_mul_(momenta, momentum);
        at::_foreach_add_(momenta, arriving);
        const at::Tensor lookAhead = at::stack(at::_foreach_add(arriving, momenta, momentum));
        const at::Tensor updates = orthogonalise(lookAhead.to(m_precision)).to(at::kFloat) * rate;
        at::_foreach_mul_(weights, kept);
        at::_foreach_sub_(weights, updates.unbind());
    };
    // A GPU takes all matrices of a shape at once, and each of a processor's threads takes one.
    const bool onCpu = schedule.is_cpu();
    std::map<std::vector<std::int64_t>, std::vector<std::size_t>, std::greater<>> byShape;
    for (std::size_t i = 0; i < gradients.size(); ++i)
        byShape[{gradients[i].size(0), gradients[i].size(1), gradients[i].size(2),
                 onCpu ? std::int64_t(i) : 0}]
            .push_back(i);
    const std::vector groups(byShape.begin(), byShape.end());
    if (!onCpu) {
        runSideBySide(schedule.device(), groups.size(),
                      [&](std::size_t i) { stepGroup(groups[i].second); });
        return;
    }
    std::atomic_size_t next = 0;
    runShares(0, shareCount(std::ssize(groups), 1), [&](int, Share) {
        for (std::size_t i = next++; i < groups.size(); i = next++)
            stepGroup(groups[i].second);
    });
}

std::vector<at::Tensor> Optimiser::state() const
{
    std::vector<at::Tensor> all{m_steps};
    for (const auto* group : {&m_momenta, &m_means, &m_squares})
        all.insert(all.end(), group->begin(), group->end());
    return all;
}

void Optimiser::stepOthers(at::TensorList gradients, const at::Tensor& schedule)
{
    const at::TensorList weights = at::TensorList(m_parameters).slice(m_momenta.size());
    // The fused kernel walks memory, so each gradient has to be laid out like its parameter.
    std::vector<at::Tensor> aligned;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        aligned.push_back(gradients[i].strides() == weights[i].strides()
                              ? gradients[i]
                              : at::empty_like(weights[i]).copy_(gradients[i]));
    }
    const double squareDecay = m_recipe.optimiser == "muon" ? 0.99 : 0.999;
    m_steps.add_(1);
    at::_fused_adam_(weights, aligned, m_means, m_squares, {},
                     std::vector<at::Tensor>(weights.size(), m_steps),
                     schedule * m_recipe.learningRate, 0.9, squareDecay, 0, 1e-8, false, false);
}

} // namespace gynseg
