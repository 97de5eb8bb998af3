#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <utility>

namespace gynseg {

/// Seeded random numbers that are the same with every standard library, whose distributions and
/// std::shuffle are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double uniform(double low = 0, double high = 1)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(uniform(0, 2 * std::numbers::pi));
    }
    template <typename List>
    void shuffle(List& list)
    {
        for (std::size_t left = list.size(); left > 1; --left)
            std::swap(list[left - 1], list[m_engine() % left]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace gynseg
