#pragma once

#include "core/protocol/recipe.h"

#include <ATen/core/Tensor.h>

#include <vector>

namespace gynseg {

/// Adam or, if the recipe says so, Muon for the hidden convolutions, whose momentum is
/// orthogonalised before it is applied. All state, the schedule included, is in tensors, so that a
/// step can be recorded once and replayed on a GPU.
class Optimiser {
public:
    /// Leaves out the parameters that need no gradient.
    Optimiser(const std::vector<at::Tensor>& parameters, const Recipe& recipe,
              c10::ScalarType precision);

    /// In the order in which `step` wants their gradients.
    const std::vector<at::Tensor>& parameters() const { return m_parameters; }
    /// `schedule` is a scalar tensor that multiplies the recipe's learning rates.
    void step(const std::vector<at::Tensor>& gradients, const at::Tensor& schedule);

    /// All that a step changes besides the parameters. They share memory with the optimiser.
    std::vector<at::Tensor> state() const;

private:
    void stepMatrices(at::TensorList gradients, const at::Tensor& schedule);
    void stepOthers(at::TensorList gradients, const at::Tensor& schedule);

    Recipe m_recipe;
    c10::ScalarType m_precision;
    std::vector<at::Tensor> m_parameters; ///< the matrices first
    std::vector<at::Tensor> m_momenta;    ///< one a matrix
    std::vector<at::Tensor> m_means, m_squares;
    at::Tensor m_steps;
};

/// Brings the singular values of each matrix in [count, rows, columns] near one.
at::Tensor orthogonalise(const at::Tensor& matrices);

} // namespace gynseg
