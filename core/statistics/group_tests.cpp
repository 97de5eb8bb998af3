#include "core/statistics/group_tests.h"

#include "core/statistics/summary.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <utility>

namespace gynseg {
namespace {

struct Margins {
    explicit Margins(const CountTable& table) : columns(table.empty() ? 0 : table.front().size())
    {
        for (const std::vector<int>& row : table) {
            rows.push_back(std::reduce(row.begin(), row.end()));
            std::ranges::transform(row, columns, columns.begin(), std::plus());
            total += rows.back();
        }
    }

    double freedom() const
    {
        const auto others = [](const std::vector<int>& sums) {
            return std::max(
                0.0, static_cast<double>(std::ssize(sums) - std::ranges::count(sums, 0) - 1));
        };
        return others(rows) * others(columns);
    }

    std::vector<int> rows, columns;
    int total = 0;
};

/// Fills the table a column at a time. Partial tables that leave the rows the same room, and are
/// equally likely so far, go on as one (after Mehta and Patel, 1983).
class ExactTest {
public:
    ExactTest(const CountTable& table, Margins margins) : m_logs(margins.total + 1)
    {
        for (int i = 2; i <= margins.total; ++i)
            m_logs[i] = m_logs[i - 1] + std::log(i);
        for (const std::vector<int>& row : table) {
            for (const int count : row)
                m_observed += m_logs[count];
        }
        if (margins.rows.size() > margins.columns.size())
            std::swap(margins.rows, margins.columns);
        std::ranges::sort(margins.columns);
        m_constant = logsOf(margins.rows) + logsOf(margins.columns) - m_logs[margins.total];
        m_columns = margins.columns;
        m_next[margins.rows][0] = {0, 1};
    }

    std::optional<double> run()
    {
        double work = 0;
        for (m_column = 0; m_column + 1 < m_columns.size(); ++m_column) {
            const auto present = std::exchange(m_next, {});
            // Counting a column's work is far quicker than finding out by doing it.
            const bool last = m_column + 2 == m_columns.size(); // it leaves no choice for the next
            for (const auto& [room, pasts] : present) {
                const auto size = static_cast<double>(pasts.size());
                const double cost = last ? std::min(size, 40.0) : 40 * size;
                if (!fill(room,
                          [&](const std::vector<int>&, double) { return (work += cost) < 4e8; }))
                    return std::nullopt;
            }
            for (const auto& [room, pasts] : present)
                last ? finish(room, pasts) : extend(room, pasts);
        }
        return std::min(m_p, 1.0);
    }

private:
    /// The sum of its cells' log factorials, and how many partial tables have it.
    struct Past {
        double logs = 0;
        double ways = 0;
    };
    using Pasts = std::map<std::int64_t, Past>;

    double logsOf(const std::vector<int>& counts) const
    {
        return std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus(),
                                     [&](int count) { return m_logs[count]; });
    }

    /// Calls `visit(left, logs)` for each way to fill the column, while that returns true.
    template <typename Visit>
    bool fill(std::vector<int> room, Visit visit) const
    {
        const std::vector<double>& factorials = m_logs;
        const auto from = [&](this const auto& self, std::size_t row, int toPlace,
                              double logs) -> bool {
            if (row == room.size())
                return visit(room, logs);
            const int later = std::reduce(room.begin() + std::ptrdiff_t(row) + 1, room.end());
            const int whole = room[row];
            for (int count = std::max(0, toPlace - later); count <= std::min(whole, toPlace);
                 ++count) {
                room[row] = whole - count;
                if (!self(row + 1, toPlace - count, logs + factorials[count]))
                    return false;
            }
            room[row] = whole;
            return true;
        };
        return from(0, m_columns[m_column], 0);
    }

    void extend(const std::vector<int>& room, const Pasts& pasts)
    {
        fill(room, [&](std::vector<int> left, double logs) {
            std::ranges::sort(left);
            Pasts& next = m_next[left];
            for (const auto& [key, past] : pasts) {
                Past& merged = next[std::llround((past.logs + logs) * 1e10)];
                merged = {past.logs + logs, merged.ways + past.ways};
            }
            return true;
        });
    }

    /// Adds the tables that are at most as likely as the observed one.
    void finish(const std::vector<int>& room, const Pasts& pasts)
    {
        // Each past takes in the less likely ones after it, weighed against itself.
        auto tails = pasts | std::views::values | std::ranges::to<std::vector<Past>>();
        for (std::size_t i = tails.size() - 1; i-- > 0;)
            tails[i].ways += tails[i + 1].ways * std::exp(tails[i].logs - tails[i + 1].logs);
        fill(room, [&](const std::vector<int>& left, double logs) {
            constexpr double equal = 1e-7; // of log probabilities, as in R
            logs += logsOf(left);
            const auto first =
                std::ranges::lower_bound(tails, m_observed - equal - logs, {}, &Past::logs);
            if (first != tails.end())
                m_p += first->ways * std::exp(m_constant - first->logs - logs);
            return true;
        });
    }

    std::vector<double> m_logs; ///< of the factorials
    std::vector<int> m_columns;
    std::size_t m_column = 0;
    std::map<std::vector<int>, Pasts> m_next;
    double m_observed = 0;
    double m_constant = 0;
    double m_p = 0;
};

} // namespace

std::optional<TestResult> oneWayAnova(const std::vector<std::vector<double>>& groups)
{
    const auto all = groups | std::views::join | std::ranges::to<std::vector>();
    const double mean = summarise(all).mean.value_or(0);
    double between = 0, within = 0, filled = 0;
    for (const std::vector<double>& group : groups) {
        const Summary summary = summarise(group);
        const auto n = static_cast<double>(summary.count);
        between += n * std::pow(summary.mean.value_or(mean) - mean, 2);
        within += (n - 1) * std::pow(summary.sd.value_or(0), 2);
        filled += std::min(n, 1.0);
    }
    if (filled < 2 || within == 0)
        return std::nullopt;
    const double freedom = static_cast<double>(all.size()) - filled;
    const double f = between / (filled - 1) / (within / freedom);
    return TestResult{f, freedom, cdf(complement(boost::math::fisher_f(filled - 1, freedom), f))};
}

std::optional<TestResult> chiSquareTest(const CountTable& table)
{
    const Margins margins(table);
    const double freedom = margins.freedom();
    if (freedom == 0)
        return std::nullopt;
    double sum = 0;
    for (std::size_t row = 0; row < table.size(); ++row) {
        for (std::size_t column = 0; column < table[row].size(); ++column) {
            const double expected =
                double(margins.rows[row]) * margins.columns[column] / margins.total;
            const double gap = table[row][column] - expected;
            sum += gap != 0 ? gap * gap / expected : 0;
        }
    }
    return TestResult{sum, freedom, cdf(complement(boost::math::chi_squared(freedom), sum))};
}

std::optional<double> fisherExactTest(const CountTable& table)
{
    const Margins margins(table);
    return margins.freedom() == 0 ? std::nullopt : ExactTest(table, margins).run();
}

} // namespace gynseg
